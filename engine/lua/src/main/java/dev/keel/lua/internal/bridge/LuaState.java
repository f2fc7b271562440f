package dev.keel.lua.internal.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Values;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import party.iroiro.luajava.JFunction;
import party.iroiro.luajava.Lua;
import party.iroiro.luajava.lua54.Lua54;
import party.iroiro.luajava.lua54.Lua54Natives;

/**
 * A Lua state, and the only user of Lua's stack API. It works on the stack of whichever coroutine has called Java.
 *
 * <p>A Lua error outside a protected call kills the JVM. So this class reads a script's tables only raw, and runs Lua
 * only in protected calls.
 */
public final class LuaState implements AutoCloseable {
    /** Java code that Lua calls. What it throws becomes a Lua error. */
    public interface HostFunction {
        /** Reads its arguments from the state, the first at 1, and pushes its results there. */
        void call();
    }

    /** A trusted Lua function that Java can call. */
    public record Function(int reference) {}

    /** The longest string that leaves Lua, whose memory is not bounded by the Java heap. */
    static final int MAX_STRING_BYTES = 1 << 20;

    /** One table can hold another many times over, so what is read has bounds of its own. */
    private static final int MAX_VALUES = 1_000_000, MAX_TOTAL_BYTES = 64 << 20;

    private static final int MAX_DEPTH = Math.min(64, Values.MAX_DEPTH);
    private static final String HOST_TABLE = "host";
    private static final int RAISE_ERROR = -1, ALL_RESULTS = -1;
    private static final int NIL = 0, BOOLEAN = 1, NUMBER = 3, STRING = 4, TABLE = 5;

    /** Lua has this much free on the stack of any call, and more than any method here pushes without asking. */
    private static final int ROOM = 20;

    private final Lua lua = new Lua54();
    private final Lua54Natives c = (Lua54Natives) lua.getLuaNatives();
    private final int registry = c.getRegistryIndex();
    private final Map<List<String>, Function> functions = new HashMap<>();
    private final int placeKey;
    private final int handleKey;
    private long thread = lua.getPointer();
    private int valuesLeft;
    private long bytesLeft;

    /** Native memory for text on its way into Lua, reused because only a Java collection would free it. */
    private ByteBuffer buffer = ByteBuffer.allocateDirect(8192);

    /** Makes a state. The first one loads the native library, or throws a {@link LinkageError}. */
    public LuaState() {
        for (String library : List.of("coroutine", "debug", "math", "os", "string", "table", "utf8")) {
            lua.openLibrary(library);
        }
        lua.setTop(0);
        lua.newTable();
        lua.setGlobal(HOST_TABLE);
        push("\0");
        placeKey = lua.ref();
        push("\1");
        handleKey = lua.ref();
    }

    /** Offers trusted Lua a number as {@code host.name}. */
    public void define(String name, long value) {
        push(value);
        popIntoHost(name);
    }

    /** Offers trusted Lua a function as {@code host.name}. */
    public void define(String name, HostFunction function) {
        JFunction adapter = caller -> serve(caller.getPointer(), function);
        lua.push(adapter);
        popIntoHost(name);
    }

    private void popIntoHost(String name) {
        lua.getGlobal(HOST_TABLE);
        lua.insert(-2);
        lua.setField(-2, name);
        lua.pop(1);
    }

    private int serve(long caller, HostFunction function) {
        long outer = thread;
        thread = caller;
        int arguments = top();
        try {
            function.call();
            return top() - arguments;
        } catch (Exception | StackOverflowError | AssertionError | LinkageError e) {
            // Left to LuaJava, the message would lose its emoji.
            setTop(arguments);
            push(wording(e));
            return RAISE_ERROR;
        } finally {
            thread = outer;
        }
    }

    /** A refused argument is the script's mistake. Anything else may be Java's, and so says where it was thrown. */
    private static String wording(Throwable thrown) {
        if (thrown instanceof ProblemException known) {
            Problem first = known.problems().get(0);
            return new Problem(Problem.Severity.ERROR, first.location(), first.path(), first.cause(), first.fix())
                    .toString();
        }
        String message = thrown.getMessage();
        if (message != null && (thrown.getClass() == IllegalArgumentException.class || message.contains(". Fix: "))) {
            return message;
        } else if (message == null && thrown.getCause() instanceof RuntimeException cause) {
            return wording(cause);
        }
        return thrown
                + Arrays.stream(thrown.getStackTrace())
                        .filter(frame -> frame.getModuleName() == null && frame.getFileName() != null)
                        .findFirst()
                        .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                        .orElse("");
    }

