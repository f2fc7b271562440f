/** Draws sprites and text, in the world and over it, as batches of quads. */
@NullMarked
package dev.keel.render.internal.sprite;

import org.jspecify.annotations.NullMarked;
