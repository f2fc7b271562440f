package dev.keel.reflect;

/** Which fields or methods of a class are reflected. */
public enum Members {
    /** Every one that is not {@link Hidden}. */
    ALL,
    /** Those marked {@link Expose}. */
    MARKED,
    NONE
}
