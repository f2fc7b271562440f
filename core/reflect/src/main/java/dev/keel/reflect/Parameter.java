package dev.keel.reflect;

/** One parameter of a {@link Method}. */
public record Parameter(String name, ValueType valueType, Metadata metadata) {
    @Override
    public String toString() {
        return valueType + " " + name;
    }
}
