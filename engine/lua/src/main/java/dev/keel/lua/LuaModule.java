package dev.keel.lua;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Phase;
import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Runs a world's Lua in the update phase: each {@link Script}, and each component that a file declares as a script. What goes wrong in a script goes to
 * {@link World#report} and never stops the game. Lua's native library is loaded only when a script first runs.
 */
public final class LuaModule implements EngineModule {
    private final ScriptLimits limits;
    private final Consumer<String> output;

    /** A module with the default limits, whose scripts print to standard error in UTF-8. */
    public LuaModule() {
        this(ScriptLimits.DEFAULT, line -> System.err.writeBytes((line + System.lineSeparator()).getBytes(UTF_8)));
    }

    private LuaModule(ScriptLimits limits, Consumer<String> output) {
        this.limits = limits;
        this.output = output;
    }

    /** A module like this one, with other limits. */
    public LuaModule withLimits(ScriptLimits limits) {
        return new LuaModule(limits, output);
    }

    /** A module like this one, that hands each line of {@code print} to {@code output}, with no line ending. */
    public LuaModule withOutput(Consumer<String> output) {
        return new LuaModule(limits, output);
    }

    /**
     * Gives a world's scripts the text that their files have now, between ticks, and keeps their data. Scripts whose
     * files and modules are unchanged are not touched. Those that had failed start afresh.
     *
     * @return the error, if the top of an edited file fails; every script then keeps its old code
     */
    public static Optional<Problem> reload(World world) {
        return world.findSingleton(ScriptSystem.class).flatMap(ScriptSystem::reload);
    }

    /** The bytes that a world's scripts take outside the Java heap, with the garbage that Lua has yet to collect. */
    public static long memoryUsed(World world) {
        return world.findSingleton(ScriptSystem.class)
                .map(ScriptSystem::memoryUsed)
                .orElse(0L);
    }

    ScriptSystem systemFor(World world) {
        return new ScriptSystem(world, limits, output);
    }

    @Override
    public void start(World world) {
        ScriptSystem system = systemFor(world);
        world.setSingleton(system);
        // Each script follows its own object's clock.
        world.addSystem("script setup", Phase.UPDATE, (ticked, dt) -> system.setUp())
                .first()
                .before("behaviours")
                .on(null);
        world.addSystem("scripts", Phase.UPDATE, (ticked, dt) -> system.update())
                .on(null);
        world.findSingleton(ScriptStates.class).ifPresent(system::restore);
    }

    @Override
    public void saving(World world) {
        world.setSingleton(world.singleton(ScriptSystem.class).save());
    }

    @Override
    public void restored(World world) {
        world.singleton(ScriptSystem.class)
                .restore(world.findSingleton(ScriptStates.class).orElseGet(ScriptStates::new));
    }

    @Override
    public void stop(World world) {
        world.singleton(ScriptSystem.class).close();
    }
}
