package dev.keel.render.internal.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.gameplay.internal.sound.SoundFile;
import dev.keel.reflect.ProblemException;
import dev.keel.render.internal.assets.BadFileException;
import dev.keel.testing.Checkout;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecoderTest {
    @TempDir
    Path folder;

    /** One second of stereo from libvorbis: half of full scale, 440 Hz on the left and 660 Hz on the right. */
    static byte[] chord() throws IOException {
        try (InputStream file = DecoderTest.class.getResourceAsStream("chord.ogg")) {
            return file.readAllBytes();
        }
    }

    private Path write(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("sound"), bytes);
    }

    private static short[] decode(Path path, long start) throws IOException {
        SoundFile file = SoundFile.read(path);
        ShortBuffer samples = ShortBuffer.allocate(2 * (int) Math.min(file.frames(), 400_000) + 2);
        try (Decoder decoder = Decoder.open(file, start)) {
            decoder.fill(samples);
        }
        return Arrays.copyOf(samples.array(), samples.position());
    }

    private static double worstError(short[] samples, DoubleUnaryOperator... channels) {
        return IntStream.range(0, samples.length)
                .mapToDouble(i -> {
                    int frame = i / channels.length;
                    return Math.abs(samples[i] / 32768.0
                            - channels[i % channels.length].applyAsDouble((double) frame / Waves.RATE));
                })
                .max()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"8,false", "16,false", "24,false", "32,false", "32,true", "64,true"})
    void everyWidthOfWavGivesTheSameWave(int bits, boolean floats) throws IOException {
        Path file = write(Waves.of(bits, floats, 0.2, Waves.sine(440), Waves.sine(660)));

        short[] samples = decode(file, 0);

        assertThat(samples).hasSize(2 * 8820);
        assertThat(worstError(samples, Waves.sine(440), Waves.sine(660))).isLessThan(bits == 8 ? 0.01 : 1e-4);
        assertThat(decode(file, 5001)).isEqualTo(Arrays.copyOfRange(samples, 2 * 5001, samples.length));
    }

    @ParameterizedTest
    @CsvSource({"ULAW", "ALAW"})
    void telephoneEncodingsAreRead(String encoding) throws Exception {
        Path file = folder.resolve("telephone.wav");
        try (AudioInputStream plain = AudioSystem.getAudioInputStream(
                write(Waves.of(0.1, Waves.sine(440))).toFile())) {
            AudioSystem.write(
                    AudioSystem.getAudioInputStream(new AudioFormat.Encoding(encoding), plain),
                    AudioFileFormat.Type.WAVE,
                    file.toFile());
        }
        assertThat(worstError(decode(file, 0), Waves.sine(440))).isLessThan(0.02);
    }

    @Test
    void aWavFromAPipeHasNoLengthInItsHeader() throws IOException {
        byte[] file = Waves.of(0.1, Waves.sine(440));
        Arrays.fill(file, 4, 8, (byte) -1);
        Arrays.fill(file, 40, 44, (byte) -1);
        assertThat(decode(write(file), 0)).hasSize(4410);
    }

    @Test
    void moreThanTwoChannelsAreMixedDownToOne() throws IOException {
        short[] samples = decode(write(Waves.of(0.1, time -> 0.9, time -> 0, time -> -0.3)), 0);
        assertThat(samples).hasSize(4410);
        assertThat(worstError(samples, time -> 0.2)).isLessThan(1e-4);
    }

    @Test
    void vorbisHasTheLengthAndThePhaseOfItsSource() throws IOException {
        short[] samples = decode(write(chord()), 0);
        assertThat(samples).hasSize(2 * Waves.RATE);
        assertThat(worstError(samples, Waves.sine(440), Waves.sine(660))).isLessThan(0.06);
    }

    @Test
    void realMusicMatchesLibvorbisFromAnyStart() throws IOException {
        Path file = Checkout.sample("orx/tutorial/data/sound/gbloop.ogg");
        short[] whole = decode(file, 0);

        assertThat(whole).hasSize(2 * 339_019);
        int[][] fromLibvorbis = {{1000, -1196}, {50001, -416}, {300000, -983}, {500001, -1275}, {678037, -1850}};
        for (int[] sample : fromLibvorbis) {
            assertThat((int) whole[sample[0]]).isCloseTo(sample[1], within(1));
        }
        for (int start : new int[] {1, 200_003, 339_018}) {
            assertThat(decode(file, start)).isEqualTo(Arrays.copyOfRange(whole, 2 * start, whole.length));
        }
    }

    @Test
    void damageGivesSamplesOrAReason() throws IOException {
        Random random = new Random(9);
        int refused = 0;
        for (byte[] whole : new byte[][] {chord(), Waves.of(0.02, Waves.sine(440))}) {
            for (int round = 0; round < 100; round++) {
                byte[] bytes = Arrays.copyOf(whole, round % 3 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
                bytes[random.nextInt(Math.min(bytes.length, round % 2 == 0 ? 44 : 9999))] ^= (byte) random.nextInt();
                try {
                    decode(write(bytes), 0);
                } catch (BadFileException | ProblemException e) {
                    refused++;
                }
            }
        }
        assertThat(refused).isBetween(100, 190);
    }
}
