package dev.keel.render.internal.sound;

import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alGenBuffers;

import dev.keel.gameplay.internal.sound.SoundFile;
import java.io.IOException;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import org.lwjgl.system.MemoryUtil;

/** A sound that is decoded whole. Its buffer lasts while its asset is loaded, or a channel still plays it. */
final class Clip implements AutoCloseable {
    static final Clip SILENCE = new Clip(0, 0);

    /** About 24 seconds of stereo at 44.1 kHz. Decoding more would hold a frame up. */
    private static final int MOST_SAMPLES = 1 << 21;

    final int buffer;
    final int frames;
    private int holders = 1;

    private Clip(int buffer, int frames) {
        this.buffer = buffer;
        this.frames = frames;
    }

    static boolean fits(SoundFile file) {
        return file.frames() <= MOST_SAMPLES / Decoder.channelsOf(file);
    }

    /** Runs on any thread. */
    static Clip load(Path path) throws IOException {
        SoundFile file = SoundFile.read(path);
        int channels = Decoder.channelsOf(file);
        ShortBuffer samples = MemoryUtil.memAllocShort(fits(file) ? (int) file.frames() * channels : MOST_SAMPLES);
        try (Decoder decoder = Decoder.open(file, 0)) {
            decoder.fill(samples);
            Clip clip = new Clip(alGenBuffers(), samples.position() / channels);
            alBufferData(clip.buffer, Channel.formatOf(file), samples.flip(), file.rate());
            return clip;
        } finally {
            MemoryUtil.memFree(samples.clear());
        }
    }

    /** To be undone by {@link #close}. */
    void hold() {
        holders++;
    }

    @Override
    public void close() {
        if (--holders == 0) {
            alDeleteBuffers(buffer);
        }
    }
}
