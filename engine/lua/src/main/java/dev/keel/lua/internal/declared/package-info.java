/** Reads the text of Lua files, for the types that they declare and the steps to count. It runs no script and loads no native library. */
@NullMarked
package dev.keel.lua.internal.declared;

import org.jspecify.annotations.NullMarked;
