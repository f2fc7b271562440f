/** Draws what the {@link dev.keel.gameplay.visual.Debug} singleton asks for. */
@NullMarked
package dev.keel.render.internal.debug;

import org.jspecify.annotations.NullMarked;
