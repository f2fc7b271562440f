package dev.keel.ecs;

/** When a system runs. A tick is all of these in order, except {@link #RENDER}. */
public enum Phase {
    /** Turning what the player did into game state. */
    INPUT,
    /** Game logic. Behaviours update before this phase's systems. */
    UPDATE,
    /** Moving bodies. */
    PHYSICS,
    /** Whatever follows the tick's outcome, such as a camera. */
    LATE,
    /** Drawing: once for each frame shown, however many ticks lie between. */
    RENDER
}
