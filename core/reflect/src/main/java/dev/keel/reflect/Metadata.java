package dev.keel.reflect;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What annotations say about a type or member. Immutable; the {@code with} methods are for descriptors. */
public final class Metadata {
    public static final Metadata NONE =
            new Metadata(false, false, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, List.of());

    private final boolean state;
    private final boolean readOnly;
    private final double min;
    private final double max;
    private final List<String> formerNames;

    private Metadata(boolean state, boolean readOnly, double min, double max, List<String> formerNames) {
        this.state = state;
        this.readOnly = readOnly;
        this.min = min;
        this.max = max;
        this.formerNames = formerNames;
    }

    public Metadata withState() {
        return new Metadata(true, readOnly, min, max, formerNames);
    }

    public Metadata withReadOnly() {
        return new Metadata(state, true, min, max, formerNames);
    }

    public Metadata withRange(double min, double max) {
        return new Metadata(state, readOnly, min, max, formerNames);
    }

    public Metadata withFormerNames(String... names) {
        return new Metadata(state, readOnly, min, max, List.of(names));
    }

    /** See {@link State}. */
    public boolean isState() {
        return state;
    }

    /** See {@link ReadOnly}. */
    public boolean isReadOnly() {
        return readOnly;
    }

    /** The lower end of the {@link Range}; negative infinity without one. */
    public double min() {
        return min;
    }

    /** The upper end of the {@link Range}; positive infinity without one. */
    public double max() {
        return max;
    }

    /** See {@link FormerName}. */
    public List<String> formerNames() {
        return formerNames;
    }

    /** Converts a value to the type and holds it to the range. */
    @Nullable
    Object accept(@Nullable Object value, ValueType type) {
        Object converted = type.convert(value);
        if (converted instanceof Number number) {
            checkRange(number.doubleValue(), type);
        }
        return converted;
    }

    void checkRange(double value, ValueType type) {
        // The float nearest to 0.1 is above the double nearest to it, and must still pass "at most 0.1".
        boolean single = type.kind() == Kind.FLOAT;
        boolean low = single ? (float) value < (float) min : value < min;
        boolean high = single ? (float) value > (float) max : value > max;
        if (low || high) {
            String bound = low ? "at least " + Conversions.show(min) : "at most " + Conversions.show(max);
            Object found = single ? (Object) (float) value : (Object) value;
            throw new PathException("must be " + bound + ", found " + Conversions.show(found));
        }
    }
}
