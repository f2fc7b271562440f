/**
 * Turns a player's input into a moving character and a view of it. Leaves collisions to {@code dev.keel.physics}, and
 * knows no keyboard, mouse or window.
 */
@NullMarked
package dev.keel.gameplay;

import org.jspecify.annotations.NullMarked;
