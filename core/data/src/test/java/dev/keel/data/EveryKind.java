package dev.keel.data;

import dev.keel.reflect.Expose;
import dev.keel.reflect.Kind;
import dev.keel.reflect.Leaf;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Property;
import dev.keel.reflect.Reference;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import dev.keel.reflect.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A value with a property of every kind, containers inside containers, and itself inside itself. */
@Reflect
final class EveryKind {
    enum Suit {
        HEARTS,
        SPADES
    }

    @Reference
    record Ticket(int number) {}

    @Reflect(tuple = true)
    record Cell(int column, float height) {}

    @Reflect
    sealed interface Move permits Pass, Raise {}

    record Pass() implements Move {}

    static final class Raise implements Move {
        List<Move> replies = new ArrayList<>();
    }

    static final References TICKETS = new References() {
        @Override
        public Object resolve(Class<?> kind, String text, Consumer<Problem> problems) {
            return new Ticket(Integer.parseInt(text));
        }

        @Override
        public Optional<String> nameOf(Object reference) {
            return Optional.of(String.valueOf(((Ticket) reference).number()));
        }
    };

    boolean flag;
    byte tiny;
    short small;
    int whole;
    long large;
    float single;
    double real;
    char letter;
    String text = "";
    Integer boxed;
    Suit suit = Suit.HEARTS;
    UUID id;
    Ticket ticket;
    Cell cell = new Cell(0, 0);
    Move move;
    long[][] grid = {};
    List<Map<String, Cell>> layers = List.of();
    Set<Move> moves = Set.of();
    Map<Suit, Optional<String>> notes = Map.of();
    Map<Cell, Ticket> seats = Map.of();
    Map<Long, Set<Character>> letters = Map.of();
    Optional<EveryKind> inner = Optional.empty();
    private transient String behindPair = "";

    @Leaf
    static UUID parseId(String text) {
        return UUID.fromString(text);
    }

    @Expose
    String getPaired() {
        return behindPair;
    }

    void setPaired(String paired) {
        behindPair = paired;
    }

    /** A value of any type. Few choices, so that two values often agree in places. */
    static Object any(ValueType type, Random random, int depth) {
        if (type.isNullable() && random.nextInt(4) == 0) {
            return null;
        }
        int size = depth > 4 ? 0 : random.nextInt(3);
        return switch (type.kind()) {
            case BOOLEAN -> random.nextBoolean();
            case BYTE, SHORT, INT -> type.convert(pick(random, -128, 0, 127));
            case LONG -> pick(random, Long.MIN_VALUE, 0L, Long.MAX_VALUE - 1);
            case FLOAT -> pick(random, -0f, 0f, 0.1f, Float.MIN_VALUE, Float.MAX_VALUE);
            case DOUBLE -> pick(random, -0d, 1e22, Double.MIN_VALUE, random.nextGaussian());
            case CHAR -> pick(random, '"', '\0', ' ', '中');
            case STRING -> pick(random, "", "null", "\"a\"", "two\nlines", " 😀 ", "a.b[\\]", "12");
            case ENUM -> pick(random, (Object[]) type.javaClass().getEnumConstants());
            case LEAF -> new UUID(0, random.nextInt(2));
            case REFERENCE -> new Ticket(random.nextInt(3));
            case OPTIONAL -> size == 0 ? Optional.empty() : Optional.of(any(type.element(), random, depth + 2));
            case ARRAY, LIST, SET -> {
                Stream<Object> elements = Stream.generate(() -> any(type.element(), random, depth + 1))
                        .limit(size);
                // Equal sets get one order, since AssertJ compares them in order.
                Comparator<Object> byText = Comparator.comparing(element -> Values.toString(element, type.element()));
                yield type.containerOf((type.kind() == Kind.SET ? elements.sorted(byText) : elements).toList());
            }
            case MAP -> {
                Map<Object, Object> map = new LinkedHashMap<>();
                IntStream.range(0, size)
                        .forEach(i ->
                                map.put(any(type.key(), random, depth + 1), any(type.element(), random, depth + 1)));
                yield map;
            }
            case SLOT ->
                any((random.nextBoolean() ? Type.of(Pass.class) : Type.of(Raise.class)).valueType(), random, depth);
            case STRUCT -> {
                Map<Property, Object> values = new HashMap<>();
                type.type()
                        .properties()
                        .forEach(property -> values.put(property, any(property.valueType(), random, depth + 1)));
                yield type.type().create(values);
            }
        };
    }

    @SafeVarargs
    private static <T> T pick(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