    /** Runs trusted source, and keeps the table that it returns as the global {@code name}. */
    public void loadModule(String name, String source) {
        lua.load(encode(source.getBytes(UTF_8)), "=keel");
        lua.pCall(0, 1);
        lua.setGlobal(name);
    }

    /** Finds a function of a module that has been loaded. */
    public Function function(String module, String name) {
        return functions.computeIfAbsent(List.of(module, name), key -> {
            reserve();
            c.lua_getglobal(thread, module);
            c.lua_getfield(thread, -1, name);
            Function function = new Function(c.luaL_ref(thread, registry));
            pop();
            return function;
        });
    }

    /** Calls a function with plain values, and gives its results as {@link #value} does. */
    public List<@Nullable Object> call(Function function, @Nullable Object... arguments) {
        int top = top();
        try {
            pushFunction(function);
            for (Object argument : arguments) {
                pushPlain(argument);
            }
            invoke(arguments.length);
            return valuesFrom(top + 1);
        } finally {
            setTop(top);
        }
    }

    /** Starts a call: push the arguments next, and then {@link #invoke}. */
    public void pushFunction(Function function) {
        reserve();
        push(function);
    }

    /** Ends a call, and leaves its results on the stack. */
    public void invoke(int arguments) {
        if (c.lua_pcall(thread, arguments, ALL_RESULTS, 0) != 0) {
            String message = String.valueOf(value(-1));
            pop();
            throw new PathException(message);
        }
    }

    /**
     * Ends a call whose errors go through the function at the bottom of the stack. Returns false after an error, and leaves
     * what that function gave.
     */
    public boolean invokeHandled(int arguments) {
        return c.lua_pcall(thread, arguments, ALL_RESULTS, 1) == 0;
    }

    /** Calls a function with the top value. */
    public void pass(Function function) {
        pushFunction(function);
        c.lua_insert(thread, -2);
        invoke(1);
    }

    /** Pushes a function where the stack is known to have room. */
    public void push(Function function) {
        c.lua_rawgeti(thread, registry, function.reference());
    }

    /** Makes room for a few more values. */
    void reserve() {
        if (c.lua_checkstack(thread, ROOM) == 0) {
            throw new PathException("stack overflow");
        }
    }

    /** How many values the stack has. */
    public int top() {
        return c.lua_gettop(thread);
    }

    /** Drops the values above this many. */
    public void setTop(int count) {
        c.lua_settop(thread, count);
    }

    private void pop() {
        c.lua_pop(thread, 1);
    }

    boolean isBoolean(int index) {
        return c.lua_type(thread, index) == BOOLEAN;
    }

    /** Unlike Lua's own test, this is false for a string of digits. */
    boolean isNumber(int index) {
        return c.lua_type(thread, index) == NUMBER;
    }

    boolean isInteger(int index) {
        return c.lua_isinteger(thread, index) != 0;
    }

    /** Whether the value counts as true. */
    public boolean bool(int index) {
        return c.lua_toboolean(thread, index) != 0;
    }

    /** Zero for what is not a whole number. */
    public long integer(int index) {
        return c.lua_tointeger(thread, index);
    }

    /** Zero for what is not a number. */
    public double number(int index) {
        return c.lua_tonumber(thread, index);
    }

    /** Throws {@link PathException} for what is not text. */
    public String text(int index) {
        Object value = value(index);
        if (value instanceof String text) {
            return text;
        }
        throw new PathException("expected text, found " + LuaValue.describe(value));
    }

    /** Text of any length, which only trusted Lua may have made. */
    public String longText(int index) {
        return c.lua_type(thread, index) == STRING ? UTF_8.decode(bytes(index)).toString() : "";
    }

    /** Gives null, a Boolean, a Long, a Double, a String or a {@link LuaValue}. */
    public @Nullable Object value(int index) {
        valuesLeft = MAX_VALUES;
        bytesLeft = MAX_TOTAL_BYTES;
        return read(index, 0);
    }

    List<@Nullable Object> valuesFrom(int first) {
        valuesLeft = MAX_VALUES;
        bytesLeft = MAX_TOTAL_BYTES;
        List<@Nullable Object> values = new ArrayList<>();
        for (int index = first, last = top(); index <= last; index++) {
            values.add(read(index, 0));
        }
        return values;
    }

