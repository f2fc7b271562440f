/** Scripted objects, in Keel and in LuaJava alone. */
@NullMarked
package dev.keel.bench.lua;

import org.jspecify.annotations.NullMarked;
