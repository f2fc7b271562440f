package dev.keel.reflect;

/**
 * One parameter of a {@link Method}.
 *
 * @param valueType for an {@link Out} or {@link InOut}, what it holds
 */
public record Parameter(String name, ValueType valueType, Metadata metadata, Direction direction) {
    /** Which way its value goes. */
    public enum Direction {
        IN,
        OUT,
        IN_OUT
    }

    /** An ordinary parameter with no metadata. */
    public Parameter(String name, ValueType valueType) {
        this(name, valueType, Metadata.NONE, Direction.IN);
    }

    Class<?> declaredClass() {
        return switch (direction) {
            case IN -> valueType.javaClass();
            case OUT -> Out.class;
            case IN_OUT -> InOut.class;
        };
    }

    @Override
    public String toString() {
        return (direction == Direction.IN ? valueType : declaredClass().getSimpleName() + "<" + valueType + ">") + " "
                + name;
    }
}