    private @Nullable Object read(int index, int depth) {
        if (--valuesLeft < 0 || bytesLeft < 0) {
            throw new PathException("this has more than " + MAX_VALUES + " values, or 64 MB of text");
        }
        int type = c.lua_type(thread, index);
        if (type <= NIL) {
            return null;
        }
        return switch (type) {
            case BOOLEAN -> bool(index);
            case NUMBER -> isInteger(index) ? (Object) integer(index) : (Object) number(index);
            case STRING -> readText(index);
            case TABLE -> readTable(c.lua_absindex(thread, index), depth);
            default -> new LuaValue.Opaque("a " + c.luaL_typename(thread, index));
        };
    }

    private Object readText(int index) {
        ByteBuffer bytes = bytes(index);
        if (bytes.remaining() > MAX_STRING_BYTES) {
            return new LuaValue.Opaque("a string of more than " + MAX_STRING_BYTES + " bytes");
        }
        bytesLeft -= bytes.remaining();
        byte[] copy = new byte[bytes.remaining()];
        bytes.get(copy);
        return new String(copy, UTF_8);
    }

    /** JNI's own strings are not quite UTF-8, so text crosses as bytes. */
    private ByteBuffer bytes(int index) {
        return c.luaJ_todirectbuffer(thread, index) instanceof ByteBuffer bytes ? bytes : ByteBuffer.allocate(0);
    }

    private LuaValue readTable(int table, int depth) {
        reserve();
        Long place = rawInteger(table, placeKey);
        Long handle = place == null ? null : rawInteger(table, handleKey);
        if (place != null && handle != null) {
            return new LuaValue.Proxy(place, handle);
        } else if (depth > MAX_DEPTH) {
            throw new PathException("this table holds itself, or is nested more than " + MAX_DEPTH + " deep");
        }
        List<Object> items = new ArrayList<>();
        for (; c.lua_rawgeti(thread, table, items.size() + 1L) != NIL; pop()) {
            items.add(requireNonNull(read(-1, depth + 1)));
        }
        SortedMap<String, Object> named = new TreeMap<>();
        SortedMap<Long, Object> numbered = new TreeMap<>();
        // The nil that ended the items is the first key.
        for (; c.lua_next(thread, table) != 0; pop()) {
            Object key = read(-2, depth + 1);
            if (key instanceof String name) {
                named.put(name, requireNonNull(read(-1, depth + 1)));
            } else if (!(key instanceof Long number)) {
                throw new PathException("a key must be text or a whole number, not " + LuaValue.describe(key));
            } else if (number < 1 || number > items.size()) {
                numbered.put(number, requireNonNull(read(-1, depth + 1)));
            }
        }
        return new LuaValue.Table(items, named, numbered);
    }

    private @Nullable Long rawInteger(int table, int key) {
        c.lua_rawgeti(thread, registry, key);
        c.lua_rawget(thread, table);
        Long value = isInteger(-1) ? integer(-1) : null;
        pop();
        return value;
    }

    void pushNil() {
        c.lua_pushnil(thread);
    }

    /** Pushes a result or an argument. */
    public void push(boolean value) {
        c.lua_pushboolean(thread, value ? 1 : 0);
    }

    /** Pushes an integer. */
    public void push(long value) {
        c.lua_pushinteger(thread, value);
    }

    /** Pushes a float. */
    public void push(double value) {
        c.lua_pushnumber(thread, value);
    }

    /** Pushes text, as UTF-8. */
    public void push(String value) {
        byte[] bytes = value.getBytes(UTF_8);
        c.luaJ_pushlstring(thread, encode(bytes), 0, bytes.length);
    }

    /** Pushes a boolean, a number, a string or an enum's name; anything else as nil. */
    void pushPlain(@Nullable Object value) {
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
            pushNil();
        }
    }

    /** Pushes an empty table, to be filled by {@link #popItem} and {@link #popEntry}. */
    void pushTable(int items, int entries) {
        reserve();
        c.lua_createtable(thread, items, entries);
    }

    /** Moves the top value into the table below it. */
    void popItem(int position) {
        c.lua_rawseti(thread, -2, position);
    }

    /** Moves the top value, and the key below it, into the table below both. */
    void popEntry() {
        // Lua raises an error for a key that is nil or NaN.
        if (c.lua_type(thread, -2) == NIL || Double.isNaN(number(-2))) {
            c.lua_pop(thread, 2);
        } else {
            c.lua_rawset(thread, -3);
        }
    }

    private ByteBuffer encode(byte[] bytes) {
        if (bytes.length > buffer.capacity()) {
            buffer = ByteBuffer.allocateDirect(Math.max(bytes.length, 2 * buffer.capacity()));
        }
        return buffer.clear().put(bytes).flip();
    }

    @Override
    public void close() {
        lua.close();
    }
}
