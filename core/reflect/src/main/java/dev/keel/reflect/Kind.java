package dev.keel.reflect;

/** What a value can be. Everything generic, from copying to JSON, is one walk over these. */
public enum Kind {
    BOOLEAN,
    BYTE,
    SHORT,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    CHAR,
    STRING,
    ENUM,
    /** An immutable value that is written as text: see {@link Leaf}. */
    LEAF,
    /** A value of a concrete reflected class, or of a subclass. */
    STRUCT,
    /** A value of any reflected subtype of an abstract class or interface. */
    SLOT,
    ARRAY,
    LIST,
    SET,
    MAP,
    OPTIONAL,
    /** A value of a {@link Reference} class. */
    REFERENCE;

    /** Whether it is a byte, short, int or long. */
    public boolean isWholeNumber() {
        return this == BYTE || this == SHORT || this == INT || this == LONG;
    }

    /** Whether it is a whole number, a float or a double. */
    public boolean isNumber() {
        return isWholeNumber() || this == FLOAT || this == DOUBLE;
    }
}
