package dev.keel.lua;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One world's Lua state with the trusted Lua files loaded: starts, runs and releases scripts by id. */
final class Sandbox implements AutoCloseable {
    /**
     * Why a script stopped.
     *
     * @param line the line of the script, or 0 if none is to blame
     * @param traceback the calls that led there, innermost first; may be empty
     * @param fix may be empty
     */
    record Failure(int line, String message, String traceback, String fix) {}

    /**
     * What a script needs to go on in another sandbox.
     *
     * @param globals empty if they cannot be kept
     * @param obstacle why they cannot, or null
     */
    record Data(long random, String globals, @Nullable String obstacle) {}

    /** In the order of loading; each uses only earlier ones. */
    private static final List<String> MODULES =
            List.of("failures", "memory", "guard", "coroutines", "random", "library", "objects", "globals", "scripts");

    private final LuaState state = LuaState.open();
    private final LuaState.Function start;
    private final LuaState.Function check;
    private final LuaState.Function tick;
    private final LuaState.Function failure;
    private final LuaState.Function save;
    private final LuaState.Function resume;
    private final LuaState.Function release;
    private final LuaState.Function locate;

    Sandbox(ScriptLimits limits, Consumer<String> output, Map<String, LuaState.HostFunction> functions) {
        state.define("max_instructions", limits.instructions());
        state.define("max_nanos", TimeUnit.NANOSECONDS.convert(limits.time()));
        state.define("max_memory", limits.memoryBytes());
        state.define("nanos", caller -> caller.push(System.nanoTime()));
        state.define("print", caller -> output.accept(String.valueOf(caller.value(1))));
        functions.forEach(state::define);
        MODULES.forEach(module -> state.loadModule(module, resource(module + ".lua")));
        start = state.function("scripts", "start");
        check = state.function("scripts", "check");
        tick = state.function("scripts", "tick");
        failure = state.function("scripts", "failure");
        save = state.function("scripts", "save");
        resume = state.function("scripts", "resume");
        release = state.function("scripts", "release");
        locate = state.function("failures", "locate");
    }

    private static String resource(String name) {
        try (InputStream in = requireNonNull(Sandbox.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Compiles a script. {@code name} stands for it in tracebacks, and {@code object} is its GameObject's handle.
     * {@code seed} starts its own stream of random numbers. */
    void start(long id, String source, String name, long object, long seed) {
        state.call(start, id, source, name, object, seed);
    }

    /** Runs a script's chunk. Returns false if it has failed: to compile, in this run, or by holding too much. */
    boolean tick(long id) {
        return state.test(tick, id);
    }

    Failure failure(long id) {
        return failure(state.call(failure, id));
    }

    /** Compiles a script only to see whether it can be. */
    Optional<Failure> syntaxError(String source) {
        return Optional.of(state.call(check, source))
                .filter(parts -> !parts.isEmpty())
                .map(Sandbox::failure);
    }

    private static Failure failure(List<@Nullable Object> parts) {
        return new Failure(
                line(parts), String.valueOf(parts.get(1)), String.valueOf(parts.get(2)), String.valueOf(parts.get(3)));
    }

    Data save(long id) {
        List<@Nullable Object> parts = state.call(save, id);
        long random = (Long) requireNonNull(parts.get(0));
        return parts.get(1) instanceof String globals
                ? new Data(random, globals, null)
                : new Data(random, "", String.valueOf(parts.get(2)));
    }

    /** Gives a script that has just started the data that was saved. If that fails, its first tick says so. */
    void resume(long id, long random, String globals) {
        state.call(resume, id, random, globals);
    }

    void release(long id) {
        state.call(release, id);
    }

    /** The line of the script that is calling a host function, or 0 if that is unknown. */
    int lineOf(LuaState caller) {
        return line(caller.call(locate));
    }

    private static int line(List<@Nullable Object> results) {
        return results.get(0) instanceof Long line && line > 0 && line <= Integer.MAX_VALUE ? line.intValue() : 0;
    }

    @Override
    public void close() {
        state.close();
    }
}
