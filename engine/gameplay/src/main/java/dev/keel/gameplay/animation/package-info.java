/** The data of skeletal animation. It loads, and paths and scripts reach it; no system plays it. */
@NullMarked
package dev.keel.gameplay.animation;

import org.jspecify.annotations.NullMarked;
