package dev.keel.scene.snapshot;

/**
 * Marks a reflected singleton that belongs to the player and not to the state of the game, as options and held keys
 * do. {@link Saves} leaves it as it is; {@link Snapshot#restore} does not.
 */
public interface Lasting {}
