package dev.keel.orx.internal.ini;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * A number, or the range that one is drawn from. The ends are put in order.
 *
 * @param step 0 for any value between them
 */
public record Span(double low, double high, double step) {
    public static final Span ZERO = of(0);

    private static final int MOST_SAMPLES = 32;

    public Span {
        double first = low;
        low = Math.min(first, high);
        high = Math.max(first, high);
        step = low == high ? 0 : Math.max(0, step);
    }

    public static Span of(double value) {
        return new Span(value, value, 0);
    }

    public boolean isFixed() {
        return low == high;
    }

    public double middle() {
        return low / 2 + high / 2;
    }

    public Span times(double factor) {
        return new Span(low * factor, high * factor, step * Math.abs(factor));
    }

    public Span plus(double offset) {
        return new Span(low + offset, high + offset, step);
    }

    public Span within(double min, double max) {
        return new Span(Math.max(min, Math.min(low, max)), Math.max(min, Math.min(high, max)), step);
    }

    /** How many whole steps fit; it must have a step. */
    public double steps() {
        // The slack keeps 0.3 among the steps of 0.1.
        return Math.floor((high - low) / step + 1e-5);
    }

    /** The value that a chance from 0 up to 1 stands for. */
    public double at(double chance) {
        return step == 0
                ? low + (high - low) * chance
                : Math.min(high, low + step * Math.floor((steps() + 1) * chance));
    }

    /** All its values if they are few, or else some that are spread evenly. */
    public List<Double> samples() {
        int count = isFixed() ? 1 : step == 0 ? MOST_SAMPLES : (int) Math.min(steps() + 1, MOST_SAMPLES);
        return IntStream.range(0, count).mapToObj(i -> at((i + 0.5) / count)).toList();
    }

    /** A fixed one takes nothing from the generator. */
    public float draw(RandomGenerator random) {
        return (float) (isFixed() ? low : at(random.nextDouble()));
    }

    /** From both ends and all between, rounded down to a step. */
    public long drawWhole(RandomGenerator random) {
        double offset = isFixed() ? 0 : Math.floor((high - low + 1) * random.nextDouble());
        return (long) (low + (step == 0 ? offset : offset - offset % step));
    }
}
