package dev.keel.lua;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import party.iroiro.luajava.JFunction;
import party.iroiro.luajava.Lua;
import party.iroiro.luajava.lua54.Lua54;

/**
 * A Lua state, or one of its coroutines, and the only user of Lua's stack API.
 *
 * <p>A Lua error outside a protected call kills the JVM. So this class never indexes a value that a script made, runs
 * Lua only in protected calls, and passes only nil, booleans, numbers and strings in either direction.
 */
final class LuaState implements AutoCloseable {
    /** Java code that Lua calls. What it throws becomes a Lua error. */
    interface HostFunction {
        /** Reads its arguments from {@code caller}, the first at 1, and pushes at most one result there. */
        void call(LuaState caller);
    }

    /** A trusted Lua function that Java can call. */
    record Function(int reference) {}

    /** Stands for a value that cannot leave Lua, such as a table. */
    record Opaque(String description) {}

    /** The longest string that leaves Lua, whose memory is not bounded by the Java heap. */
    static final int MAX_STRING_BYTES = 1 << 20;

    private static final String HOST_TABLE = "host";
    private static final int RAISE_ERROR = -1;
    private static final int ALL_RESULTS = -1;

    private final Lua lua;
    private final TextBuffer text;

    private LuaState(Lua lua, TextBuffer text) {
        this.lua = lua;
        this.text = text;
    }

    /** Makes a state. The first call loads the native library, or throws a {@link LinkageError}. */
    static LuaState open() {
        Lua lua = new Lua54();
        for (String library : List.of("coroutine", "debug", "math", "string", "table", "utf8")) {
            lua.openLibrary(library);
        }
        lua.setTop(0);
        lua.newTable();
        lua.setGlobal(HOST_TABLE);
        return new LuaState(lua, new TextBuffer());
    }

    /** Offers trusted Lua a number as {@code host.name}. */
    void define(String name, long value) {
        lua.push(value);
        popIntoHost(name);
    }

    /** Offers trusted Lua a function as {@code host.name}. */
    void define(String name, HostFunction function) {
        JFunction adapter = thread -> (thread == lua ? this : new LuaState(thread, text)).serve(function);
        lua.push(adapter);
        popIntoHost(name);
    }

    private void popIntoHost(String name) {
        lua.getGlobal(HOST_TABLE);
        lua.insert(-2);
        lua.setField(-2, name);
        lua.pop(1);
    }

    private int serve(HostFunction function) {
        int arguments = lua.getTop();
        try {
            function.call(this);
            return lua.getTop() - arguments;
        } catch (RuntimeException e) {
            // Left to LuaJava, the message would lose its emoji.
            push(e.toString());
            return RAISE_ERROR;
        }
    }

    /** Runs trusted source, and keeps the table that it returns as the global {@code name}. */
    void loadModule(String name, String source) {
        lua.load(text.encode(source), "=keel");
        lua.pCall(0, 1);
        lua.setGlobal(name);
    }

    /** Finds a function of a module that has been loaded. */
    Function function(String module, String name) {
        lua.getGlobal(module);
        lua.getField(-1, name);
        Function function = new Function(lua.ref());
        lua.pop(1);
        return function;
    }

    /** Calls a function, and gives its results as {@link #value} does. */
    List<@Nullable Object> call(Function function, Object... arguments) {
        int top = lua.getTop();
        try {
            lua.refGet(function.reference());
            for (Object argument : arguments) {
                pushValue(argument);
            }
            lua.pCall(arguments.length, ALL_RESULTS);
            return valuesFrom(top + 1);
        } finally {
            lua.setTop(top);
        }
    }

    /** Calls a function from an integer to a boolean, without allocating. */
    boolean test(Function function, long argument) {
        lua.refGet(function.reference());
        lua.push(argument);
        lua.pCall(1, 1);
        boolean result = lua.toBoolean(-1);
        lua.pop(1);
        return result;
    }

    boolean isBoolean(int index) {
        return lua.isBoolean(index);
    }

    /** Unlike Lua's own test, this is false for a string of digits. */
    boolean isNumber(int index) {
        return lua.type(index) == Lua.LuaType.NUMBER;
    }

    boolean bool(int index) {
        return lua.toBoolean(index);
    }

    long integer(int index) {
        return lua.toInteger(index);
    }

    double number(int index) {
        return lua.toNumber(index);
    }

    /** Gives null, a Boolean, a Long, a Double, a String or an {@link Opaque}. */
    @Nullable
    Object value(int index) {
        Lua.LuaType type = lua.type(index);
        if (type == Lua.LuaType.NIL || type == Lua.LuaType.NONE) {
            return null;
        } else if (type == Lua.LuaType.BOOLEAN) {
            return bool(index);
        } else if (type == Lua.LuaType.NUMBER) {
            return lua.isInteger(index) ? (Object) integer(index) : (Object) number(index);
        } else if (type == Lua.LuaType.STRING) {
            // JNI's own strings are not quite UTF-8, so text crosses as bytes.
            ByteBuffer bytes = lua.toDirectBuffer(index);
            if (bytes != null && bytes.remaining() > MAX_STRING_BYTES) {
                return new Opaque("a string of more than " + MAX_STRING_BYTES + " bytes");
            }
            return bytes == null ? "" : UTF_8.decode(bytes).toString();
        }
        return new Opaque("a " + lua.getLuaNatives().luaL_typename(lua.getPointer(), index));
    }

    List<@Nullable Object> valuesFrom(int first) {
        List<@Nullable Object> values = new ArrayList<>();
        for (int index = first; index <= lua.getTop(); index++) {
            values.add(value(index));
        }
        return values;
    }

    void push(boolean value) {
        lua.push(value);
    }

    void push(long value) {
        lua.push(value);
    }

    void push(double value) {
        // LuaJava's own method takes a boxed number.
        lua.checkStack(1);
        lua.getLuaNatives().lua_pushnumber(lua.getPointer(), value);
    }

    void push(String value) {
        lua.push(text.encode(value));
    }

    /** Pushes a boolean, a number, a string or an enum's name; anything else as nil. */
    void pushValue(@Nullable Object value) {
        if (value instanceof Boolean flag) {
            push(flag.booleanValue());
        } else if (value instanceof Float || value instanceof Double) {
            push(((Number) value).doubleValue());
        } else if (value instanceof Number whole) {
            push(whole.longValue());
        } else if (value instanceof String || value instanceof Character) {
            push(value.toString());
        } else if (value instanceof Enum<?> constant) {
            push(constant.name());
        } else {
            lua.pushNil();
        }
    }

    @Override
    public void close() {
        lua.close();
    }

    /** Native memory for text on its way into Lua, reused because only a Java collection would free it. */
    private static final class TextBuffer {
        private ByteBuffer buffer = ByteBuffer.allocateDirect(8192);

        ByteBuffer encode(String value) {
            byte[] bytes = value.getBytes(UTF_8);
            if (bytes.length > buffer.capacity()) {
                buffer = ByteBuffer.allocateDirect(Math.max(bytes.length, 2 * buffer.capacity()));
            }
            return buffer.clear().put(bytes).flip();
        }
    }
}
