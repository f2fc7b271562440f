/**
 * Shows a world in a window and passes the keyboard and mouse to it. Owns no game state and never steps the world
 * itself; what things look like is data in {@code dev.keel.gameplay.visual}.
 */
@NullMarked
package dev.keel.render;

import org.jspecify.annotations.NullMarked;
