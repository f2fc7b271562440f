/** Lets Lua reach a world through reflection. The Lua half is in this module's resources. */
@NullMarked
package dev.keel.lua.internal.bridge;

import org.jspecify.annotations.NullMarked;
