package dev.keel.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** The time that one pass took, and the bytes that the calling thread allocated in it. */
public record Cost(double nanos, double bytes) {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** The mean of so many passes in a row. */
    public static Cost of(Runnable pass, int passes) {
        long allocated = THREADS.getCurrentThreadAllocatedBytes();
        long start = System.nanoTime();
        for (int i = 0; i < passes; i++) {
            pass.run();
        }
        double nanos = (double) (System.nanoTime() - start);
        double bytes = (double) (THREADS.getCurrentThreadAllocatedBytes() - allocated);
        return new Cost(nanos, bytes).per(passes);
    }

    /** The share of one among so many. */
    public Cost per(double count) {
        return new Cost(nanos / count, bytes / count);
    }
}
