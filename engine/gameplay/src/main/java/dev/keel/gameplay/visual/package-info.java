/** How things look: meshes, materials and light, as plain data. Drawing them is left to {@code dev.keel.render}. */
@NullMarked
package dev.keel.gameplay.visual;

import org.jspecify.annotations.NullMarked;
