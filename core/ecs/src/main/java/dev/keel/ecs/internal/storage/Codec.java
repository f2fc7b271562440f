package dev.keel.ecs.internal.storage;

/** Takes whole values of one component class apart into columns, and puts them together again. */
abstract class Codec {
    /** A new value that shares nothing editable with the row. */
    abstract Object load(Object[] columns, int row);

    /** Whether the columns can hold all of a value: no struct in it is null or of a subclass. */
    abstract boolean fits(Object value);

    /** Puts a value that fits into a row, without copying what it refers to. */
    abstract void store(Object value, Object[] columns, int row);
}
