/** Reads glTF 2.0 files into plain, checked arrays. It neither draws nor plays them. */
@NullMarked
package dev.keel.gameplay.internal.gltf;

import org.jspecify.annotations.NullMarked;
