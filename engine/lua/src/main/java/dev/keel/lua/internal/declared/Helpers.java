package dev.keel.lua.internal.declared;

import static dev.keel.lua.internal.declared.Literal.error;

import dev.keel.data.Node;
import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.lua.internal.declared.Literal.Call;
import dev.keel.lua.internal.declared.Literal.Entry;
import dev.keel.lua.internal.declared.Literal.Table;
import dev.keel.reflect.Metadata;
import dev.keel.reflect.Names;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import dev.keel.scene.Asset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** What each helper, such as {@code number(2, {min = 0})}, and each bare value makes of a field. */
final class Helpers {
    private static final List<String> NAMES = List.of(
            "number", "integer", "boolean", "text", "vec2", "vec3", "quat", "entity", "asset", "enum", "list", "map",
            "signal", "struct");

    private final TypeRegistry types;
    private final Defaults defaults;
    private final BiFunction<String, Table, Type<?>> structs;

    /** {@code structs} makes the type of a table of fields, under the given name. */
    Helpers(TypeRegistry types, Defaults defaults, BiFunction<String, Table, Type<?>> structs) {
        this.types = types;
        this.defaults = defaults;
        this.structs = structs;
    }

    /** The name is for the enum or struct that the field may need. */
    Field field(Literal literal, String name) {
        if (literal instanceof Call call) {
            return called(call, name);
        } else if (literal instanceof Table table) {
            if (!table.entries().isEmpty()) {
                Type<?> struct = structs.apply(name, table);
                return new Field(struct.valueType(), struct.create(), Metadata.NONE);
            } else if (table.elements().isEmpty()) {
                throw error(
                        table.at(),
                        "an empty table does not say what it holds",
                        "write list(number()) or map(text()), say");
            }
            return called(new Call("list", List.of(table.elements().get(0), table), table.at()), name);
        }
        Node value = ((Literal.Plain) literal).value();
        if (value instanceof Node.Null) {
            throw error(
                    literal.at(), "nil does not say what the field holds", "write entity(), asset() or text(), say");
        }
        String helper = value instanceof Node.Text ? "text" : value instanceof Node.Bool ? "boolean" : "number";
        return called(new Call(helper, List.of(literal), literal.at()), name);
    }

    private Field called(Call call, String name) {
        if (!NAMES.contains(call.function())) {
            String fix = Names.nearest(call.function(), NAMES)
                    .map(Names::didYouMean)
                    .orElse("write the value out, or use one of " + String.join(", ", NAMES));
            throw error(call.at(), "'" + call.function() + "' cannot be called in a declaration", fix);
        }
        List<Literal> given = new ArrayList<>(call.arguments());
        List<Entry> options = hasOptions(call) ? ((Table) given.remove(given.size() - 1)).entries() : List.of();
        Metadata metadata = Options.read(
                options,
                switch (call.function()) {
                    case "number", "integer" -> Options.OF_NUMBER;
                    case "enum" -> Options.OF_ENUM;
                    default -> Options.OF_FIELD;
                });
        Field field = switch (call.function()) {
            case "number" -> filled(ValueType.of(double.class), zeroWithin(metadata), given);
            case "integer" -> filled(ValueType.of(long.class), wholeZeroWithin(metadata), given);
            case "boolean" -> filled(ValueType.of(boolean.class), false, given);
            case "text" -> filled(ValueType.of(String.class), "", given);
            case "asset" -> filled(ValueType.of(Asset.class).orNull(), null, given);
            case "entity" -> filled(ValueType.of(Entity.class).orNull(), null, given);
            case "vec2" -> tuple(new Vector2f(), given, call);
            case "vec3" -> tuple(new Vector3f(), given, call);
            case "quat" -> tuple(new Quaternionf(), given, call);
            case "enum" -> choice(given, options, name, call);
            case "list" -> filled(ValueType.of(List.class, content(given, name, call)), new ArrayList<>(), rest(given));
            case "map" -> {
                ValueType type = ValueType.of(Map.class, ValueType.of(String.class), content(given, name, call));
                yield filled(type, new LinkedHashMap<>(), rest(given));
            }
            case "signal" -> signal(given, name, call);
            default -> struct(given, call);
        };
        return new Field(field.type(), field.initial(), metadata);
    }

    /** Where a table could also be the default, it is taken for the options if each of its keys is one. */
    private static boolean hasOptions(Call call) {
        int count = call.arguments().size();
        if (count == 0
                || !(call.arguments().get(count - 1) instanceof Table last)
                || !last.elements().isEmpty()) {
            return false;
        }
        boolean onlyOptions = last.entries().stream().allMatch(entry -> Options.OF_FIELD.contains(entry.key()));
        return switch (call.function()) {
            case "list" -> count > 1;
            case "signal" -> count > 1 || onlyOptions;
            case "map", "struct" -> count > 2 || (count == 2 && onlyOptions);
            default -> true;
        };
    }

