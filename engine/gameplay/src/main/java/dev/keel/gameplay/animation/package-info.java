/** Poses skeletons: clips, blends and state machines. It needs no window, and leaves drawing to the renderer. */
@NullMarked
package dev.keel.gameplay.animation;

import org.jspecify.annotations.NullMarked;
