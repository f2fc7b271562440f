package dev.keel.data;

import dev.keel.reflect.Internal;
import dev.keel.reflect.Location;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Signal;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Any value as one line that a person can type: JSON, except that text, enums, leaves and references need no quotes.
 *
 * <pre>{@code
 * TextForm form = new TextForm(new TypeRegistry(), References.NONE);
 * ValueType numbers = ValueType.of(List.class, ValueType.of(Integer.class));
 * assert form.write(List.of(1, 2), numbers).equals("[1,2]");
 * assert form.read("two words", ValueType.of(String.class)).equals("two words");
 * }</pre>
 */
public final class TextForm {
    private static final String SOURCE = "the value";

    private final TypeRegistry types;
    private final References references;

    /** The types resolve each {@code "$type"}, and the references resolve names of objects and files. */
    public TextForm(TypeRegistry types, References references) {
        this.types = types;
        this.references = references;
    }

    /** Text that {@link #read} turns into an equal value, apart from its {@link dev.keel.reflect.State}. */
    public String write(@Nullable Object value, ValueType type) {
        Node node = new ValueWriter(references).withoutState().write(value, type);
        boolean bare = node instanceof Node.Text text
                && isBare(text.value())
                && text.value().chars().noneMatch(Character::isISOControl);
        return bare ? ((Node.Text) node).value() : Json.compact(node);
    }

    /**
     * A new value from text.
     *
     * @throws ProblemException if anything in it does not fit, or is unknown and would be lost
     */
    public @Nullable Object read(String text, ValueType type) {
        Problems problems = new Problems();
        Object value = new ValueReader(types, references, problems).read(parse(text, type), type, null, "");
        if (!problems.list().isEmpty()) {
            throw new ProblemException(problems.list());
        }
        return value;
    }

    /** The tree that the text stands for, for a {@link ValueReader} to lay over a value. */
    @Internal
    public static Node parse(String text, ValueType type) {
        Node bareWord = new Node.Text(text, Location.of(SOURCE));
        if (isText(type) && isBare(text)) {
            return bareWord;
        }
        try {
            return Json.parse(text, SOURCE);
        } catch (ProblemException e) {
            if (Stream.of("[", "{", "\"").anyMatch(text.strip()::startsWith)) {
                throw e;
            }
            // "Expected a number, found ..." will say more than the parser can.
            return bareWord;
        }
    }

    /** Whether JSON has a value of this type as text. */
    static boolean isText(ValueType type) {
        return switch (type.kind()) {
            case CHAR, STRING, ENUM, LEAF -> true;
            case REFERENCE -> type.javaClass() != Signal.class;
            case OPTIONAL -> isText(type.element());
            default -> false;
        };
    }

    private static boolean isBare(String text) {
        return !text.startsWith("\"") && !text.equals("null");
    }
}
