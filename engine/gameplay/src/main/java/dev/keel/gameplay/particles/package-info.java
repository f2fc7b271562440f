/** The data of particle emitters. It loads, and paths and scripts reach it; the renderer does not draw it. */
@NullMarked
package dev.keel.gameplay.particles;

import org.jspecify.annotations.NullMarked;
