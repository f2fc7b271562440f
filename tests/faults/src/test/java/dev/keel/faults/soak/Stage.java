package dev.keel.faults.soak;

/**
 * Each stage adds to what the last one does. They are judged apart, since a restore would sweep up what plain play
 * leaks, and a new world what a restore leaks.
 */
enum Stage {
    /** Input, spawning and destroying. */
    PLAY,

    /** Falls, checkpoints, slots, snapshots, and edits that reload in place. */
    SAVES,

    /** Edits of Java and of a script's declaration, which move the game to a new world. */
    WORLDS
}
