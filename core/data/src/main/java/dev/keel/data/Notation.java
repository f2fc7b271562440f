package dev.keel.data;

import dev.keel.reflect.Kind;
import dev.keel.reflect.Property;
import dev.keel.reflect.ValueType;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;

/** Other ways to write a rotation or a colour, as three numbers that may each be random: {@code {"$hsv": [0.5, 1, 1]}}. */
enum Notation {
    /** Turns about X, Y and Z: first the one about Z, then X, then Y. */
    DEGREES("$degrees", "xyzw"),
    HSV("$hsv", "rgb"),
    HSL("$hsl", "rgb");

    final String key;

    /** The one-letter names of the fields that it gives. */
    private final String fields;

    Notation(String key, String fields) {
        this.key = key;
        this.fields = fields;
    }

    /** The notation that the mapping uses, if it is one for this type. */
    static Optional<Notation> of(Node.Mapping mapping, ValueType type) {
        if (mapping.byKey().size() != 1
                || !mapping.byKey().keySet().iterator().next().startsWith("$")) {
            return Optional.empty();
        }
        return Arrays.stream(values())
                .filter(notation -> mapping.byKey().containsKey(notation.key) && notation.suits(type))
                .findFirst();
    }

    boolean suits(ValueType type) {
        return type.kind() == Kind.STRUCT
                && type.type().isTuple()
                && type.type().properties().stream()
                        .limit(fields.length())
                        .map(Property::name)
                        .collect(Collectors.joining())
                        .equals(fields);
    }

    /** The first fields of the tuple. */
    double[] toFields(double a, double b, double c) {
        return switch (this) {
            case DEGREES -> quaternion(Math.toRadians(a) / 2, Math.toRadians(b) / 2, Math.toRadians(c) / 2);
            case HSV -> rgb(a, c * b, c - c * b);
            case HSL -> {
                double chroma = (1 - Math.abs(2 * c - 1)) * b;
                yield rgb(a, chroma, c - chroma / 2);
            }
        };
    }

    /** StrictMath, so that a seed gives the same run on every machine. */
    private static double[] quaternion(double halfX, double halfY, double halfZ) {
        double sx = StrictMath.sin(halfX);
        double cx = StrictMath.cos(halfX);
        double sy = StrictMath.sin(halfY);
        double cy = StrictMath.cos(halfY);
        double sz = StrictMath.sin(halfZ);
        double cz = StrictMath.cos(halfZ);
        return new double[] {
            cy * sx * cz + sy * cx * sz,
            sy * cx * cz - cy * sx * sz,
            cy * cx * sz - sy * sx * cz,
            cy * cx * cz + sy * sx * sz
        };
    }

    private static double[] rgb(double hue, double chroma, double lowest) {
        double sixths = 6 * (hue - Math.floor(hue));
        return Arrays.stream(
                        new double[] {Math.abs(sixths - 3) - 1, 2 - Math.abs(sixths - 2), 2 - Math.abs(sixths - 4)})
                .map(share -> lowest + chroma * Math.max(0, Math.min(share, 1)))
                .toArray();
    }
}
