package dev.keel.lua.internal.bridge;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Clock;
import dev.keel.ecs.Entity;
import dev.keel.reflect.Kind;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Property;
import dev.keel.reflect.Reference;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import dev.keel.reflect.Values;
import dev.keel.scene.Asset;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Pushes Java's values: what is in a place as a live view, and anything else as plain Lua data. */
final class ToLua {
    private final LuaState lua;
    private final Handles handles;
    private final Places places;
    private final LuaState.Function makeObject;
    private final LuaState.Function makePart;
    private final LuaState.Function makeView;
    private final LuaState.Function makeLentView;
    private final LuaState.Function makeVector;

    ToLua(LuaState lua, Handles handles, Places places) {
        this.lua = lua;
        this.handles = handles;
        this.places = places;
        makeObject = lua.function("objects", "of");
        makePart = lua.function("objects", "part_of");
        makeView = lua.function("proxies", "new");
        makeLentView = lua.function("proxies", "lend");
        makeVector = lua.function("vectors", "new");
    }

    /** Pushes what is in a place. */
    void pushAt(Place place, long handle) {
        Kind kind = place.declared.kind();
        if (place.lasting && !place.mayBeUnset() && (kind.isNumber() || kind == Kind.BOOLEAN)) {
            if (kind == Kind.BOOLEAN) {
                lua.push(place.readBoolean(handle));
            } else if (kind.isWholeNumber()) {
                lua.push(place.readLong(handle));
            } else {
                lua.push(place.readDouble(handle));
            }
            return;
        }
        Object value = place.read(handle);
        if (value != null && isViewed(place)) {
            pushView(place, handle);
        } else {
            push(value, place.type());
        }
    }

    /** A write to what a getter has computed would reach nothing. */
    static boolean isViewed(Place place) {
        return ViewKind.of(place.type()) != null && (place.property == null || !place.property.isComputed());
    }

    void pushView(Place place, long handle) {
        lua.pushFunction(place.lasting ? makeView : makeLentView);
        lua.push(requireNonNull(ViewKind.of(place.type())).number);
        lua.push(handle);
        if (place.lasting) {
            lua.push(places.idOf(place));
            lua.invoke(3);
        } else {
            lua.invoke(2);
            places.lend(lua.integer(-1), place);
            lua.setTop(lua.top() - 1);
        }
    }

    void pushObject(Entity entity) {
        lua.pushFunction(makeObject);
        lua.push(handles.of(entity));
        lua.invoke(1);
    }

    /** Pushes a value that is in no place. One that has methods stays in Java, behind a view. */
    void push(@Nullable Object value, @Nullable ValueType declared) {
        push(value, declared, false, 0);
    }

    /** As {@link #push}, but only references stay in Java. */
    void pushCopy(@Nullable Object value, ValueType declared) {
        push(value, declared, true, 0);
    }

    private void push(@Nullable Object value, @Nullable ValueType declared, boolean copy, int depth) {
        if (depth > Values.MAX_DEPTH) {
            throw new PathException("this value holds itself");
        }
        ValueType inner = declared == null || declared.contents().isEmpty() || declared.kind() == Kind.REFERENCE
                ? null
                : declared.element();
        if (value == null
                || value instanceof Boolean
                || value instanceof Number
                || value instanceof String
                || value instanceof Character
                || value instanceof Enum<?>) {
            lua.pushPlain(value);
        } else if (value instanceof Optional<?> optional) {
            push(optional.orElse(null), inner, copy, depth);
        } else if (value instanceof Collection<?> items) {
            pushList(items, inner, copy, depth);
        } else if (value.getClass().isArray()) {
            pushList(elementsOf(value), inner, copy, depth);
        } else if (value instanceof Map<?, ?> map) {
            lua.pushTable(0, map.size());
            map.forEach((key, item) -> {
                push(key, null, copy, depth + 1);
                push(item, inner, copy, depth + 1);
                lua.popEntry();
            });
        } else if ((copy && depth == 0 && value instanceof Behaviour) || !pushReference(value, declared)) {
            pushStructOrLeaf(value, declared, copy, depth);
        }
    }

    private static List<@Nullable Object> elementsOf(Object array) {
        return IntStream.range(0, Array.getLength(array))
                .<@Nullable Object>mapToObj(index -> Array.get(array, index))
                .toList();
    }

    private void pushList(Collection<?> items, @Nullable ValueType element, boolean copy, int depth) {
        lua.pushTable(items.size(), 0);
        int position = 0;
        for (Object item : items) {
            push(item, element, copy, depth + 1);
            lua.popItem(++position);
        }
    }

    private boolean pushReference(Object value, @Nullable ValueType declared) {
        if (value instanceof Entity entity) {
            pushObject(entity);
        } else if (value instanceof Asset asset) {
            lua.push(asset.path());
        } else if (value instanceof Clock clock) {
            hold(GameClock.of(clock), Type.of(GameClock.class).valueType());
        } else if (value instanceof Signal<?>) {
            hold(
                    value,
                    declared != null && declared.javaClass() == Signal.class ? declared : ValueType.of(Signal.class));
        } else if (value instanceof Behaviour behaviour) {
            pushPart(behaviour);
        } else {
            return false;
        }
        return true;
    }

    private void pushPart(Behaviour behaviour) {
        Entity entity;
        try {
            entity = behaviour.entity();
        } catch (IllegalStateException removed) {
            lua.pushNil();
            return;
        }
        lua.pushFunction(makePart);
        lua.push(handles.of(entity));
        lua.push(places.idOf(places.part(Type.ofValue(behaviour))));
        lua.invoke(2);
    }

    private void pushStructOrLeaf(Object value, @Nullable ValueType declared, boolean copy, int depth) {
        Type<?> type = Type.findOfValue(value).orElse(null);
        boolean reference = value.getClass().isAnnotationPresent(Reference.class);
        if (type == null) {
            lua.pushPlain(reference ? null : value.toString());
            return;
        }
        ViewKind kind = ViewKind.ofStruct(type.javaClass());
        if (kind.size > 0) {
            lua.pushFunction(makeVector);
            lua.push(kind.number);
            ViewKind.AXES
                    .subList(0, kind.size)
                    .forEach(axis -> lua.pushPlain(type.property(axis).get(value)));
            lua.invoke(1 + kind.size);
        } else if ((reference && !(value instanceof Behaviour))
                || (!copy && type.methods().stream().anyMatch(method -> !method.isStatic()))) {
            hold(value, type.valueType());
        } else {
            pushStruct(value, type, declared != null && declared.kind() == Kind.SLOT, copy, depth);
        }
    }

    private void pushStruct(Object value, Type<?> type, boolean named, boolean copy, int depth) {
        lua.pushTable(0, type.properties().size());
        if (named) {
            lua.push(FromLua.TYPE_KEY);
            lua.push(type.name());
            lua.popEntry();
        }
        for (Property property : type.properties()) {
            // A copy is data, and can be assigned back or to another object.
            if (!copy || FromLua.isWritable(property)) {
                lua.push(property.name());
                push(property.get(value), property.valueType(), copy, depth + 1);
                lua.popEntry();
            }
        }
    }

    private void hold(Object value, ValueType type) {
        pushView(places.of(new Root.Held(value, type)), Handles.NONE);
    }
}
