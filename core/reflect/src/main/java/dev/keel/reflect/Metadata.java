package dev.keel.reflect;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What annotations and Javadoc say about a type, member, parameter or enum constant. Immutable. */
public final class Metadata {
    /** Says nothing. The {@code with} methods start from it. */
    public static final Metadata NONE =
            new Metadata(false, false, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, List.of(), Map.of());

    /** The keys under which {@link #values} has what is only for editors. */
    public static final String TOOLTIP = "tooltip", LABEL = "label", CATEGORY = "category", UNIT = "unit";

    private final boolean state;
    private final boolean readOnly;
    private final double min;
    private final double max;
    private final List<String> formerNames;
    private final Map<String, String> values;

    private Metadata(
            boolean state,
            boolean readOnly,
            double min,
            double max,
            List<String> formerNames,
            Map<String, String> values) {
        this.state = state;
        this.readOnly = readOnly;
        this.min = min;
        this.max = max;
        this.formerNames = formerNames;
        this.values = values;
    }

    /** A copy that is marked {@link State}. */
    public Metadata withState() {
        return new Metadata(true, readOnly, min, max, formerNames, values);
    }

    /** A copy that is marked {@link ReadOnly}. */
    public Metadata withReadOnly() {
        return new Metadata(state, true, min, max, formerNames, values);
    }

    /** A copy with a {@link Range}. */
    public Metadata withRange(double min, double max) {
        return new Metadata(state, readOnly, min, max, formerNames, values);
    }

    /** A copy with these as its {@link FormerName}s. */
    public Metadata withFormerNames(String... names) {
        return new Metadata(state, readOnly, min, max, List.of(names), values);
    }

    /** A copy with a text among its {@link #values}. */
    public Metadata with(String key, String value) {
        Map<String, String> more = new LinkedHashMap<>(values);
        more.put(key, value);
        return new Metadata(state, readOnly, min, max, formerNames, Collections.unmodifiableMap(more));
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

    /** The Javadoc, as plain text. */
    public Optional<String> tooltip() {
        return get(TOOLTIP);
    }

    /** See {@link Label}. */
    public Optional<String> label() {
        return get(LABEL);
    }

    /** See {@link Category}. */
    public Optional<String> category() {
        return get(CATEGORY);
    }

    /** See {@link Unit}. */
    public Optional<String> unit() {
        return get(UNIT);
    }

    /** See {@link Meta}. */
    public Optional<String> get(String key) {
        return Optional.ofNullable(values.get(key));
    }

    /** All that is text: the tooltip, label, category and unit, then each {@link Meta}. */
    public Map<String, String> values() {
        return values;
    }

    /** Converts a value to the type and holds it to the range. */
    @Nullable
    Object accept(@Nullable Object value, ValueType type) {
        Object converted = type.convert(value);
        if (converted instanceof Number number && type.kind().isNumber()) {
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
