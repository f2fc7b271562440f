package dev.keel.scene;

import dev.keel.data.Node;
import dev.keel.data.ValueReader;
import dev.keel.data.ValueWriter;
import dev.keel.reflect.Kind;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Step;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds, sets and removes one value in what a file says of a part. Null stands for a file that says nothing. */
final class PartJson {
    private PartJson() {}

    /** How many of the steps lead to what is overridden as one: a list or a map is replaced whole. */
    static int unitOf(Spot spot, List<Step> steps) {
        return steps.isEmpty() || !spot.isStruct() ? 0 : 1 + unitOf(spot.child(steps.get(0)), rest(steps));
    }

    /** The node at the end of the steps, or the random value on the way that stands for it. */
    static @Nullable Node find(@Nullable Node node, Spot spot, List<Step> steps) {
        return node == null || steps.isEmpty() || Spot.isRandom(node)
                ? node
                : find(spot.get(node, steps.get(0)), spot.child(steps.get(0)), rest(steps));
    }

    /**
     * Lays a value over the one at the end of the steps.
     *
     * @param inherited gives the list or map that is in force where this many steps are left
     */
    static Node set(@Nullable Node node, Spot spot, List<Step> steps, Node value, IntFunction<Node> inherited) {
        if (steps.isEmpty()) {
            return merge(node, spot, value);
        }
        Node container = node == null && !spot.isStruct() ? inherited.apply(steps.size()) : node;
        if (isNotationOfNumbers(container)) {
            container = new ValueWriter(Asset.PATHS).write(spot.value(), spot.type());
        }
        requireFixed(container);
        Step step = steps.get(0);
        return spot.with(
                container, step, set(spot.get(container, step), spot.child(step), rest(steps), value, inherited));
    }

    /** The node without the value at the end of the steps; null if nothing is left of it. */
    static @Nullable Node remove(@Nullable Node node, Spot spot, List<Step> steps) {
        if (node == null || steps.isEmpty()) {
            return null;
        }
        requireFixed(node);
        Step step = steps.get(0);
        Node child = spot.get(node, step);
        if (child == null) {
            return node;
        }
        Node left = spot.with(node, step, remove(child, spot.child(step), rest(steps)));
        return left instanceof Node.Mapping mapping && mapping.entries().isEmpty() ? null : left;
    }

    /** Such as {@code {"$hsv": [0, 1, 1]}}, which has no fields to set but stands for one value. */
    private static boolean isNotationOfNumbers(@Nullable Node node) {
        return Spot.isRandom(node)
                && node instanceof Node.Mapping mapping
                && Stream.of("$range", "$pick").noneMatch(mapping.byKey()::containsKey)
                && mapping.entries().stream()
                        .allMatch(entry -> entry.value() instanceof Node.Sequence list
                                && list.elements().stream().allMatch(Node.Numeral.class::isInstance));
    }

    static void requireFixed(@Nullable Node node) {
        if (Spot.isRandom(node)) {
            throw new PathException(Problem.error("this is part of a value that is random as a whole")
                    .withFix("name the whole value"));
        }
    }

    /** An object sets only the fields that it names, and a tuple keeps the form that it has in the file. */
    private static Node merge(@Nullable Node old, Spot spot, Node value) {
        if (old instanceof Node.Numeral before
                && value instanceof Node.Numeral after
                && spot.type().kind() == Kind.FLOAT
                && Float.valueOf(before.spelling()).equals(Float.valueOf(after.spelling()))) {
            return old;
        }
        if (old == null || !spot.isStruct() || spot.value() == null || Spot.isRandom(old) || Spot.isRandom(value)) {
            return value;
        }
        Node fields = value instanceof Node.Sequence tuple ? spot.fieldsOf(tuple) : value;
        if (!(fields instanceof Node.Mapping mapping) || changesType(mapping, spot)) {
            return value;
        }
        Node merged = old;
        for (Node.Entry entry : mapping.entries()) {
            if (spot.struct().findProperty(entry.key()).isPresent()) {
                Step step = new Step.Member(entry.key());
                merged = spot.with(merged, step, merge(spot.get(merged, step), spot.child(step), entry.value()));
            } else if (merged instanceof Node.Mapping known && !entry.key().equals(ValueReader.TYPE_KEY)) {
                merged = known.with(entry.key(), entry.value());
            }
        }
        return merged;
    }

    private static boolean changesType(Node.Mapping value, Spot spot) {
        return value.get(ValueReader.TYPE_KEY).orElse(null) instanceof Node.Text name
                && !List.of(spot.struct().name(), spot.struct().qualifiedName()).contains(name.value());
    }

    private static List<Step> rest(List<Step> steps) {
        return steps.subList(1, steps.size());
    }
}
