package dev.keel.inspector;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.Disabled;
import dev.keel.reflect.Kind;
import dev.keel.reflect.Metadata;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import dev.keel.scene.Provenance;
import dev.keel.scene.ScenePaths;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the inspector asks of a world's types, kept until they change. */
final class Catalog {
    private final Map<Class<?>, List<Type<?>>> subtypes = new HashMap<>();
    private final Signal.Listener<TypeRegistry.Change> forget = change -> subtypes.clear();
    private TypeRegistry types = new TypeRegistry();

    void use(TypeRegistry registry) {
        if (!registry.equals(types)) {
            types.changed().disconnect(forget);
            types = registry;
            types.changed().connect(forget);
            subtypes.clear();
        }
    }

    /** The types of which a value of this class can be made, by name. */
    List<Type<?>> creatable(Class<?> base) {
        return subtypes.computeIfAbsent(
                base,
                unused -> Stream.<Type<?>>concat(Type.find(base).stream(), types.subtypesOf(base).stream())
                        .filter(type -> !type.isAbstract() && !type.javaClass().isEnum())
                        .distinct()
                        .sorted(Comparator.comparing(Type::name))
                        .toList());
    }

    /** Those that an object can be given. */
    Stream<Type<?>> parts() {
        return creatable(Object.class).stream().filter(type -> ScenePaths.isPartOrBase(type) && !isBookkeeping(type));
    }

    /** Keel keeps these itself. */
    static boolean isBookkeeping(Type<?> type) {
        return type.javaClass() == Provenance.class || type.javaClass() == Disabled.class;
    }

    /** A scene can hold any type as a singleton. Those that are meant for it are no parts, and are in no other type. */
    Stream<Type<?>> singletons() {
        Set<Class<?>> held = types.types().stream()
                .flatMap(type -> type.properties().stream())
                .flatMap(property -> classesIn(property.valueType()))
                .collect(Collectors.toSet());
        return creatable(Object.class).stream()
                .filter(type -> !ScenePaths.isPartOrBase(type)
                        && !type.isTuple()
                        && !type.javaClass().isRecord())
                .filter(type -> held.stream().noneMatch(each -> each.isAssignableFrom(type.javaClass())));
    }

    private static Stream<Class<?>> classesIn(ValueType type) {
        return Stream.concat(
                Stream.of(type.javaClass()), type.contents().stream().flatMap(Catalog::classesIn));
    }

    /** Whether the user must give a value of this type, since none suggests itself. */
    static boolean hasNoDefault(ValueType type) {
        return type.kind() == Kind.LEAF || (type.kind() == Kind.REFERENCE && type.javaClass() != Signal.class);
    }

    /** What a new element, or a value that was null, starts as. */
    Object fresh(ValueType type, Metadata metadata) {
        return requireNonNull(
                switch (type.kind()) {
                    case BOOLEAN -> false;
                    case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE ->
                        type.convert(Math.max(metadata.min(), Math.min(0, metadata.max())));
                    case CHAR -> 'a';
                    case STRING -> "";
                    case ENUM -> type.javaClass().getEnumConstants()[0];
                    case ARRAY, LIST, SET -> type.containerOf(List.of());
                    case MAP -> new LinkedHashMap<>();
                    case OPTIONAL -> Optional.empty();
                    case STRUCT -> type.type().create();
                    case SLOT ->
                        creatable(type.javaClass()).stream()
                                .findFirst()
                                .orElseThrow(() -> new PathException("no reflected class is a " + type))
                                .create();
                    case LEAF, REFERENCE -> new Signal<>();
                });
    }

    /** A value that is not among the keys of a map, or the elements of a set. */
    Object unused(ValueType type, Collection<?> taken) {
        Stream<?> candidates = switch (type.kind()) {
            case BOOLEAN -> Stream.of(false, true);
            case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE ->
                IntStream.rangeClosed(0, taken.size()).mapToObj(type::convert);
            case CHAR -> IntStream.rangeClosed(0, taken.size()).mapToObj(i -> (char) ('a' + i));
            case STRING -> IntStream.rangeClosed(0, taken.size()).mapToObj(i -> i == 0 ? "new" : "new " + (i + 1));
            case ENUM -> Arrays.stream(type.javaClass().getEnumConstants());
            default -> Stream.of(fresh(type, Metadata.NONE));
        };
        return candidates
                .filter(candidate -> !taken.contains(candidate))
                .findFirst()
                .orElseThrow(() -> new PathException("each value that could be added is there already"));
    }
}
