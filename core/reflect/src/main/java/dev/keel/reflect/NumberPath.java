package dev.keel.reflect;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The quick way of an {@link Accessor} that leads through fields to a primitive number: no boxing, and no allocation. */
final class NumberPath {
    private static final Property[] NO_STEPS = {};

    // Flat, and not in a Property: each further load shows beside java.lang.reflect.Field.
    private final Property[] way;
    private final Descriptor descriptor;
    private final int slot;
    private final double lowest;
    private final double highest;
    final boolean whole;

    private NumberPath(List<Property> chain) {
        Property last = chain.get(chain.size() - 1);
        boolean readOnly =
                chain.stream().anyMatch(property -> property.metadata().isReadOnly());
        double limit = largest(last.declaredType().kind());
        way = chain.subList(0, chain.size() - 1).toArray(NO_STEPS);
        descriptor = last.descriptor;
        slot = last.slot;
        lowest = readOnly ? Double.NaN : Math.max(-limit, last.metadata().min());
        highest = Math.min(limit, last.metadata().max());
        whole = last.declaredType().kind().isWholeNumber();
    }

    private static double largest(Kind kind) {
        return switch (kind) {
            case BYTE -> Byte.MAX_VALUE;
            case SHORT -> Short.MAX_VALUE;
            case INT -> Integer.MAX_VALUE;
            case LONG -> 0x1p53;
            case FLOAT -> Float.MAX_VALUE;
            default -> Double.MAX_VALUE;
        };
    }

    /** Null if the path is of another sort. A getter may hand out a copy, so only the last step may be one. */
    static @Nullable NumberPath of(List<Property> chain) {
        if (chain.isEmpty()) {
            return null;
        }
        Property last = chain.get(chain.size() - 1);
        boolean plain = last.isPlainNumber()
                && chain.stream()
                        .limit(chain.size() - 1L)
                        .allMatch(step -> step.isField() && step.declaredType().kind() != Kind.OPTIONAL);
        return plain ? new NumberPath(chain) : null;
    }

    /** The value that holds the number; null if the way there is broken. */
    @Nullable
    Object holder(Object root) {
        return way == NO_STEPS ? root : follow(root);
    }

    private @Nullable Object follow(Object root) {
        Object holder = root;
        for (int i = 0; i < way.length && holder != null; i++) {
            holder = way[i].get(holder);
        }
        return holder;
    }

    /** Whether the value surely passes every check. If not, the full checks decide, and say why. */
    boolean takes(double value) {
        return value >= lowest && value <= highest && (!whole || value == (long) value);
    }

    double getDouble(Object holder) {
        try {
            return descriptor.getDouble(holder, slot);
        } catch (Throwable thrown) {
            throw Descriptor.unchecked(thrown);
        }
    }

    void setDouble(Object holder, double value) {
        try {
            descriptor.setDouble(holder, slot, value);
        } catch (Throwable thrown) {
            throw Descriptor.unchecked(thrown);
        }
    }

    long getLong(Object holder) {
        try {
            return descriptor.getLong(holder, slot);
        } catch (Throwable thrown) {
            throw Descriptor.unchecked(thrown);
        }
    }

    void setLong(Object holder, long value) {
        try {
            descriptor.setLong(holder, slot, value);
        } catch (Throwable thrown) {
            throw Descriptor.unchecked(thrown);
        }
    }
}
