package dev.keel.data;

import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.util.function.Supplier;

/** Names the file that is within the limits, and yet too large for this JVM. */
final class Heap {
    private Heap() {}

    static <T> T reading(String file, Supplier<T> read) {
        try {
            return read.get();
        } catch (OutOfMemoryError e) {
            long mebibytes = Runtime.getRuntime().maxMemory() >> 20;
            throw new ProblemException(
                    Problem.error("reading this file needs more than Java's " + mebibytes + " MiB of heap")
                            .at(Location.of(file))
                            .withFix("split it, or give Java more with -Xmx"));
        }
    }
}
