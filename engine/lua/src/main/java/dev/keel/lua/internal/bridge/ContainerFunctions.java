package dev.keel.lua.internal.bridge;

import static dev.keel.lua.internal.bridge.MemberFunctions.KEY;
import static dev.keel.lua.internal.bridge.MemberFunctions.VALUE;

import dev.keel.reflect.Kind;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Step;
import dev.keel.reflect.ValueType;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The Java half of {@code containers.lua}: lists, arrays and sets, which Lua counts from 1, and maps. */
final class ContainerFunctions {
    private final Bridge bridge;
    private final LuaState lua;

    ContainerFunctions(Bridge bridge) {
        this.bridge = bridge;
        lua = bridge.lua;
        lua.define("size", () -> lua.push(sizeOf(bridge.place().present(bridge.handle()))));
        lua.define("element", this::element);
        lua.define("set_element", this::setElement);
        lua.define("insert", () -> insert(bridge.place(), bridge.handle(), position(), lua.value(VALUE)));
        lua.define("remove", this::remove);
        lua.define(
                "keys",
                () -> bridge.toLua().push(mapAt(bridge.place(), bridge.handle()).keySet(), null));
        lua.define("entry", this::entry);
        lua.define("set_entry", this::setEntry);
    }

    private static int sizeOf(Object container) {
        if (container instanceof Map<?, ?> map) {
            return map.size();
        }
        return container instanceof Collection<?> items ? items.size() : Array.getLength(container);
    }

    /** The key, counted from 0. */
    private long position() {
        Object key = lua.value(KEY);
        if (key instanceof Number number && number.doubleValue() == Math.rint(number.doubleValue())) {
            return Math.max(number.longValue(), 0) - 1;
        }
        String found = key instanceof String name ? "'" + name + "'" : LuaValue.describe(key);
        throw new PathException(Problem.error(bridge.place() + " is a list, which has no " + found)
                .withFix("use a position from 1, #, ipairs, table.insert or table.remove"));
    }

    private void element() {
        Place list = bridge.place();
        long handle = bridge.handle();
        long position = position();
        ValueType element = list.type().element();
        if (list.type().kind() == Kind.SET || !isViewed(element)) {
            bridge.toLua().push(Place.elementOf(list.present(handle), list.type(), position), element);
        } else {
            bridge.toLua().pushAt(list.item(new Step.Index(position)), handle);
        }
    }

    private static boolean isViewed(ValueType type) {
        return ViewKind.of(type.kind() == Kind.OPTIONAL ? type.element() : type) != null;
    }

    private void setElement() {
        Place list = bridge.place();
        long handle = bridge.handle();
        long position = position();
        Object value = lua.value(VALUE);
        int size = sizeOf(list.present(handle));
        if (value == null && position >= size - 1) {
            if (position == size - 1 && size > 0) {
                splice(list, handle, position, 1, List.of());
            }
        } else if (position < 0 || position >= size) {
            insert(list, handle, position, value);
        } else if (list.type().kind() == Kind.SET) {
            splice(list, handle, position, 1, converted(list, value));
        } else {
            // An element is replaced whole, as it would be in a table.
            list.item(new Step.Index(position))
                    .write(handle, converted(list, value).get(0));
        }
    }

    private List<@Nullable Object> converted(Place container, @Nullable Object value) {
        List<@Nullable Object> one = new ArrayList<>();
        one.add(FromLua.<@Nullable Object>inside(
                container, () -> bridge.fromLua.convert(value, container.type().element(), null)));
        return one;
    }

    private void insert(Place list, long handle, long position, @Nullable Object value) {
        splice(list, handle, position, 0, converted(list, value));
    }

    private void remove() {
        Place list = bridge.place();
        long handle = bridge.handle();
        long position = position();
        Object removed = Place.elementOf(list.present(handle), list.type(), position);
        splice(list, handle, position, 1, List.of());
        bridge.toLua().pushCopy(removed, list.type().element());
    }

    private static void splice(Place list, long handle, long position, int removed, List<?> added) {
        List<@Nullable Object> elements = new ArrayList<>(list.type().elementsOf(list.present(handle)));
        if (position < 0 || position + removed > elements.size()) {
            throw new PathException(
                    "%s has %d elements, so there is no position %d".formatted(list, elements.size(), position + 1));
        }
        elements.subList((int) position, (int) position + removed).clear();
        elements.addAll((int) position, added);
        list.write(handle, elements);
    }

    private static Map<?, ?> mapAt(Place place, long handle) {
        return (Map<?, ?>) place.present(handle);
    }

    private @Nullable Object key(Place map) {
        return FromLua.<@Nullable Object>inside(
                map, () -> bridge.fromLua.convert(lua.value(KEY), map.type().key(), null));
    }

    private void entry() {
        Place map = bridge.place();
        long handle = bridge.handle();
        Object key = key(map);
        Object value = key == null ? null : mapAt(map, handle).get(key);
        Object given = lua.value(KEY);
        Step step = given instanceof Long number
                ? new Step.Index(number)
                : given instanceof String text && map.type().key().kind() != Kind.REFERENCE ? new Step.Key(text) : null;
        if (value != null && step != null && isViewed(map.type().element())) {
            bridge.toLua().pushAt(map.item(step), handle);
        } else {
            bridge.toLua().push(value, map.type().element());
        }
    }

    private void setEntry() {
        Place map = bridge.place();
        long handle = bridge.handle();
        Object value = lua.value(VALUE);
        Map<@Nullable Object, @Nullable Object> changed = new LinkedHashMap<>(mapAt(map, handle));
        if (value == null) {
            changed.remove(key(map));
        } else {
            changed.put(key(map), converted(map, value).get(0));
        }
        map.write(handle, changed);
    }
}
