/** Flat pictures and text as plain data, and sprite-sheet animation. Drawing them is left to {@code dev.keel.render}. */
@NullMarked
package dev.keel.gameplay.sprites;

import org.jspecify.annotations.NullMarked;
