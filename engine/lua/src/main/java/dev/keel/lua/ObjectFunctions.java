package dev.keel.lua;

import dev.keel.ecs.Entity;
import dev.keel.ecs.PartAccessor;
import dev.keel.ecs.World;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.ScenePaths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The Java half of {@code objects.lua}: the getters, the setters and {@code invoke}. Each is called with an object's
 * handle, a path's slot and then the script's own values.
 */
final class ObjectFunctions {
    /** Told of a call that did nothing and gave nil. */
    interface Mistakes {
        void report(LuaState caller, String call, Problem problem);
    }

    private interface Operation {
        void apply(PartAccessor path, Entity entity, LuaState caller);
    }

    private static final int OBJECT = 1;
    private static final int SLOT = 2;
    private static final int VALUE = 3;

    private final World world;
    private final Mistakes mistakes;
    private final List<BoundPath> slots = new ArrayList<>();
    private final Map<String, LuaState.HostFunction> functions = new HashMap<>();

    /** The same for every entity here, so handles leave it out. */
    private int worldId;

    ObjectFunctions(World world, Mistakes mistakes) {
        this.world = world;
        this.mistakes = mistakes;
        functions.put("bind", this::bind);
        functions.put("path_of", this::pathOf);
        define("get_bool", (path, entity, lua) -> lua.push(path.getBoolean(world, entity)));
        define("get_int", (path, entity, lua) -> lua.push(path.getLong(world, entity)));
        define("get_float", (path, entity, lua) -> lua.push(path.getDouble(world, entity)));
        define("get_string", (path, entity, lua) -> lua.pushValue(textOf(path.get(world, entity))));
        define("set_bool", (path, entity, lua) -> path.setBoolean(world, entity, booleanArgument(lua)));
        define("set_int", (path, entity, lua) -> path.setLong(world, entity, wholeArgument(lua)));
        define("set_float", (path, entity, lua) -> path.setDouble(world, entity, numberArgument(lua)));
        define("set_string", (path, entity, lua) -> path.set(world, entity, textArgument(lua)));
        define("invoke", (path, entity, lua) -> lua.pushValue(path.call(world, entity, methodArguments(lua))));
    }

    Map<String, LuaState.HostFunction> byName() {
        return functions;
    }

    /** An entity as one Lua integer. */
    long handle(Entity entity) {
        worldId = entity.worldId();
        return (long) entity.generation() << Integer.SIZE | Integer.toUnsignedLong(entity.index());
    }

    private Entity entity(long handle) {
        return new Entity((int) handle, (int) (handle >>> Integer.SIZE), worldId);
    }

    private void define(String name, Operation operation) {
        functions.put(name, caller -> {
            Entity entity = entity(caller.integer(OBJECT));
            BoundPath path = slots.get((int) caller.integer(SLOT));
            try {
                if (!world.isAlive(entity)) {
                    throw new PathException("this object has been destroyed");
                }
                operation.apply(path.accessor(), entity, caller);
            } catch (ProblemException e) {
                mistakes.report(
                        caller, name + " \"" + path.text + '"', e.problems().get(0));
            }
        });
    }

    /** Lua numbers its slots from 0 with no gaps, and starts again when it has too many. */
    private void bind(LuaState caller) {
        slots.subList((int) caller.integer(1), slots.size()).clear();
        slots.add(new BoundPath(String.valueOf(caller.value(2))));
    }

    private void pathOf(LuaState caller) {
        Entity entity = entity(caller.integer(OBJECT));
        caller.push(world.isAlive(entity) ? world.pathOf(entity) : "a destroyed object");
    }

    private static @Nullable Object textOf(@Nullable Object value) {
        if (value == null || value instanceof String || value instanceof Character || value instanceof Enum<?>) {
            return value;
        }
        throw new PathException(
                "expected text, found a value of " + value.getClass().getSimpleName());
    }

    private static boolean booleanArgument(LuaState caller) {
        if (!caller.isBoolean(VALUE)) {
            throw mismatch("true or false", caller.value(VALUE));
        }
        return caller.bool(VALUE);
    }

    private static double numberArgument(LuaState caller) {
        if (!caller.isNumber(VALUE)) {
            throw mismatch("a number", caller.value(VALUE));
        }
        return caller.number(VALUE);
    }

    private static long wholeArgument(LuaState caller) {
        // Lua converts a float with no fraction, such as 6 / 2, and gives 0 for any other.
        long whole = caller.integer(VALUE);
        if (!caller.isNumber(VALUE) || (whole == 0 && caller.number(VALUE) != 0)) {
            throw mismatch("a whole number", caller.value(VALUE));
        }
        return whole;
    }

    private static String textArgument(LuaState caller) {
        Object value = caller.value(VALUE);
        if (value instanceof String text) {
            return text;
        }
        throw mismatch("text", value);
    }

    private static @Nullable Object[] methodArguments(LuaState caller) {
        List<@Nullable Object> arguments = caller.valuesFrom(VALUE);
        for (Object argument : arguments) {
            if (argument instanceof LuaState.Opaque) {
                throw mismatch("nil, a boolean, a number or text as each argument", argument);
            }
        }
        return arguments.toArray();
    }

    private static PathException mismatch(String expected, @Nullable Object value) {
        String found = value instanceof LuaState.Opaque opaque
                ? opaque.description()
                : value instanceof String ? "text" : value == null ? "nil" : value.toString();
        return new PathException("expected " + expected + ", found " + found);
    }

    /** A path, resolved at its first use. One that leads nowhere is remembered too, as finding a near name is slow. */
    private final class BoundPath {
        private final String text;
        private @Nullable PartAccessor accessor;
        private @Nullable ProblemException failure;

        BoundPath(String text) {
            this.text = text;
        }

        PartAccessor accessor() {
            if (failure != null) {
                throw failure;
            }
            if (accessor == null) {
                try {
                    accessor = ScenePaths.part(world, text);
                } catch (ProblemException e) {
                    failure = e;
                    throw e;
                }
            }
            return accessor;
        }
    }
}
