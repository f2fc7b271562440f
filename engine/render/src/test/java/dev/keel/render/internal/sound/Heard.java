package dev.keel.render.internal.sound;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** A stretch of mixed stereo output, to measure. */
final class Heard {
    static final int LEFT = 0, RIGHT = 1;

    private final float[] samples;

    /** Left and right take turns. */
    Heard(float[] samples) {
        this.samples = samples;
    }

    /** From one time to another, in seconds. */
    Heard between(double start, double end) {
        return new Heard(Arrays.copyOfRange(samples, 2 * (int) (start * Waves.RATE), 2 * (int) (end * Waves.RATE)));
    }

    /** The amplitude of one frequency on one side. */
    double level(int side, double hertz) {
        int frames = samples.length / 2;
        double real = 0, imaginary = 0;
        for (int frame = 0; frame < frames; frame++) {
            double window = 1 - Math.cos(2 * Math.PI * frame / frames);
            double angle = 2 * Math.PI * hertz * frame / Waves.RATE;
            real += window * samples[2 * frame + side] * Math.cos(angle);
            imaginary += window * samples[2 * frame + side] * Math.sin(angle);
        }
        return 2 * Math.hypot(real, imaginary) / frames;
    }

    /** Of both sides together, by their power. */
    double level(double hertz) {
        return Math.hypot(level(LEFT, hertz), level(RIGHT, hertz));
    }

    /** The tenth of a second in which a frequency is loudest. */
    Heard loudest(int side, double hertz) {
        return IntStream.range(0, samples.length * 5 / Waves.RATE)
                .mapToObj(tenth -> between(tenth / 10.0, (tenth + 1) / 10.0))
                .max(Comparator.comparingDouble(part -> part.level(side, hertz)))
                .orElseThrow();
    }

    double peak() {
        double peak = 0;
        for (float sample : samples) {
            peak = Math.max(peak, Math.abs(sample));
        }
        return peak;
    }

    /** The largest step from one sample to the next, which a gap or a jump in a low tone raises. */
    double roughness() {
        double most = 0;
        for (int i = 2; i < samples.length; i++) {
            most = Math.max(most, Math.abs(samples[i] - samples[i - 2]));
        }
        return most;
    }

    /** When it first sounds, in seconds. */
    double start() {
        int first = 0;
        while (Math.abs(samples[first]) < 0.02) {
            first++;
        }
        return first / 2.0 / Waves.RATE;
    }

    /** The seconds from the first sample that sounds to the last. */
    double length() {
        int last = samples.length - 1;
        while (Math.abs(samples[last]) < 0.02) {
            last--;
        }
        return last / 2.0 / Waves.RATE - start();
    }
}
