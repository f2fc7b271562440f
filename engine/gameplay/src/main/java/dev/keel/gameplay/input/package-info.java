/** Turns keys, buttons and sticks into named actions, and records and replays those. Reads no device itself. */
@NullMarked
package dev.keel.gameplay.input;

import org.jspecify.annotations.NullMarked;
