package dev.keel.gameplay.internal;

import dev.keel.data.Json;
import dev.keel.data.Node;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place in a JSON file of a foreign layout, which may be absent. Asking for the wrong kind of value throws a
 * {@link ProblemException} with the line and the path.
 */
public final class JsonCursor {
    private final @Nullable Node node;
    private final @Nullable JsonCursor parent;

    /** A key or a position in the parent. */
    private final Object step;

    private JsonCursor(@Nullable Node node, @Nullable JsonCursor parent, Object step) {
        this.node = node instanceof Node.Null ? null : node;
        this.parent = parent;
        this.step = step;
    }

    public static JsonCursor parse(String text, String file) {
        return of(Json.parse(text, file));
    }

    public static JsonCursor of(Node root) {
        return new JsonCursor(root, null, "");
    }

    public boolean isPresent() {
        return node != null;
    }

    /** Itself, unless it is absent. */
    public JsonCursor required() {
        if (node == null) {
            throw fail("this is missing");
        }
        return this;
    }

    public JsonCursor get(String key) {
        Node.Entry entry = node == null
                ? null
                : as(Node.Mapping.class, "an object").byKey().get(key);
        return new JsonCursor(entry == null ? null : entry.value(), this, key);
    }

    public JsonCursor at(int position) {
        List<Node> nodes = nodes();
        return new JsonCursor(position < nodes.size() ? nodes.get(position) : null, this, position);
    }

    /** An absent list is empty. */
    public int size() {
        return nodes().size();
    }

    public List<JsonCursor> elements() {
        List<JsonCursor> elements = new ArrayList<>(size());
        for (int i = 0; i < size(); i++) {
            elements.add(at(i));
        }
        return elements;
    }

    public String text(String absent) {
        return node == null ? absent : as(Node.Text.class, "text").value();
    }

    public boolean flag(boolean absent) {
        return node == null ? absent : as(Node.Bool.class, "true or false").value();
    }

    /** Always finite. */
    public float number(float absent) {
        float value = node == null ? absent : Float.parseFloat(spelling());
        if (!Float.isFinite(value)) {
            throw fail("this number is too large");
        }
        return value;
    }

    /** A list of as many numbers as the default has. */
    public float[] numbers(float... absent) {
        if (node == null) {
            return absent;
        }
        if (size() != absent.length) {
            throw fail("expected " + absent.length + " numbers, found " + size());
        }
        float[] numbers = new float[absent.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = at(i).required().number(0);
        }
        return numbers;
    }

    public int integer(int absent) {
        double value = node == null ? absent : Double.parseDouble(spelling());
        if (value != (int) value) {
            throw fail("expected a whole number of at most 2147483647, found " + spelling());
        }
        return (int) value;
    }

    /** A whole number that is not negative. */
    public int count(int absent) {
        int value = integer(absent);
        if (value < 0) {
            throw fail("expected 0 or more, found " + value);
        }
        return value;
    }

    /** This number, which must be a position in a list. */
    public int indexInto(JsonCursor list) {
        int index = required().count(0);
        if (index >= list.size()) {
            throw fail("there is no " + list.path() + "[" + index + "]: the file has " + list.size());
        }
        return index;
    }

    /** The element of a list that this number names. */
    public JsonCursor elementOf(JsonCursor list) {
        return list.at(indexInto(list));
    }

    /** Its own, or that of the nearest value around it. */
    public @Nullable Location location() {
        return node != null ? node.location() : parent != null ? parent.location() : null;
    }

    /** Puts a problem here. */
    public Problem place(Problem problem) {
        return problem.at(location()).in(path());
    }

    public ProblemException fail(String cause) {
        return fail(cause, "");
    }

    public ProblemException fail(String cause, String fix) {
        return new ProblemException(place(Problem.error(cause).withFix(fix)));
    }

    private String path() {
        String before = parent == null ? "" : parent.path();
        return step instanceof Integer ? before + "[" + step + "]" : before + (before.isEmpty() ? "" : ".") + step;
    }

    private List<Node> nodes() {
        return node == null ? List.of() : as(Node.Sequence.class, "a list").elements();
    }

    private String spelling() {
        return as(Node.Numeral.class, "a number").spelling();
    }

    private <N extends Node> N as(Class<N> kind, String expected) {
        if (node == null || !kind.isInstance(node)) {
            throw fail("expected " + expected + ", found " + (node == null ? "nothing" : node.description()));
        }
        return kind.cast(node);
    }
}
