package dev.keel.lua;

/** When a script needs to be called. Java keeps this, so that one that only waits costs no call into Lua. */
final class ScriptPace {
    /** The seconds that have passed for the script. */
    double time;

    /** No timer of it is due before this time. */
    double due;

    /** The last frame that {@link #time} has counted. */
    long frame = -1;

    /** False once it is known to have no {@code update}. */
    boolean updates = true;

    /** Its object's set of parts, as Lua last heard of it. */
    int shape;

    /** The place of the vector that goes with each update; zero for none. */
    int usualVector;

    /** For a script whose code may have changed. */
    void askAgain() {
        due = 0;
        updates = true;
        shape = 0;
    }
}
