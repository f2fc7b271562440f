package dev.keel.gameplay.effects.internal;

/** How far along its curve one tween is for each row of a stretch, before and after a step. */
final class Levels {
    float[] before = {};
    float[] now = {};

    /** Whether the tween has done nothing yet, so that a relative one applies all of its value. */
    boolean isFirst;

    void makeRoom(int rows) {
        if (now.length < rows) {
            before = new float[2 * rows];
            now = new float[2 * rows];
        }
    }
}
