/** Puts a frame together: which views it has, which layers draw into them, and in what order. */
@NullMarked
package dev.keel.render.internal;

import org.jspecify.annotations.NullMarked;
