package dev.keel.orx.internal.ini;

import java.util.random.RandomGenerator;

/**
 * A number, or the range that one is drawn from. The ends are put in order.
 *
 * @param step 0 for any value between them
 */
public record Span(double low, double high, double step) {
    public static final Span ZERO = of(0);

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

    /** A fixed one takes nothing from the generator. */
    public float draw(RandomGenerator random) {
        if (isFixed()) {
            return (float) low;
        } else if (step == 0) {
            return (float) (low + (high - low) * random.nextDouble());
        }
        // The slack keeps 0.3 among the steps of 0.1.
        double count = Math.floor((high - low) / step + 1e-5) + 1;
        return (float) Math.min(high, low + step * Math.floor(count * random.nextDouble()));
    }

    /** From both ends and all between, rounded down to a step. */
    public long drawWhole(RandomGenerator random) {
        double offset = isFixed() ? 0 : Math.floor((high - low + 1) * random.nextDouble());
        return (long) (low + (step == 0 ? offset : offset - offset % step));
    }
}
