package dev.keel.lua.internal.bridge;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.reflect.Kind;
import dev.keel.reflect.Names;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Property;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import dev.keel.reflect.Values;
import dev.keel.scene.Asset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.joml.Quaternionf;
import org.jspecify.annotations.Nullable;

/** Turns what a script gave into a value of a reflected type. It changes nothing, so a refused write loses nothing. */
final class FromLua {
    /** The key that names a slot's type, as in a scene. */
    static final String TYPE_KEY = "$type";

    private static final List<List<String>> TUPLE_NAMES = List.of(ViewKind.AXES, List.of("r", "g", "b", "a"));

    private final Handles handles;
    private final Places places;

    FromLua(Handles handles, Places places) {
        this.handles = handles;
        this.places = places;
    }

    static boolean isWritable(Property property) {
        return !property.isComputed()
                && !property.metadata().isReadOnly()
                && property.valueType().javaClass() != Signal.class;
    }

    /** Converts a value. A table changes only the fields that it names of the struct that is {@code there}. */
    @Nullable
    Object convert(@Nullable Object value, ValueType type, @Nullable Object there) {
        if (type.kind() == Kind.OPTIONAL) {
            Object content = there instanceof Optional<?> optional ? optional.orElse(null) : there;
            return Optional.ofNullable(value == null ? null : convert(value, type.element(), content));
        } else if (value instanceof LuaValue.Proxy proxy) {
            return fromView(proxy, type, there);
        } else if (value instanceof LuaValue.Table table) {
            return fromTable(table, type, there);
        } else if (value instanceof String path && type.javaClass() == Asset.class) {
            return new Asset(path);
        } else if (value instanceof LuaValue || (value == null && !type.isNullable())) {
            throw mismatch(type, value);
        } else if (value instanceof Number && isVector(type)) {
            throw mismatch(type, value);
        }
        return type.convert(value);
    }

    private @Nullable Object fromView(LuaValue.Proxy proxy, ValueType type, @Nullable Object there) {
        if (proxy.place() == Places.OBJECT) {
            return fromObject(proxy, type);
        }
        Place place = places.get(proxy.place());
        Object value = place.present(proxy.handle());
        if (value instanceof GameClock clock) {
            return type.convert(clock.clock);
        } else if (type.javaClass() == Entity.class || value instanceof GameWorld) {
            throw new PathException("expected " + expectation(type) + ", found " + place);
        } else if (type.kind() == Kind.REFERENCE || place.type().kind() == Kind.REFERENCE) {
            return type.convert(value);
        } else if (value instanceof Behaviour || !type.javaClass().isInstance(value)) {
            if (place.hasMembers() && place.type().type().isTuple()) {
                return fromTable(asTable(value), type, there);
            } else if (place.hasMembers()) {
                throw new PathException("expected " + expectation(type) + ", found " + Type.ofValue(value));
            }
        }
        return type.convert(Values.copy(value));
    }

    private Object fromObject(LuaValue.Proxy proxy, ValueType type) {
        if (type.javaClass() == Entity.class) {
            return handles.entity(proxy.handle());
        } else if (!Behaviour.class.isAssignableFrom(type.javaClass())) {
            throw mismatch(type, proxy);
        }
        return places.part(Type.of(type.javaClass())).present(proxy.handle());
    }

    private static LuaValue.Table asTable(Object tuple) {
        LuaValue.Table table = new LuaValue.Table(List.of(), new TreeMap<>(), new TreeMap<>());
        Type.ofValue(tuple).properties().forEach(property -> {
            Object value = property.get(tuple);
            if (value != null) {
                table.named().put(property.name(), value);
            }
        });
        return table;
    }

    private Object fromTable(LuaValue.Table table, ValueType type, @Nullable Object there) {
        return switch (type.kind()) {
            case STRUCT, SLOT -> struct(table, type, there);
            case ARRAY, LIST, SET -> sequence(table, type);
            case MAP -> map(table, type);
            default -> throw mismatch(type, table);
        };
    }

    private Object sequence(LuaValue.Table given, ValueType type) {
        LuaValue.Table table = type.element().kind().isNumber() ? inOrder(given) : given;
        if (!table.named().isEmpty() || !table.numbered().isEmpty()) {
            throw new PathException("expected a list with the keys 1, 2, 3 and so on, found the key "
                    + (table.named().isEmpty()
                            ? table.numbered().firstKey()
                            : "'" + table.named().firstKey() + "'"));
        }
        List<@Nullable Object> elements = new ArrayList<>();
        for (Object item : table.items()) {
            elements.add(inside("[" + (elements.size() + 1) + "]", () -> convert(item, type.element(), null)));
        }
        return type.containerOf(elements);
    }

    /** A vector or a colour as the list of its numbers; any other table as it is. */
    private static LuaValue.Table inOrder(LuaValue.Table table) {
        int size = table.named().size();
        if (size < 2 || !table.items().isEmpty()) {
            return table;
        }
        return TUPLE_NAMES.stream()
                .map(names -> names.subList(0, Math.min(size, names.size())))
                .filter(names -> table.named().keySet().equals(Set.copyOf(names)))
                .map(names -> names.stream()
                        .map(name -> requireNonNull(table.named().get(name)))
                        .toList())
                .findFirst()
                .map(items -> new LuaValue.Table(items, new TreeMap<>(), table.numbered()))
                .orElse(table);
    }

