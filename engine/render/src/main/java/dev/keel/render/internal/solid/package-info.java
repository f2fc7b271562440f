/** Draws meshes: their surfaces, in batches, lit and shadowed. */
@NullMarked
package dev.keel.render.internal.solid;

import org.jspecify.annotations.NullMarked;
