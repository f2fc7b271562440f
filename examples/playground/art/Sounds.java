import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Random;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Writes the sounds. From the project's folder: {@code java art/Sounds.java}. Notes are MIDI numbers: 60 is middle C. */
class Sounds {
    static final int RATE = 11025;

    public static void main(String[] arguments) throws IOException {
        new Clip(0.45).chime(0.07, 84, 91).write("coin");
        new Clip(0.2).slide(57, 74).write("jump");
        new Clip(0.1).slide(48, 36).write("land");
        new Clip(0.25).slide(72, 43).noise(0.3, 0.3).write("stomp");
        new Clip(0.6).slide(69, 45).write("hurt");
        new Clip(0.8).noise(0.35, 1).write("splash");
        new Clip(1.6).noise(0.03, 4).chime(0.2, 43, 48, 55).write("door");
        new Clip(0.8).chime(0.09, 72, 76, 79, 84).write("flag");
        new Clip(2).chime(0.13, 67, 72, 76, 79, 76, 79, 84, 88, 91).write("win");
        tune().write("tune");
    }

    /** Eight bars of eighths, in which 0 is a rest, over a broken chord for each bar. */
    static Clip tune() {
        int[][] bars = {
            {76, 0, 79, 0, 81, 79, 76, 0}, {72, 0, 76, 0, 74, 72, 69, 0},
            {69, 72, 77, 0, 76, 0, 72, 0}, {74, 0, 0, 71, 67, 0, 0, 0},
            {76, 0, 79, 0, 84, 0, 79, 76}, {81, 0, 79, 76, 72, 0, 76, 0},
            {77, 0, 76, 72, 69, 0, 72, 0}, {74, 0, 71, 74, 79, 0, 0, 0}
        };
        int[][] chords = {{48, 55, 64, 55}, {45, 52, 60, 52}, {41, 53, 57, 53}, {43, 50, 59, 50}};
        double eighth = 0.24;
        Clip clip = new Clip(64 * eighth);
        for (int i = 0; i < 64; i++) {
            if (bars[i / 8][i % 8] != 0) {
                clip.strike(i * eighth, bars[i / 8][i % 8], 0.9, 0.7);
            }
            if (i % 2 == 0) {
                clip.strike(i * eighth, chords[i / 8 % 4][i / 2 % 4], 1.4, 0.6);
            }
        }
        return clip;
    }

    static double radiansPerSample(double note) {
        return 2 * Math.PI * 440 * StrictMath.pow(2, (note - 69) / 12) / RATE;
    }

    static class Clip {
        final double[] samples;

        Clip(double seconds) {
            samples = new double[(int) (seconds * RATE)];
        }

        /** Rises in 4 ms and dies away to nothing, so that neither end clicks. */
        static double envelope(int i, int length) {
            double left = 1 - (double) i / length;
            return Math.min(1, i / (0.004 * RATE)) * left * left * left;
        }

        /** A struck bar. What rings past the end is heard at the start, so that a loop has no seam. */
        void strike(double start, int note, double seconds, double volume) {
            int length = (int) (seconds * RATE);
            for (int i = 0; i < length; i++) {
                double phase = i * radiansPerSample(note);
                double loudness = envelope(i, length);
                double wave = StrictMath.sin(phase) + 0.35 * loudness * StrictMath.sin(2 * phase);
                samples[((int) (start * RATE) + i) % samples.length] += volume * loudness * wave;
            }
        }

        Clip chime(double gap, int... notes) {
            for (int i = 0; i < notes.length; i++) {
                strike(i * gap, notes[i], (double) samples.length / RATE - (notes.length - 1) * gap, 1);
            }
            return this;
        }

        Clip slide(int from, int to) {
            double phase = 0;
            for (int i = 0; i < samples.length; i++) {
                phase += radiansPerSample(from + (double) (to - from) * i / samples.length);
                double wave = StrictMath.sin(phase) + 0.2 * StrictMath.sin(3 * phase);
                samples[i] += StrictMath.sqrt(envelope(i, samples.length)) * wave;
            }
            return this;
        }

        /** A brightness of 1 is a hiss, and one near 0 a rumble. */
        Clip noise(double brightness, double volume) {
            Random random = new Random(7);
            double level = 0;
            for (int i = 0; i < samples.length; i++) {
                level += brightness * (random.nextGaussian() - level);
                samples[i] += volume * envelope(i, samples.length) * level;
            }
            return this;
        }

        /** In mu-law, which takes a byte for each sample. */
        void write(String name) throws IOException {
            double peak = 0;
            for (double sample : samples) {
                peak = Math.max(peak, Math.abs(sample));
            }
            ByteBuffer bytes = ByteBuffer.allocate(2 * samples.length);
            for (double sample : samples) {
                bytes.putShort((short) (20000 * sample / peak));
            }
            AudioInputStream linear = new AudioInputStream(
                    new ByteArrayInputStream(bytes.array()), new AudioFormat(RATE, 16, 1, true, true), samples.length);
            AudioSystem.write(
                    AudioSystem.getAudioInputStream(AudioFormat.Encoding.ULAW, linear),
                    AudioFileFormat.Type.WAVE,
                    new File("sounds", name + ".wav"));
        }
    }
}
