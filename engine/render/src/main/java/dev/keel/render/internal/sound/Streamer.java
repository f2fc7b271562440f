package dev.keel.render.internal.sound;

import java.nio.ShortBuffer;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.BufferUtils;

/** Feeds streams from a thread of its own, so that music goes on while the game loads a level. */
final class Streamer implements AutoCloseable {
    private static final long REST_NANOS = 20_000_000;

    private final Queue<StreamChannel> streams = new ConcurrentLinkedQueue<>();
    private final ShortBuffer scratch = BufferUtils.createShortBuffer(16_384);
    private final Thread thread = new Thread(this::run, "keel music");
    private volatile boolean closed;

    Streamer() {
        thread.setDaemon(true);
        thread.start();
    }

    void add(StreamChannel stream) {
        streams.add(stream);
        LockSupport.unpark(thread);
    }

    synchronized void feed() {
        streams.removeIf(stream -> !stream.feed(scratch));
    }

    private void run() {
        while (!closed) {
            feed();
            LockSupport.parkNanos(REST_NANOS);
        }
    }

    /** Its streams must have been closed. Their files are closed here. */
    @Override
    public void close() {
        closed = true;
        feed();
    }
}
