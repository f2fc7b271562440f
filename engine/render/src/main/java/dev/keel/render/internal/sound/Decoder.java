package dev.keel.render.internal.sound;

import dev.keel.gameplay.internal.sound.SoundFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ShortBuffer;

/** A sound file as 16-bit samples, in mono or stereo. It throws a {@code BadFileException} where the file is damaged. */
abstract class Decoder implements Closeable {
    private static final int BLOCK_FRAMES = 2048;

    private final SoundFile file;
    private final short[] block;
    private long framesLeft;

    Decoder(SoundFile file, long start) {
        this.file = file;
        block = new short[BLOCK_FRAMES * file.channels()];
        framesLeft = file.frames() - start;
    }

    /** The start is in frames. */
    static Decoder open(SoundFile file, long start) throws IOException {
        return switch (file.format()) {
            case WAV -> new WavDecoder(file, start);
            case OGG_VORBIS -> new VorbisDecoder(file, start);
        };
    }

    /** More than two are mixed down to one. */
    static int channelsOf(SoundFile file) {
        return file.channels() == 2 ? 2 : 1;
    }

    /** Puts samples into the buffer. It is left with room to spare only at the end of the file. */
    final void fill(ShortBuffer samples) throws IOException {
        int channels = channelsOf(file);
        while (framesLeft > 0 && samples.hasRemaining()) {
            int frames =
                    decode(block, (int) Math.min(framesLeft, Math.min(BLOCK_FRAMES, samples.remaining() / channels)));
            framesLeft = frames == 0 ? 0 : framesLeft - frames;
            if (channels < file.channels()) {
                mixDown(frames);
            }
            samples.put(block, 0, frames * channels);
        }
    }

    private void mixDown(int frames) {
        for (int frame = 0, from = 0; frame < frames; frame++) {
            int sum = 0;
            for (int channel = 0; channel < file.channels(); channel++) {
                sum += block[from++];
            }
            block[frame] = (short) (sum / file.channels());
        }
    }

    /** Writes frames with all of the file's channels, and tells how many. None means the end. */
    abstract int decode(short[] samples, int mostFrames) throws IOException;
}
