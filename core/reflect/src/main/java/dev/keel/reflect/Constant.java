package dev.keel.reflect;

/** One constant of a reflected enum. */
public record Constant(Enum<?> value, Metadata metadata) {
    public String name() {
        return value.name();
    }
}
