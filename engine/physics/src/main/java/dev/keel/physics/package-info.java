/**
 * Makes objects solid, simulates them, and moves characters among them. It decides where a character can go; where it wants to
 * go is for {@code dev.keel.gameplay}.
 */
@NullMarked
package dev.keel.physics;

import org.jspecify.annotations.NullMarked;
