package dev.keel.render.internal.sound;

import dev.keel.gameplay.internal.sound.SoundFile;
import dev.keel.render.internal.assets.BadFileException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Decodes with the JDK's converters, which need no audio device. */
final class WavDecoder extends Decoder {
    private final InputStream bytes;
    private final AudioInputStream converted;
    private final int frameBytes;

    WavDecoder(SoundFile file, long start) throws IOException {
        super(file, start);
        frameBytes = Short.BYTES * file.channels();
        bytes = new BufferedInputStream(Files.newInputStream(file.path()));
        try {
            AudioInputStream stored = AudioSystem.getAudioInputStream(bytes);
            stored.skipNBytes(start * stored.getFormat().getFrameSize());
            converted = AudioSystem.getAudioInputStream(
                    new AudioFormat(file.rate(), Short.SIZE, file.channels(), true, false), stored);
        } catch (UnsupportedAudioFileException | IllegalArgumentException | IOException e) {
            bytes.close();
            throw new BadFileException("this WAV file is damaged");
        }
    }

    @Override
    int decode(short[] samples, int mostFrames) throws IOException {
        byte[] read = new byte[mostFrames * frameBytes];
        int frames = converted.readNBytes(read, 0, read.length) / frameBytes;
        ByteBuffer.wrap(read).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(samples, 0, read.length / Short.BYTES);
        return frames;
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