    private static double zeroWithin(Metadata range) {
        return Math.max(range.min(), Math.min(range.max(), 0));
    }

    private static long wholeZeroWithin(Metadata range) {
        double zero = zeroWithin(range);
        return (long) (zero > 0 ? Math.ceil(zero) : Math.floor(zero));
    }

    private Field filled(ValueType type, @Nullable Object base, List<Literal> given) {
        if (given.size() > 1) {
            throw given.get(1)
                    .mismatch("a table of options or ')'", "give one default, then options such as { state = true }");
        }
        return new Field(type, given.isEmpty() ? base : defaults.read(given.get(0), type, base), Metadata.NONE);
    }

    private Field tuple(Object zero, List<Literal> given, Call call) {
        Type<?> type = Type.ofValue(zero);
        int size = type.properties().size();
        if (!given.isEmpty() && given.size() != size) {
            throw error(
                    call.at(),
                    call.function() + " takes " + size + " numbers, not " + given.size(),
                    "give all of them, or none");
        }
        return filled(
                type.valueType(), zero, given.isEmpty() ? given : List.of(new Table(given, List.of(), call.at())));
    }

    private Field choice(List<Literal> given, List<Entry> options, String name, Call call) {
        List<Literal> choices = given.size() == 1 && given.get(0) instanceof Table table ? table.elements() : given;
        if (choices.isEmpty()) {
            throw error(call.at(), "an enum needs its choices", "write it like enum(\"slide\", \"swing\")");
        }
        Type<?> type = Type.defineEnum(name, choices.stream().map(Options::text).toList());
        List<Literal> chosen = options.stream()
                .filter(option -> option.key().equals(Options.DEFAULT))
                .map(Entry::value)
                .toList();
        return filled(type.valueType(), type.constants().get(0).value(), chosen);
    }

    private Field signal(List<Literal> given, String name, Call call) {
        if (given.size() > 1) {
            throw error(
                    given.get(1).at(),
                    "a signal carries one value",
                    "make it a table, as in signal({ by = entity(), points = 0 })");
        }
        ValueType type =
                given.isEmpty() ? ValueType.of(Signal.class) : ValueType.of(Signal.class, content(given, name, call));
        return new Field(type, new Signal<>(), Metadata.NONE);
    }

    private Field struct(List<Literal> given, Call call) {
        if (given.isEmpty()) {
            throw error(
                    call.at(), "a struct needs the name of a Java type", "write it like struct(\"Color\", { r = 1 })");
        }
        Type<?> type = types.get(Options.text(given.get(0)));
        if (Behaviour.class.isAssignableFrom(type.javaClass())) {
            throw error(
                    given.get(0).at(),
                    type + " is a behaviour, which belongs to its object",
                    "refer to that object with entity()");
        }
        ValueType held = ValueType.of(type.javaClass());
        return switch (held.kind()) {
            case ENUM ->
                filled(
                        held,
                        type.constants().isEmpty()
                                ? null
                                : type.constants().get(0).value(),
                        rest(given));
            case STRUCT -> filled(held, type.isAbstract() ? null : type.create(), rest(given));
            default -> filled(held.orNull(), null, rest(given));
        };
    }

    /** What a list, a map or a signal holds, as Java would declare it. */
    private ValueType content(List<Literal> given, String name, Call call) {
        String example = "write it like " + call.function() + "(number())";
        if (given.isEmpty()) {
            throw error(call.at(), "a " + call.function() + " must say what it holds", example);
        }
        Literal first = given.get(0);
        if (first instanceof Table table && table.entries().isEmpty()) {
            throw first.mismatch(
                    "what the " + call.function() + " holds", example + ", and put any default after number()");
        }
        Field content = field(first, name);
        Class<?> javaClass = content.type().javaClass();
        if (!content.metadata().equals(Metadata.NONE)) {
            throw error(
                    first.at(),
                    "options belong to a field, not to what it holds",
                    "move them to the " + call.function());
        } else if (javaClass == Signal.class) {
            throw error(
                    first.at(), "a " + call.function() + " cannot hold signals", "make each signal a field of its own");
        }
        return javaClass.isPrimitive() && content.initial() != null
                ? ValueType.of(content.initial().getClass())
                : ValueType.of(javaClass, content.type().contents().toArray(ValueType[]::new));
    }

    private static List<Literal> rest(List<Literal> given) {
        return given.subList(1, given.size());
    }
}
