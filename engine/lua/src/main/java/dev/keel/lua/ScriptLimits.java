package dev.keel.lua;

import java.time.Duration;

/**
 * How much scripts may use before they are stopped.
 *
 * @param steps the calls and turns of loops that one script may make in one call from the engine
 * @param time how long one script may run in one call from the engine; catches what is slow in few steps
 * @param memoryBytes what all the scripts of a world may hold together; a soft cap, outside the Java heap
 */
public record ScriptLimits(long steps, Duration time, long memoryBytes) {
    /** Ten million steps, one second and 128 MB. */
    public static final ScriptLimits DEFAULT = new ScriptLimits(10_000_000, Duration.ofSeconds(1), 128L << 20);

    /** Refuses limits so low that no script could run. */
    public ScriptLimits {
        if (steps < 10_000 || time.compareTo(Duration.ofMillis(1)) < 0 || memoryBytes < 1 << 20) {
            throw new IllegalArgumentException("scripts need at least 10,000 steps, 1 ms and 1 MB, not " + steps + ", "
                    + time + " and " + memoryBytes + " bytes");
        }
    }
}
