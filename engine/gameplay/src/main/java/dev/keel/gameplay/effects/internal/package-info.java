/** Runs effects, many objects at a time. */
@NullMarked
package dev.keel.gameplay.effects.internal;

import org.jspecify.annotations.NullMarked;
