/** Timed curves on any property, by path. The objects module runs them. */
@NullMarked
package dev.keel.gameplay.effects;

import org.jspecify.annotations.NullMarked;
