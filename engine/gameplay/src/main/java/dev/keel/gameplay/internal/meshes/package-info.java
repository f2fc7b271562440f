/** Reads mesh files into triangles, for drawing and for colliders alike. It needs no graphics. */
@NullMarked
package dev.keel.gameplay.internal.meshes;

import org.jspecify.annotations.NullMarked;
