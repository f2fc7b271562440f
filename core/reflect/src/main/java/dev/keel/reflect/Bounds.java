package dev.keel.reflect;

/**
 * The numbers that pass every check of a property or parameter, as two comparisons. One outside them may yet be fine;
 * the full checks decide, and say why not.
 */
record Bounds(double lowest, double highest) {
    static final Bounds NONE = new Bounds(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);

    static Bounds of(ValueType type, Metadata metadata) {
        double limit = switch (type.kind()) {
            case BYTE -> Byte.MAX_VALUE;
            case SHORT -> Short.MAX_VALUE;
            case INT -> Integer.MAX_VALUE;
            case LONG -> 0x1p53;
            case FLOAT -> Float.MAX_VALUE;
            default -> Double.MAX_VALUE;
        };
        return new Bounds(Math.max(-limit, metadata.min()), Math.min(limit, metadata.max()));
    }

    /** False for NaN. */
    boolean contain(double value) {
        return value >= lowest && value <= highest;
    }
}
