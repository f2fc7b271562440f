/**
 * Runs entities' Lua 5.4 scripts within limits. Reaches components only through reflection, and names none of their
 * fields. The sandbox and its guards are the Lua files among this package's resources.
 */
@NullMarked
package dev.keel.lua;

import org.jspecify.annotations.NullMarked;
