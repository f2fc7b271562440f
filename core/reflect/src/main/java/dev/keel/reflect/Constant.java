package dev.keel.reflect;

/** One constant of a reflected enum. */
public record Constant(Enum<?> value, Metadata metadata) {
    /** As files and scripts spell it. */
    public String name() {
        return value.name();
    }
}
