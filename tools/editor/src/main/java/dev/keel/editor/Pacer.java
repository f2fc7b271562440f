package dev.keel.editor;

/** Lets work that grows with the scene take at most a tenth of the time. */
final class Pacer {
    private static final int REST = 9;

    private long next = System.nanoTime();

    boolean isReady() {
        return System.nanoTime() - next >= 0;
    }

    void run(Runnable work) {
        long start = System.nanoTime();
        try {
            work.run();
        } finally {
            long end = System.nanoTime();
            next = end + REST * (end - start);
        }
    }
}
