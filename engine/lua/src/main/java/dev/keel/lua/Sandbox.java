package dev.keel.lua;

import dev.keel.data.Resources;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.lua.internal.bridge.Bridge;
import dev.keel.lua.internal.bridge.LuaState;
import dev.keel.lua.internal.declared.Metering;
import dev.keel.reflect.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One world's Lua state with the trusted Lua files loaded: runs the steps of scripts' lives, by their ids. */
final class Sandbox implements AutoCloseable {
    /**
     * What has gone wrong in a script.
     *
     * @param file the Lua file to blame; empty if none is
     * @param line its line, or 0 if none is to blame
     * @param traceback the calls that led there, innermost first; may be empty
     * @param fix may be empty
     */
    record Failure(String file, int line, String message, String traceback, String fix) {}

    /** What scripts ask of whoever runs them. */
    interface Owner {
        void print(String line);

        /** The script has been stopped, and released. */
        void failed(long id, Failure failure);

        /** Warnings with the same topic and line are one. */
        void warn(long id, Failure warning, String topic);

        /** The id of the script that a part stands for, once its top has run. */
        Optional<Long> scriptOf(Entity entity, Class<?> part);

        ScriptPace paceOf(long id);

        ScriptFiles files();
    }

    /** In the order of loading. */
    private static final List<String> MODULES = List.of(
            "locale",
            "builtins",
            "failures",
            "memory",
            "sync",
            "guard",
            "coroutines",
            "random",
            "proxies",
            "vectors",
            "mirrors",
            "handles",
            "tasks",
            "links",
            "views",
            "containers",
            "objects",
            "worlds",
            "library",
            "piccolo",
            "sources",
            "environments",
            "modules",
            "wiring",
            "prototypes",
            "writing",
            "reading",
            "merging",
            "updates",
            "scripts",
            "console",
            "saving",
            "reloading");

    /** Where on the stack the handler of errors is while scripts update. */
    private static final int HANDLER = 1;

    private final LuaState state = new LuaState();
    private final Bridge bridge;
    private final LuaState.Function update;
    private final Runnable tellFrame;
    private long frame;

    Sandbox(World world, ScriptLimits limits, Owner owner) {
        bridge = new Bridge(state, world);
        state.define("max_steps", limits.steps());
        state.define("max_nanos", TimeUnit.NANOSECONDS.convert(limits.time()));
        state.define("max_memory", limits.memoryBytes());
        state.define("nanos", () -> state.push(System.nanoTime()));
        state.define("hash", () -> state.push(ScriptSource.hash(state.longText(1))));
        state.define("print", () -> owner.print(state.text(1)));
        state.define("failed", () -> owner.failed(state.integer(1), failure(state.text(5), state.text(6))));
        state.define("warn", () -> owner.warn(state.integer(1), failure("", state.text(5)), state.text(6)));
        state.define(
                "script_of",
                () -> bridge.viewedPart()
                        .flatMap(part -> owner.scriptOf(bridge.viewedObject(), part))
                        .ifPresent(id -> state.push(id.longValue())));
        state.define("find_module", () -> state.push(owner.files().resolve(state.text(1), state.text(2))));
        state.define("read_module", () -> {
            String file = state.text(1);
            state.push(owner.files().require(file));
            state.push(owner.files().declares(file));
        });
        state.define("meter", () -> state.push(Metering.add(state.longText(1))));
        state.define("time", () -> state.push(owner.paceOf(state.integer(1)).time));
        state.define("alarm", () -> {
            ScriptPace pace = owner.paceOf(state.integer(1));
            double due = pace.time + state.number(2);
            pace.due = Math.min(pace.due, due);
            state.push(due);
        });
        state.define("has_update", () -> owner.paceOf(state.integer(1)).updates = true);
        state.define("bring", () -> owner.paceOf(state.integer(1)).usualVector = (int) state.integer(2));
        load(state, MODULES);
        update = state.function("updates", "run");
        LuaState.Function begin = state.function("scripts", "begin_tick");
        tellFrame = () -> {
            state.pushFunction(begin);
            state.push(frame);
            state.invoke(1);
        };
    }

    /** Words what making a Lua state has thrown. */
    static Problem unavailable(LinkageError error) {
        return Problem.error("no script runs, because Lua's native library did not load: " + error)
                .withFix("put lua54-platform's natives for this system on the class path");
    }

    static void load(LuaState state, List<String> modules) {
        modules.forEach(module -> state.loadModule(module, Resources.text(Sandbox.class, module + ".lua")));
    }

    private Failure failure(String traceback, String fix) {
        return new Failure(state.text(2), line(state.integer(3)), state.text(4), traceback, fix);
    }

    private static int line(long line) {
        return line > 0 && line <= Integer.MAX_VALUE ? (int) line : 0;
    }

    private List<@Nullable Object> call(String module, String function, @Nullable Object... arguments) {
        List<@Nullable Object> results = new ArrayList<>();
        bridge.enter(() -> results.addAll(state.call(state.function(module, function), arguments)));
        return results;
    }

