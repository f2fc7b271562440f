/** Describes what scripts can reach, in the annotations of the Lua Language Server. It runs no Lua. */
@NullMarked
package dev.keel.lua.internal.stubs;

import org.jspecify.annotations.NullMarked;
