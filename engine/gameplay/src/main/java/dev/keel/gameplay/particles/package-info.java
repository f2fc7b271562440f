/** Particles that are only seen. A tick notes when and where they were born; where each is now follows from that. */
@NullMarked
package dev.keel.gameplay.particles;

import org.jspecify.annotations.NullMarked;
