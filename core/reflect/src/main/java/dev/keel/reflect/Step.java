package dev.keel.reflect;

/** One step of a path into a value. Its text is what it adds to the path. */
public sealed interface Step {
    /** A property or method: {@code .position}. */
    record Member(String name) implements Step {
        @Override
        public String toString() {
            return "." + name;
        }
    }

    /** An element of an array or list, or the value of a map with numbers as keys: {@code [2]}. */
    record Index(long index) implements Step {
        @Override
        public String toString() {
            return "[" + index + "]";
        }
    }

    /** The value of a map: {@code ["key"]}. */
    record Key(String key) implements Step {
        @Override
        public String toString() {
            return "[" + PropertyPath.quote(key) + "]";
        }
    }
}
