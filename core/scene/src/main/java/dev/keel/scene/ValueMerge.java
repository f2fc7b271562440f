package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.data.Json;
import dev.keel.data.Node;
import dev.keel.data.References;
import dev.keel.data.ValueWriter;
import dev.keel.reflect.Kind;
import dev.keel.reflect.Patch;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Property;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a value of a running game what an edit has changed, and leaves the rest of it alone. The two sides of the edit
 * are compared as trees, since they may be of two versions of a class.
 *
 * @param overrules whether the edit also wins where the game has changed the value since
 */
record ValueMerge(boolean overrules) {
    private static final References NAMES = new References() {
        @Override
        public @Nullable Object resolve(Class<?> kind, String text, Consumer<Problem> problems) {
            return NONE.resolve(kind, text, problems);
        }

        // A game's next world has the same indexes and generations.
        @Override
        public Optional<String> nameOf(Object reference) {
            return SceneReferences.nameOf(reference, entity -> Optional.of(entity.index() + ":" + entity.generation()));
        }
    };

    private static final ValueWriter WRITER = new ValueWriter(NAMES).withoutState();

    /** Both sides of an edit. */
    record Edit(Node before, Node after) {
        static Edit between(Object before, Object after) {
            return new Edit(treeOf(before), treeOf(after));
        }

        boolean isEmpty() {
            return before.means(after);
        }
    }

    static Node treeOf(Object value) {
        return WRITER.write(value);
    }

    /** The live value, changed, or a new one if it is a record. What changes is taken from {@code fresh}. */
    Object apply(Edit edit, Object fresh, Object live) {
        Type<?> type = Type.ofValue(live);
        // A part that is written as a list would otherwise be replaced whole, though others may hold it.
        Object merged = requireNonNull(merge(edit, fresh, live, type.valueType()));
        return merged == live ? live : Patch.between(live, merged).applyTo(live);
    }

    private @Nullable Object merge(Edit edit, @Nullable Object fresh, @Nullable Object live, ValueType type) {
        if (edit.isEmpty()) {
            return live;
        } else if (live instanceof Signal<?> signal && fresh instanceof Signal<?> wanted) {
            return rewire(edit.before, wanted, signal);
        } else if (fresh != null && live != null) {
            Object merged = mergeInside(edit, fresh, live, type);
            if (merged != null) {
                return merged;
            }
        }
        return overrules || edit.before.means(WRITER.write(live, type)) ? fresh : live;
    }

    /** Null for a value that changes whole: a vector, a list of another length, a slot of another type. */
    private @Nullable Object mergeInside(Edit edit, Object fresh, Object live, ValueType type) {
        Kind kind = type.kind();
        if (edit.before instanceof Node.Mapping before && edit.after instanceof Node.Mapping after) {
            if (kind == Kind.MAP && type.key().kind() == Kind.STRING) {
                return mergeMap(before, after, (Map<?, ?>) fresh, (Map<?, ?>) live, type.element());
            } else if ((kind == Kind.STRUCT || kind == Kind.SLOT) && Type.ofValue(fresh) == Type.ofValue(live)) {
                return mergeStruct(before, after, fresh, live);
            }
        } else if ((kind == Kind.LIST || kind == Kind.ARRAY)
                && edit.before instanceof Node.Sequence before
                && edit.after instanceof Node.Sequence after) {
            return mergeList(before.elements(), after.elements(), type.elementsOf(fresh), type.elementsOf(live), type);
        }
        return null;
    }

    private Object mergeStruct(Node.Mapping before, Node.Mapping after, Object fresh, Object live) {
        Type<?> type = Type.ofValue(live);
        Map<Property, @Nullable Object> changes = new LinkedHashMap<>();
        for (Property property : type.properties()) {
            Node now = after.get(property.name()).orElse(null);
            if (now != null && !property.isComputed()) {
                Node was = Stream.concat(Stream.of(property.name()), property.metadata().formerNames().stream())
                        .flatMap(name -> before.get(name).stream())
                        .findFirst()
                        .orElseGet(() -> WRITER.write(property.get(type.defaultValue()), property.valueType()));
                if (!was.means(now)) {
                    changes.put(
                            property,
                            merge(new Edit(was, now), property.get(fresh), property.get(live), property.valueType()));
                }
            }
        }
        return type.with(live, changes);
    }

    private @Nullable Object mergeList(
            List<Node> before, List<Node> after, List<?> fresh, List<?> live, ValueType type) {
        if (Stream.of(after, fresh, live).anyMatch(other -> other.size() != before.size())) {
            return null;
        }
        List<@Nullable Object> merged = new ArrayList<>();
        for (int i = 0; i < before.size(); i++) {
            merged.add(merge(new Edit(before.get(i), after.get(i)), fresh.get(i), live.get(i), type.element()));
        }
        return type.containerOf(merged);
    }

    private Object mergeMap(
            Node.Mapping before, Node.Mapping after, Map<?, ?> fresh, Map<?, ?> live, ValueType element) {
        Map<Object, @Nullable Object> merged =
                live instanceof SortedMap<?, ?> ? new TreeMap<>() : new LinkedHashMap<>();
        merged.putAll(live);
        merged.keySet()
                .removeIf(
                        key -> before.byKey().containsKey(key) && !after.byKey().containsKey(key));
        for (Node.Entry entry : after.entries()) {
            String key = entry.key();
            Edit edit = new Edit(before.get(key).orElse(new Node.Null(null)), entry.value());
            if (!edit.isEmpty() && fresh.containsKey(key)) {
                merged.put(key, merge(edit, fresh.get(key), live.get(key), element));
            }
        }
        return merged;
    }

    /** The signal stays, with the listeners that code and scripts have connected. */
    @SuppressWarnings("unchecked") // Both are values of one property.
    private static Object rewire(Node before, Signal<?> wanted, Signal<?> live) {
        List<String> had = before instanceof Node.Sequence listed
                ? listed.elements().stream().map(Json::compact).toList()
                : List.of();
        List<String> has = wanted.listeners().stream().map(ValueMerge::nameOf).toList();
        live.listeners().stream()
                .filter(listener -> had.contains(nameOf(listener)) && !has.contains(nameOf(listener)))
                .forEach(live::disconnect);
        wanted.listeners().stream()
                .filter(listener -> !had.contains(nameOf(listener)))
                .forEach(listener -> ((Signal<Object>) live).connect((Signal.Listener<Object>) listener));
        return live;
    }

    private static String nameOf(Signal.Listener<?> listener) {
        return Json.compact(new Node.Text(NAMES.nameOf(listener).orElse(""), null));
    }
}
