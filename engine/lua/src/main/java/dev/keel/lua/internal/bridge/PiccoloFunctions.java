package dev.keel.lua.internal.bridge;

import dev.keel.ecs.Entity;
import dev.keel.ecs.PartAccessor;
import dev.keel.ecs.World;
import dev.keel.reflect.PathException;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.ScenePaths;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The Java half of {@code piccolo.lua}: the getters, the setters and {@code invoke}. Each is called with an object's
 * handle, a path's slot and then the script's own values.
 */
final class PiccoloFunctions {
    private interface Operation {
        void apply(PartAccessor path, Entity entity);
    }

    private static final int OBJECT = 1;
    private static final int SLOT = 2;
    private static final int VALUE = 3;

    private final Bridge bridge;
    private final LuaState lua;
    private final World world;
    private final List<BoundPath> slots = new ArrayList<>();

    PiccoloFunctions(Bridge bridge) {
        this.bridge = bridge;
        lua = bridge.lua;
        world = bridge.world;
        lua.define("bind", this::bind);
        define("get_bool", (path, entity) -> lua.push(path.getBoolean(world, entity)));
        define("get_int", (path, entity) -> lua.push(path.getLong(world, entity)));
        define("get_float", (path, entity) -> lua.push(path.getDouble(world, entity)));
        define("get_string", (path, entity) -> lua.pushPlain(textOf(path.peek(world, entity))));
        define("set_bool", (path, entity) -> path.setBoolean(world, entity, booleanArgument()));
        define("set_int", (path, entity) -> path.setLong(world, entity, wholeArgument()));
        define("set_float", (path, entity) -> path.setDouble(world, entity, numberArgument()));
        define("set_string", (path, entity) -> path.set(world, entity, lua.text(VALUE)));
        define("invoke", (path, entity) -> lua.pushPlain(path.call(world, entity, methodArguments())));
    }

    /** A call that does nothing gives nil, and then the call, the cause and the fix for Lua to warn of. */
    private void define(String name, Operation operation) {
        lua.define(name, () -> {
            BoundPath path = slots.get((int) lua.integer(SLOT));
            int arguments = lua.top();
            try {
                Entity entity = bridge.handles.living(lua.integer(OBJECT));
                operation.apply(path.accessor(), entity);
            } catch (ProblemException e) {
                lua.setTop(arguments);
                lua.pushNil();
                lua.push(name + " \"" + path.text + '"');
                lua.push(e.problems().get(0).cause());
                lua.push(e.problems().get(0).fix());
            }
        });
    }

    /** Lua numbers its slots from 0 with no gaps, and starts again when it has too many. */
    private void bind() {
        slots.subList((int) lua.integer(1), slots.size()).clear();
        slots.add(new BoundPath(lua.text(2)));
    }

    private static @Nullable Object textOf(@Nullable Object value) {
        if (value == null || value instanceof String || value instanceof Character || value instanceof Enum<?>) {
            return value;
        }
        throw new PathException(
                "expected text, found a value of " + value.getClass().getSimpleName());
    }

    private boolean booleanArgument() {
        if (!lua.isBoolean(VALUE)) {
            throw mismatch("true or false", lua.value(VALUE));
        }
        return lua.bool(VALUE);
    }

    private double numberArgument() {
        if (!lua.isNumber(VALUE)) {
            throw mismatch("a number", lua.value(VALUE));
        }
        return lua.number(VALUE);
    }

    private long wholeArgument() {
        // Lua converts a float with no fraction, such as 6 / 2, and gives 0 for any other.
        long whole = lua.integer(VALUE);
        if (!lua.isNumber(VALUE) || (whole == 0 && lua.number(VALUE) != 0)) {
            throw mismatch("a whole number", lua.value(VALUE));
        }
        return whole;
    }

    private @Nullable Object[] methodArguments() {
        List<@Nullable Object> arguments = lua.valuesFrom(VALUE);
        for (Object argument : arguments) {
            if (argument instanceof LuaValue) {
                throw mismatch("nil, a boolean, a number or text as each argument", argument);
            }
        }
        return arguments.toArray();
    }

    private static PathException mismatch(String expected, @Nullable Object value) {
        return new PathException("expected " + expected + ", found " + LuaValue.describe(value));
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
