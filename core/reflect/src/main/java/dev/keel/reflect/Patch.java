package dev.keel.reflect;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The differences between two values of one type, by path. It holds copies, so it outlives changes to both.
 *
 * <pre>{@code
 * @Reflect class Crate { int weight = 1; String label = ""; }
 * Crate heavy = new Crate();
 * heavy.weight = 9;
 * Patch patch = Patch.between(new Crate(), heavy);
 * assert patch.toString().equals("weight: 1 -> 9");
 * assert patch.inverse().applyTo(heavy).weight == 1;
 * }</pre>
 */
public record Patch(List<Change> changes) {
    /**
     * One value that differs. A set, an optional, a list whose length differs, a map whose keys differ and a slot whose
     * type differs each change whole.
     */
    public record Change(
            List<Step> path,
            ValueType type,
            @Nullable Object before,
            @Nullable Object after) {
        public Change {
            path = List.copyOf(path);
        }

        @Override
        public String toString() {
            String text = path.stream().map(Step::toString).collect(joining());
            return text.replaceFirst("^\\.", "") + ": " + Values.toString(before, type) + " -> "
                    + Values.toString(after, type);
        }
    }

    public Patch {
        changes = List.copyOf(changes);
    }

    /** What turns one value into the other. */
    public static <T> Patch between(T before, T after) {
        Type<?> type = Type.ofValue(before);
        if (Type.ofValue(after) != type) {
            throw new IllegalArgumentException(
                    "a patch is between values of one type, not " + type + " and " + Type.ofValue(after));
        }
        List<Change> changes = new ArrayList<>();
        compare(
                Walk.Part.root(before, type.valueType()),
                Walk.Part.root(after, type.valueType()),
                new ArrayList<>(),
                changes);
        return new Patch(changes);
    }

    private static void compare(Walk.Part before, Walk.Part after, List<Step> path, List<Change> changes) {
        Map<Step, Walk.Part> left = byStep(before);
        Map<Step, Walk.Part> right = byStep(after);
        if (left != null
                && right != null
                && left.keySet().equals(right.keySet())
                && (!before.isStruct() || before.actualType() == after.actualType())) {
            for (Map.Entry<Step, Walk.Part> child : left.entrySet()) {
                path.add(child.getKey());
                compare(child.getValue(), requireNonNull(right.get(child.getKey())), path, changes);
                path.remove(path.size() - 1);
            }
        } else if (!Equality.equal(before, after)) {
            changes.add(new Change(path, before.type(), Copier.copy(before.value(), 0), Copier.copy(after.value(), 0)));
        }
    }

    /** Null for a value that a path cannot go into, or not into all of. */
    private static @Nullable Map<Step, Walk.Part> byStep(Walk.Part part) {
        if (part.isLeaf()
                || (part.isStruct()
                        && part.actualType() != part.type().type()
                        && !part.type().type().isOpen())) {
            return null;
        }
        Map<Step, Walk.Part> children = new LinkedHashMap<>();
        List<Walk.Part> all = Walk.children(part);
        int stride = Math.max(1, part.unorderedStride());
        for (int i = stride - 1; i < all.size(); i += stride) {
            Step step = all.get(i).step();
            if (step == null) {
                return null;
            }
            children.put(step, all.get(i));
        }
        return children;
    }

    /** Whether it changes nothing. */
    public boolean isEmpty() {
        return changes.isEmpty();
    }

    /** The patch that undoes this one. */
    public Patch inverse() {
        List<Change> undone = new ArrayList<>();
        changes.forEach(
                change -> undone.add(new Change(change.path(), change.type(), change.after(), change.before())));
        Collections.reverse(undone);
        return new Patch(undone);
    }

    /**
     * Makes the changes to a value, and leaves the rest of it alone. They are values that a program once held, so
     * {@link Range} and {@link ReadOnly} do not apply.
     *
     * @return the value itself, or a new one if it is a record
     * @throws PathException if a path leads nowhere in this value; nothing is then changed
     */
    @SuppressWarnings("unchecked") // A rebuilt struct has its original's class.
    public <T> T applyTo(T value) {
        Walk.Part root = Walk.Part.root(value, Type.ofValue(value).valueType());
        changes.forEach(change -> Accessor.of(root.actualType(), change.path()).get(value));
        return (T) requireNonNull(apply(root, changes));
    }

    /** All the changes under one value at once, so that a record's constructor never sees half of them. */
    private static @Nullable Object apply(Walk.Part part, List<Change> changes) {
        Map<Step, List<Change>> byChild = new HashMap<>();
        for (Change change : changes) {
            if (change.path().size() == part.depth()) {
                return Copier.copy(change.after(), 0);
            }
            byChild.computeIfAbsent(change.path().get(part.depth()), unused -> new ArrayList<>())
                    .add(change);
        }
        List<Walk.Part> children = Walk.children(part);
        Map<Integer, @Nullable Object> replaced = new LinkedHashMap<>();
        for (int i = 0; i < children.size(); i++) {
            List<Change> inside = byChild.get(children.get(i).step());
            if (inside != null) {
                replaced.put(i, apply(children.get(i), inside));
            }
        }
        return Walk.rebuild(part, children, replaced);
    }

    @Override
    public String toString() {
        return changes.stream().map(Change::toString).collect(joining("\n"));
    }
}
