package dev.keel.orx.internal.ini;

import java.util.List;
import java.util.function.UnaryOperator;

/** A vector whose elements are each drawn on their own. */
public record Spans(Span x, Span y, Span z) {
    public static final Spans ZERO = of(0, 0, 0);

    public static Spans of(double x, double y, double z) {
        return new Spans(Span.of(x), Span.of(y), Span.of(z));
    }

    public List<Span> all() {
        return List.of(x, y, z);
    }

    public boolean isFixed() {
        return x.isFixed() && y.isFixed() && z.isFixed();
    }

    public Spans map(UnaryOperator<Span> change) {
        return new Spans(change.apply(x), change.apply(y), change.apply(z));
    }

    public Spans times(double byX, double byY, double byZ) {
        return new Spans(x.times(byX), y.times(byY), z.times(byZ));
    }

    public Spans plus(double toX, double toY, double toZ) {
        return new Spans(x.plus(toX), y.plus(toY), z.plus(toZ));
    }
}
