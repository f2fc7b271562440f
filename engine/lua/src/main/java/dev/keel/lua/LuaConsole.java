package dev.keel.lua;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import org.jspecify.annotations.Nullable;

/**
 * Runs Lua that a person types, in a world. It has all that scripts have, within their limits. Its globals last until a
 * snapshot is restored or a limit is passed.
 *
 * <pre>{@code
 * try (World world = new World()) {
 *     Entity crate = world.spawn(Transform.at(1, 2, 3));
 *     assert LuaConsole.of(world).evaluate("self.Transform.position * 2", crate).equals("vec3(2, 4, 6)");
 * }
 * }</pre>
 */
public final class LuaConsole {
    /** Serves a world whose scripts do not run. */
    private record Alone(ScriptSystem system) implements EngineModule {
        @Override
        public void start(World world) {
            world.setSingleton(this);
        }

        @Override
        public void stop(World world) {
            system.close();
        }
    }

    private final World world;

    private LuaConsole(World world) {
        this.world = world;
    }

    /** The world's console. What it prints goes where the {@link LuaModule} sends that, or without one to standard error. */
    public static LuaConsole of(World world) {
        return new LuaConsole(world);
    }

    /**
     * Runs an expression or statements, and gives their results as text. A mistake gives text that starts with {@code error:}.
     * Call it on the thread that steps the world.
     *
     * @param self the object that {@code self} stands for, if any
     */
    public String evaluate(String source, @Nullable Entity self) {
        return world.findSingleton(ScriptSystem.class).orElseGet(this::alone).evaluate(source, self);
    }

    private ScriptSystem alone() {
        if (world.findSingleton(Alone.class).isEmpty()) {
            world.install(new Alone(new LuaModule().systemFor(world)));
        }
        return world.singleton(Alone.class).system();
    }
}
