package dev.keel.data;

import dev.keel.reflect.Location;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An immutable tree of values, as JSON has them, in which each remembers where it was read. */
public sealed interface Node {
    /** Where it starts; null if it came from no file. */
    @Nullable
    Location location();

    /** What it is, for "expected ..., found ...". */
    String description();

    /** Whether both hold the same data, wherever they were read, however numbers are spelt and keys are ordered. */
    default boolean means(Node other) {
        return Meaning.same(this, other);
    }

    /** A key of a {@link Mapping} with its value. The location is the key's. */
    record Entry(String key, Node value, @Nullable Location location) {
        /** An entry that is placed where its value is. */
        public Entry(String key, Node value) {
            this(key, value, value.location());
        }
    }

    /** A JSON object. Keys keep their order. */
    record Mapping(Map<String, Entry> byKey, @Nullable Location location) implements Node {
        public Mapping {
            byKey = Entries.copyOf(byKey);
        }

        /** Of entries with one key, the last gives the value and the first the position. */
        public static Mapping of(Collection<Entry> entries, @Nullable Location location) {
            Map<String, Entry> byKey = new LinkedHashMap<>();
            entries.forEach(entry -> byKey.put(entry.key(), entry));
            return new Mapping(byKey, location);
        }

        /** Of these entries, from no file. */
        public static Mapping of(Entry... entries) {
            return of(List.of(entries), null);
        }

        /** In the order of their keys in the file. */
        public Collection<Entry> entries() {
            return byKey.values();
        }

        /** The value of a key, unless the key is absent or its value is JSON's null. */
        public Optional<Node> get(String key) {
            Entry entry = byKey.get(key);
            return entry == null || entry.value() instanceof Null ? Optional.empty() : Optional.of(entry.value());
        }

        /** A copy with this value for a key, which keeps its position or, if it is new, comes last. */
        public Mapping with(String key, Node value) {
            Map<String, Entry> changed = new LinkedHashMap<>(byKey);
            changed.merge(key, new Entry(key, value), (old, unused) -> new Entry(key, value, old.location()));
            return new Mapping(changed, location);
        }

        /** A copy that lacks a key. */
        public Mapping without(String key) {
            return of(
                    entries().stream().filter(entry -> !entry.key().equals(key)).toList(), location);
        }

        @Override
        public String description() {
            return "an object";
        }
    }

    /** A JSON array. */
    record Sequence(List<Node> elements, @Nullable Location location) implements Node {
        public Sequence {
            elements = List.copyOf(elements);
        }

        /** A copy with this element at a position; at the size, with one more. */
        public Sequence with(int position, Node element) {
            List<Node> changed = new ArrayList<>(elements);
            if (position == changed.size()) {
                changed.add(element);
            } else {
                changed.set(position, element);
            }
            return new Sequence(changed, location);
        }

        /** A copy that lacks the element at a position. */
        public Sequence without(int position) {
            List<Node> changed = new ArrayList<>(elements);
            changed.remove(position);
            return new Sequence(changed, location);
        }

        @Override
        public String description() {
            return "a list";
        }
    }

    /** A JSON string, with its escapes undone. */
    record Text(String value, @Nullable Location location) implements Node {
        private static final int LONGEST_SHOWN = 60;

        @Override
        public String description() {
            String shown = value.length() > LONGEST_SHOWN ? value.substring(0, LONGEST_SHOWN) + "..." : value;
            return Json.compact(new Text(shown, null));
        }
    }

    /** A number, kept as it was spelt so that no digit is lost before its type is known. */
    record Numeral(String spelling, @Nullable Location location) implements Node {
        @Override
        public String description() {
            return spelling;
        }
    }

    /** JSON's true or false. */
    record Bool(boolean value, @Nullable Location location) implements Node {
        @Override
        public String description() {
            return String.valueOf(value);
        }
    }

    /** JSON's null. */
    record Null(@Nullable Location location) implements Node {
        @Override
        public String description() {
            return "null";
        }
    }
}
