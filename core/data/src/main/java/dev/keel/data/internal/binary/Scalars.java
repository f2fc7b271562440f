package dev.keel.data.internal.binary;

import dev.keel.reflect.Kind;
import dev.keel.reflect.PathException;
import dev.keel.reflect.ValueType;
import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Carries a saved number or text over to a property whose type may have changed. */
final class Scalars {
    private Scalars() {}

    /**
     * Unlike a file that a person wrote, a running game may hold NaN and infinity.
     *
     * @throws PathException if it does not fit
     */
    static @Nullable Object convert(Object saved, ValueType type) {
        Kind kind = type.kind();
        if (saved instanceof Number number && (kind == Kind.FLOAT || kind == Kind.DOUBLE)) {
            if (kind == Kind.DOUBLE) {
                return number instanceof Double ? number : (Object) number.doubleValue();
            } else if (number instanceof Float || !Double.isFinite(number.doubleValue())) {
                return number.floatValue();
            }
        } else if (saved instanceof Saved struct) {
            throw mismatch(struct, type);
        }
        return type.convert(saved instanceof Character letter && kind != Kind.CHAR ? letter.toString() : saved);
    }

    static boolean isRounded(Object saved, @Nullable Object converted) {
        return saved instanceof Number before
                && converted instanceof Number after
                && before.getClass() != after.getClass()
                && Double.isFinite(before.doubleValue())
                && exact(before).compareTo(exact(after)) != 0;
    }

    private static BigDecimal exact(Number number) {
        return number instanceof Long whole ? BigDecimal.valueOf(whole) : new BigDecimal(number.doubleValue());
    }

    static PathException mismatch(@Nullable Object saved, ValueType type) {
        String found = saved instanceof Saved struct
                ? "a saved " + struct.shape().name()
                : saved instanceof Iterable<?> ? "a list" : saved instanceof Map<?, ?> ? "a map" : "" + saved;
        return new PathException("expected " + type.expectation() + ", found " + found);
    }
}