    /** Says that this thread now has the world. */
    void adopt() {
        bridge.adopt();
    }

    /** Whether a script has called the Java that is running. */
    boolean isRunning() {
        return bridge.isEntered();
    }

    /** Says which tick is under way, or was the last. */
    void begin(long frame) {
        adopt();
        this.frame = frame;
        bridge.enter(tellFrame);
    }

    /** Compiles a script. {@code seed} starts its own stream of random numbers. */
    void prepare(ScriptInstance script, boolean declares, long seed) {
        ScriptSource source = script.source();
        long handle = bridge.handles().of(script.entity());
        call(
                "scripts",
                "prepare",
                script.id(),
                source.name(),
                source.text(),
                declares,
                script.mayRepeat(),
                handle,
                seed);
    }

    /** Runs a step of {@code scripts.lua} that takes only an id, such as start or stop. */
    void run(String step, ScriptInstance script) {
        call("scripts", step, script.id());
    }

    /** Gives what runs work that calls {@link #update}. */
    Runnable updating(Runnable work) {
        LuaState.Function handler = state.function("failures", "here");
        Runnable handled = () -> {
            state.pushFunction(handler);
            work.run();
        };
        return () -> bridge.enter(handled);
    }

    /** Fires the timers that are due, and notes when the next is. */
    void fireTimers(long id, ScriptPace pace) {
        pace.due = Double.POSITIVE_INFINITY;
        List<@Nullable Object> next = call("scripts", "fire_timers", id, pace.time);
        if (!next.isEmpty() && next.get(0) instanceof Number due) {
            pace.due = Math.min(pace.due, due.doubleValue());
        }
    }

    /** Tells a script if its object has other parts than it knows of. */
    void followParts(ScriptInstance script) {
        int shape = bridge.shapeOf(script.entity());
        if (shape != script.pace.shape) {
            script.pace.shape = shape;
            script.pace.usualVector = 0;
            run("follow_parts", script);
        }
    }

    /** Calls a script's update, with no garbage. */
    void update(ScriptInstance script, float dt) {
        ScriptPace pace = script.pace;
        int vector = pace.usualVector;
        long handle = bridge.handles().of(script.entity());
        state.push(update);
        state.push(script.id());
        state.push(dt);
        if (!state.invokeHandled(2 + (vector == 0 ? 0 : bridge.pushVector(vector, handle)))) {
            state.pass(state.function("updates", "failed"));
            return;
        }
        int results = state.top() - HANDLER;
        if (results > 1) {
            bridge.storeVector(vector, handle, HANDLER + 1);
        }
        if (results > 0) {
            pace.updates = results > 1;
            state.setTop(HANDLER);
        }
    }

    /** Puts the data of every script into {@code states}. */
    void save(ScriptStates states) {
        bridge.enter(() -> {
            state.pushFunction(state.function("saving", "save"));
            state.invoke(0);
            states.values = state.longText(-2);
            states.root = state.integer(-1);
        });
    }

    long memoryUsed() {
        List<@Nullable Object> bytes = call("memory", "used");
        return !bytes.isEmpty() && bytes.get(0) instanceof Number number ? number.longValue() : 0;
    }

    String evaluate(String source, @Nullable Entity self) {
        List<@Nullable Object> reply = call(
                "console",
                "evaluate",
                source,
                self == null ? null : bridge.handles().of(self));
        return reply.isEmpty() ? "" : String.valueOf(reply.get(0));
    }

    /** Lets go of every script and module. */
    void releaseAll() {
        call("scripts", "release_all");
    }

    /** Gives the prepared scripts their saved data, and returns the ids of those whose top must run as if they were new. */
    List<Long> restore(ScriptStates states) {
        List<Long> ids = new ArrayList<>();
        bridge.enter(() -> {
            state.pushFunction(state.function("saving", "restore"));
            state.push(states.values);
            state.push(states.root);
            state.invoke(2);
            ids.addAll(ids(state.longText(-1)));
        });
        return ids;
    }

    /**
     * What an edit of the files came to.
     *
     * @param renewed the scripts that go on with new code
     * @param repeating those in Piccolo's dialect, whose new top is to run in the next tick
     * @param failure why none has new code
     */
    record Reloaded(List<Long> renewed, List<Long> repeating, Optional<Failure> failure) {}

    Reloaded reload() {
        List<@Nullable Object> results = call("reloading", "reload");
        Optional<Failure> failure = results.size() > 3 && results.get(3) instanceof Long line
                ? Optional.of(
                        new Failure(String.valueOf(results.get(2)), line(line), String.valueOf(results.get(4)), "", ""))
                : Optional.empty();
        return new Reloaded(ids(String.valueOf(results.get(0))), ids(String.valueOf(results.get(1))), failure);
    }

    private static List<Long> ids(String text) {
        return Arrays.stream(text.split(" ", -1))
                .filter(id -> !id.isEmpty())
                .map(Long::valueOf)
                .toList();
    }

    @Override
    public void close() {
        bridge.close();
    }
}
