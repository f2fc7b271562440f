package dev.keel.render.internal.sound;

import static org.lwjgl.openal.AL10.AL_BUFFERS_PROCESSED;
import static org.lwjgl.openal.AL10.AL_PLAYING;
import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alGenBuffers;
import static org.lwjgl.openal.AL10.alGetSourcei;
import static org.lwjgl.openal.AL10.alSourcePause;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL10.alSourceQueueBuffers;
import static org.lwjgl.openal.AL10.alSourceRewind;
import static org.lwjgl.openal.AL10.alSourceUnqueueBuffers;

import dev.keel.gameplay.internal.sound.SoundFile;
import java.io.IOException;
import java.nio.ShortBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays a file while the {@link Streamer} decodes it, a second or so ahead. The lock guards the queue of buffers, and is
 * not held while decoding, so a tick never waits for the disk.
 */
final class StreamChannel extends Channel {
    private static final int MOST_QUEUED = 6;

    private final SoundFile file;
    private final boolean loop;
    private final Consumer<IOException> failures;
    private final Deque<Integer> queued = new ArrayDeque<>();
    private boolean running, exhausted, closed;

    // These two are the streamer's alone.
    private @Nullable Decoder decoder;
    private long start;

    /** The start is in frames. A failure is told on the streamer's thread, and ends the sound. */
    StreamChannel(SoundFile file, long start, boolean loop, Consumer<IOException> failures) {
        super(file);
        this.file = file;
        this.start = start;
        this.loop = loop;
        this.failures = failures;
    }

    @Override
    synchronized void run(boolean paused, boolean unused) {
        if (paused && running) {
            alSourcePause(source);
        }
        running = !paused;
        advance();
    }

    @Override
    synchronized boolean hasEnded() {
        advance();
        return exhausted && queued.isEmpty();
    }

    /** Drops what has been heard. A source stops when it runs dry, and would then play its old buffers again. */
    private void advance() {
        boolean playing = state() == AL_PLAYING;
        for (int heard = alGetSourcei(source, AL_BUFFERS_PROCESSED); heard > 0; heard--) {
            alSourceUnqueueBuffers(source);
            alDeleteBuffers(queued.remove());
        }
        if (running && !playing && !queued.isEmpty()) {
            alSourcePlay(source);
        }
    }

    /** Tops the queue up by way of the scratch buffer, and tells whether there will be more to do. */
    boolean feed(ShortBuffer scratch) {
        try {
            while (hasRoom()) {
                decodeInto(scratch.clear());
                boolean last = scratch.hasRemaining();
                queue(scratch.flip(), last);
            }
        } catch (IOException e) {
            failures.accept(e);
            queue(scratch.limit(0), true);
        }
        // Asked once, since the game's thread may close this channel at any moment.
        boolean over = isOver();
        if (over && decoder != null) {
            try {
                decoder.close();
            } catch (IOException e) {
                failures.accept(e);
            }
        }
        return !over;
    }

    private void decodeInto(ShortBuffer samples) throws IOException {
        while (samples.hasRemaining()) {
            int before = samples.position();
            boolean fromTheTop = decoder == null && start == 0;
            if (decoder == null) {
                decoder = Decoder.open(file, start);
            }
            decoder.fill(samples);
            if (samples.hasRemaining()) {
                if (!loop || (fromTheTop && samples.position() == before)) {
                    return;
                }
                decoder.close();
                decoder = null;
                start = 0;
            }
        }
    }

    private synchronized boolean isOver() {
        return closed || exhausted;
    }

    private synchronized boolean hasRoom() {
        if (isOver()) {
            return false;
        }
        advance();
        return queued.size() < MOST_QUEUED;
    }

    private synchronized void queue(ShortBuffer samples, boolean last) {
        exhausted = last;
        if (!closed && samples.hasRemaining()) {
            advance();
            int buffer = alGenBuffers();
            alBufferData(buffer, formatOf(file), samples, file.rate());
            if (queued.isEmpty()) {
                // Whatever is queued on a stopped source counts as heard.
                alSourceRewind(source);
            }
            alSourceQueueBuffers(source, buffer);
            queued.add(buffer);
            advance();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        super.close();
        queued.forEach(buffer -> alDeleteBuffers(buffer));
    }
}
