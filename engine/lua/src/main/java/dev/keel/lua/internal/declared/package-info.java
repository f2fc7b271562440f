/** Reads the types that Lua files declare, from their text. It runs no script and loads no native library. */
@NullMarked
package dev.keel.lua.internal.declared;

import org.jspecify.annotations.NullMarked;
