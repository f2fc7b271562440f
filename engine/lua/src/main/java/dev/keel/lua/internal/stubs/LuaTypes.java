package dev.keel.lua.internal.stubs;

import static java.util.stream.Collectors.joining;

import dev.keel.ecs.Clock;
import dev.keel.ecs.Entity;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import dev.keel.scene.Asset;
import dev.keel.scene.Provenance;
import dev.keel.scene.ScenePaths;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Names Java's types as a script meets them, and remembers which classes those names call for. */
final class LuaTypes {
    static final String OBJECT = "GameObject";

    /** These are declared in api.lua. */
    private static final Map<Class<?>, String> BUILT_IN = Map.of(
            Vector2f.class, "vec2",
            Vector3f.class, "vec3",
            Vector4f.class, "vec4",
            Quaternionf.class, "quat",
            Entity.class, OBJECT,
            Clock.class, "GameClock",
            Asset.class, "string");

    /** The class of each sort of signal, and what it carries. */
    final Map<String, String> signals = new LinkedHashMap<>();

    /** Each type joins this when it is first named. */
    final Queue<Type<?>> undeclared = new ArrayDeque<>();

    private final TypeRegistry types;
    private final Set<Type<?>> named = new HashSet<>();

    LuaTypes(TypeRegistry types) {
        this.types = types;
    }

    /** Whether an object can be asked for it. */
    static boolean isPart(Type<?> type) {
        return ScenePaths.isPartOrBase(type) && isOffered(type);
    }

    /** Keel's bookkeeping can be reached too, but is only in the way. */
    static boolean isOffered(Type<?> type) {
        String name = type.qualifiedName();
        boolean hidden = name.contains(".internal.")
                || !(type.isComponent() || Modifier.isPublic(type.javaClass().getModifiers()));
        return type.javaClass() != Provenance.class && !(hidden && name.startsWith("dev.keel."));
    }

    /** The name by which a script asks an object for a part. */
    String partName(Type<?> type) {
        return types.isFoundBy(type.name(), type, LuaTypes::isPart) ? type.name() : type.qualifiedName();
    }

    /** The name of its class, or of an enum's alias. */
    String nameOf(Type<?> type) {
        String builtIn = BUILT_IN.get(type.javaClass());
        if (builtIn != null) {
            return builtIn;
        } else if (named.add(type)) {
            undeclared.add(type);
        }
        // A part comes first, since `add` and `each` take their result's class from the name that they are given.
        boolean simple = isPart(type)
                ? partName(type).equals(type.name())
                : types.isFoundBy(type.name(), type, any -> true)
                        && types.types().stream()
                                .noneMatch(other -> other.name().equals(type.name()) && isPart(other));
        return simple ? type.name() : type.qualifiedName();
    }

    String of(ValueType type) {
        String present = switch (type.kind()) {
            case BOOLEAN -> "boolean";
            case BYTE, SHORT, INT, LONG -> "integer";
            case FLOAT, DOUBLE -> "number";
            case CHAR, STRING, LEAF -> "string";
            case ENUM -> Type.find(type.javaClass()).map(this::nameOf).orElseGet(() -> choicesOf(type));
            case STRUCT -> nameOf(type.type());
            case SLOT ->
                Stream.concat(Stream.of(type.type()), types.subtypesOf(type.javaClass()).stream())
                        .map(this::nameOf)
                        .distinct()
                        .collect(joining("|"));
            case ARRAY, LIST, SET -> grouped(of(type.element())) + "[]";
            case MAP -> "table<" + of(type.key()) + ", " + of(type.element()) + ">";
            case OPTIONAL -> of(type.element().orNull());
            case REFERENCE -> ofReference(type);
        };
        return type.isNullable() && !present.endsWith("|nil") ? present + "|nil" : present;
    }

    private static String choicesOf(ValueType unreflectedEnum) {
        return Stream.of(unreflectedEnum.javaClass().getEnumConstants())
                .map(constant -> StubText.quote(((Enum<?>) constant).name()))
                .reduce((a, b) -> a + "|" + b)
                .orElse("string");
    }

    private static String grouped(String luaType) {
        return luaType.contains("|") ? "(" + luaType + ")" : luaType;
    }

    private String ofReference(ValueType type) {
        if (type.javaClass() == Signal.class) {
            return carriedBy(type).map(this::signalOf).orElse("keel.Signal");
        }
        return BUILT_IN.getOrDefault(
                type.javaClass(), Type.find(type.javaClass()).map(this::nameOf).orElse("any"));
    }

    Optional<String> carriedBy(ValueType signal) {
        return signal.contents().stream().findFirst().map(this::of);
    }

    /** The server does not pass a class's type argument on to the parameter of a listener. */
    private String signalOf(String carried) {
        String name = "keel.Signal." + carried.replace("[]", "_list").replaceAll("[^\\p{L}\\p{N}_.]+", "_");
        signals.put(name, carried);
        return name;
    }
}
