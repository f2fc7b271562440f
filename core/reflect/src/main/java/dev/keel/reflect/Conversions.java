package dev.keel.reflect;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The checked conversions that every value from a file, path or script goes through. */
final class Conversions {
    private static final int LONGEST_SHOWN = 60;

    private Conversions() {}

    static @Nullable Object convert(@Nullable Object value, ValueType type) {
        if (type.kind() == Kind.OPTIONAL) {
            Object content = value instanceof Optional<?> optional ? optional.orElse(null) : value;
            return Optional.ofNullable(content == null ? null : convert(content, type.element()));
        }
        if (value == null) {
            if (type.isNullable()) {
                return null;
            }
            throw mismatch(null, type);
        }
        Object converted = switch (type.kind()) {
            case BYTE, SHORT, INT, LONG -> value instanceof Number number ? whole(number, type) : value;
            case FLOAT, DOUBLE -> value instanceof Number number ? real(number, type) : value;
            case CHAR -> value instanceof String text && text.length() == 1 ? (Object) text.charAt(0) : value;
            case ENUM -> value instanceof String name ? constant(name, type) : value;
            case LEAF -> value instanceof String text ? type.parse(text) : value;
            case ARRAY, LIST, SET -> sequence(value, type);
            case MAP -> value instanceof Map<?, ?> map ? map(map, type) : value;
            case BOOLEAN, STRING, STRUCT, SLOT, REFERENCE, OPTIONAL -> value;
        };
        if (!type.holds(converted)) {
            throw mismatch(value, type);
        }
        return converted;
    }

    /** Refuses what a number of this type cannot hold, without boxing. */
    static void check(double value, ValueType type) {
        Kind kind = type.kind();
        if (!kind.isNumber() || (kind.isWholeNumber() && value != Math.rint(value))) {
            throw mismatch(value, type);
        }
        if (!Double.isFinite(value)) {
            throw new PathException("expected a finite number, found " + value);
        }
        boolean fits = switch (kind) {
            case BYTE -> (byte) value == value;
            case SHORT -> (short) value == value;
            case INT -> (int) value == value;
            case LONG -> value >= -0x1p63 && value < 0x1p63;
            case FLOAT -> Float.isFinite((float) value);
            default -> true;
        };
        if (!fits) {
            throw tooLarge(value, type);
        }
    }

    private static Object whole(Number number, ValueType type) {
        if (type.kind() == Kind.LONG && number instanceof Long) {
            return number;
        }
        check(number.doubleValue(), type);
        return switch (type.kind()) {
            case BYTE -> (Object) number.byteValue();
            case SHORT -> (Object) number.shortValue();
            case INT -> (Object) number.intValue();
            default -> (Object) number.longValue();
        };
    }

    private static Object real(Number number, ValueType type) {
        check(number.doubleValue(), type);
        return type.kind() == Kind.FLOAT ? (Object) number.floatValue() : (Object) number.doubleValue();
    }

    private static Object constant(String name, ValueType type) {
        List<String> names = constantNames(type);
        int index = names.indexOf(name);
        if (index < 0) {
            for (Constant constant :
                    Type.find(type.javaClass()).map(Type::constants).orElse(List.of())) {
                if (constant.metadata().formerNames().contains(name)) {
                    return constant.value();
                }
            }
            List<String> folded = names.stream().map(Names::fold).toList();
            index = folded.indexOf(Names.fold(name));
            if (index < 0 || index != folded.lastIndexOf(Names.fold(name))) {
                throw mismatch(name, type);
            }
        }
        return type.javaClass().getEnumConstants()[index];
    }

    static List<String> constantNames(ValueType type) {
        return Arrays.stream(type.javaClass().getEnumConstants())
                .map(constant -> ((Enum<?>) constant).name())
                .toList();
    }

    private static Object sequence(Object value, ValueType type) {
        if (!(value instanceof Collection<?>) && !value.getClass().isArray()) {
            return value;
        }
        return type.containerOf(
                type.elementsOf(value).stream().map(type.element()::convert).toList());
    }

    private static Object map(Map<?, ?> map, ValueType type) {
        Map<@Nullable Object, @Nullable Object> converted = new LinkedHashMap<>();
        map.forEach((key, value) -> converted.put(convert(key, type.key()), convert(value, type.element())));
        return converted;
    }

    private static PathException tooLarge(double value, ValueType type) {
        String kind = type.kind().name().toLowerCase(Locale.ROOT);
        return new PathException(show(value) + " is outside the range of the type " + kind);
    }

    static PathException mismatch(@Nullable Object value, ValueType type) {
        return new PathException("expected " + type.expectation() + ", found " + show(value));
    }

    static String show(@Nullable Object value) {
        if (value instanceof String text) {
            return '"' + (text.length() > LONGEST_SHOWN ? text.substring(0, LONGEST_SHOWN) + "..." : text) + '"';
        } else if (value instanceof Double || value instanceof Float) {
            String text = value.toString();
            return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
        } else if (value == null || value instanceof Number || value instanceof Boolean || value instanceof Enum<?>) {
            return String.valueOf(value);
        }
        return "a value of " + value.getClass().getSimpleName();
    }
}
