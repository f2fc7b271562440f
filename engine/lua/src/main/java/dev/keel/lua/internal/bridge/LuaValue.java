package dev.keel.lua.internal.bridge;

import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** A Lua value that is not nil, a boolean, a number or text, once Java has read it. */
sealed interface LuaValue {
    /**
     * A copy of a plain table. Its keys are sorted, since Lua's own order differs from run to run.
     *
     * @param items the values at 1, 2, 3 and so on
     * @param named those whose keys are text
     * @param numbered those at other whole numbers
     */
    record Table(List<Object> items, SortedMap<String, Object> named, SortedMap<Long, Object> numbered)
            implements LuaValue {}

    /** An object or a view. A script could forge one, so neither number is trusted. */
    record Proxy(long place, long handle) implements LuaValue {}

    /** A value that cannot leave Lua, such as a function. */
    record Opaque(String description) implements LuaValue {}

    /** What a message calls a value that came from Lua. */
    static String describe(@Nullable Object value) {
        if (value instanceof Opaque opaque) {
            return opaque.description();
        } else if (value instanceof Table) {
            return "a table";
        } else if (value instanceof Proxy proxy) {
            return proxy.place() == Places.OBJECT ? "an object" : "a view";
        }
        return value instanceof String ? "text" : value == null ? "nil" : value.toString();
    }
}