    private Object map(LuaValue.Table table, ValueType type) {
        Map<Object, Object> given = new LinkedHashMap<>();
        for (Object item : table.items()) {
            given.put(given.size() + 1L, item);
        }
        given.putAll(table.numbered());
        given.putAll(table.named());
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        given.forEach((key, item) -> map.put(
                convert(key, type.key(), null), inside("[" + key + "]", () -> convert(item, type.element(), null))));
        return map;
    }

    private Object struct(LuaValue.Table table, ValueType declared, @Nullable Object there) {
        Type<?> type = typeOf(table, declared, there);
        Object base = there != null && Type.ofValue(there).equals(type) ? Values.copy(there) : type.create();
        return type.with(base, changes(table, type, base));
    }

    private Type<?> typeOf(LuaValue.Table table, ValueType declared, @Nullable Object there) {
        Type<?> base = declared.type();
        Object name = table.named().get(TYPE_KEY);
        if (name == null && (there != null || !base.isAbstract())) {
            return there != null ? Type.ofValue(there) : base;
        }
        String wanted = name instanceof String text ? text : "";
        return handles.world
                .types()
                .find(wanted, type -> type.isA(base) && !type.isAbstract())
                .orElseThrow(() -> {
                    List<String> names = handles.world.types().subtypesOf(base.javaClass()).stream()
                            .filter(type -> !type.isAbstract())
                            .map(Type::name)
                            .toList();
                    return new PathException(Problem.error("[\"" + TYPE_KEY + "\"] must name a kind of " + base)
                            .withFix(Names.suggest(wanted, names)));
                });
    }

    /** The checked values that a table gives to the properties of {@code base}. */
    Map<Property, @Nullable Object> changes(LuaValue.Table table, Type<?> type, Object base) {
        Map<String, Object> given = new LinkedHashMap<>();
        List<Property> properties = type.properties();
        if (!table.numbered().isEmpty() || table.items().size() > (type.isTuple() ? properties.size() : 0)) {
            throw new PathException(
                    type.isTuple()
                            ? type + " has only " + properties.size() + " values"
                            : "expected a table with the names of " + type + "'s fields, found a list");
        }
        table.items().forEach(item -> given.put(properties.get(given.size()).name(), item));
        given.putAll(table.named());
        given.remove(TYPE_KEY);
        if (type.isTuple()) {
            renameTuple(given, properties);
        }
        if (type.javaClass() == Quaternionf.class && given.size() < properties.size()) {
            throw new PathException(Problem.error("a rotation needs all of x, y, z and w")
                    .withFix("make one with quat.axisAngle or quat.euler"));
        }
        Map<Property, @Nullable Object> changes = new LinkedHashMap<>();
        given.forEach((name, value) -> {
            Property property = type.findProperty(name).orElseThrow(() -> Place.noMember(type, name, List.of()));
            changes.put(property, inside(name, () -> accept(property, value, base)));
        });
        return changes;
    }

    /** A colour goes into a vector, and a vector into a colour or any other tuple, by position. */
    private static void renameTuple(Map<String, Object> given, List<Property> properties) {
        for (List<String> names : TUPLE_NAMES) {
            int size = given.size();
            if (size > 1
                    && size <= Math.min(names.size(), properties.size())
                    && given.keySet().containsAll(names.subList(0, size))
                    && properties.stream().noneMatch(property -> names.contains(property.name()))) {
                for (int i = 0; i < size; i++) {
                    given.put(properties.get(i).name(), given.remove(names.get(i)));
                }
            }
        }
    }

    private @Nullable Object accept(Property property, Object value, Object base) {
        if (!isWritable(property)) {
            throw new PathException("this is read-only");
        }
        Object there = value instanceof LuaValue ? property.get(base) : null;
        return property.accept(convert(value, property.valueType(), there));
    }

    /** Adds a step before the path of what goes wrong. */
    static <T extends @Nullable Object> T inside(Object step, Supplier<T> work) {
        try {
            return work.get();
        } catch (PathException e) {
            String rest = e.problem().path();
            throw new PathException(e.problem().in(step + (rest.isEmpty() || rest.startsWith("[") ? "" : ".") + rest));
        }
    }

    static PathException mismatch(ValueType type, @Nullable Object value) {
        return new PathException("expected " + expectation(type) + ", found " + LuaValue.describe(value));
    }

    private static boolean isVector(ValueType type) {
        return ViewKind.ofStruct(type.javaClass()).size > 0;
    }

    private static String expectation(ValueType type) {
        if (type.javaClass() == Entity.class) {
            return "an object";
        }
        if (isVector(type)) {
            return "a " + ViewKind.ofStruct(type.javaClass()).name().toLowerCase(Locale.ROOT);
        }
        return type.kind() == Kind.STRUCT || type.kind() == Kind.SLOT ? "a " + type.type() : type.expectation();
    }
}
