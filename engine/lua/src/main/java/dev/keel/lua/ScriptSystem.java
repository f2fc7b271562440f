package dev.keel.lua;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.World;
import dev.keel.lua.ScriptStates.ScriptState;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps one world's running scripts in step with its {@link Script} components, and runs them. */
final class ScriptSystem {
    private final World world;
    private final ScriptLimits limits;
    private final Consumer<String> output;
    private final ScriptReports reports;
    private final ObjectFunctions functions;
    private final Map<Entity, ScriptInstance> instances = new HashMap<>();

    /** Made for the first script, so that a world with none loads no native library. */
    private @Nullable Sandbox sandbox;

    private @Nullable ScriptInstance current;
    private long lastId;
    private int visited;
    private boolean ticking;
    private boolean closed;

    ScriptSystem(World world, ScriptLimits limits, Consumer<String> output) {
        this.world = world;
        this.limits = limits;
        this.output = output;
        reports = new ScriptReports(world);
        functions = new ObjectFunctions(world, this::mistake);
    }

    void tick() {
        ticking = true;
        visited = 0;
        try {
            world.forEach((Entity entity, @In Script script) -> visit(entity, script));
            if (!closed && visited < instances.size()) {
                instances.values().removeIf(this::releaseIfOrphaned);
            }
        } finally {
            ticking = false;
            current = null;
            if (closed) {
                close();
            }
        }
    }

    private void visit(Entity entity, Script script) {
        if (closed) {
            return;
        }
        visited++;
        ScriptInstance instance = instances.get(entity);
        if (instance == null || !instance.isOf(script)) {
            if (instance != null) {
                release(instance);
            }
            instance = new ScriptInstance(++lastId, entity, script);
            instances.put(entity, instance);
            start(instance, script, world.random().nextLong());
        }
        if (instance.isRunning()) {
            run(instance);
        }
    }

    private void start(ScriptInstance instance, Script script, long seed) {
        try {
            ScriptSource.of(world, instance.entity(), script).ifPresent(source -> {
                sandbox().start(instance.id(), source.text(), source.name(), functions.handle(instance.entity()), seed);
                instance.started(source);
            });
        } catch (ProblemException e) {
            e.problems().forEach(problem -> reports.report(instance, problem));
        } catch (LinkageError e) {
            closed = true;
            world.report(Problem.error("no script runs, because Lua's native library did not load: " + e)
                    .withFix("put lua54-platform's natives for this system on the class path"));
        }
    }

    private void run(ScriptInstance instance) {
        current = instance;
        if (!sandbox().tick(instance.id())) {
            Sandbox.Failure failure = sandbox().failure(instance.id());
            release(instance);
            reports.stopped(instance, failure);
        }
    }

    private boolean releaseIfOrphaned(ScriptInstance instance) {
        boolean orphaned = !world.isAlive(instance.entity()) || !world.has(instance.entity(), Script.class);
        if (orphaned) {
            release(instance);
        }
        return orphaned;
    }

    private void release(ScriptInstance instance) {
        if (instance.isRunning()) {
            sandbox().release(instance.id());
            instance.stopped();
        }
    }

    ScriptStates save() {
        ScriptStates states = new ScriptStates();
        states.lastId = lastId;
        states.scripts = instances.values().stream()
                .filter(instance ->
                        scriptOf(instance.entity()).filter(instance::isOf).isPresent())
                .sorted(Comparator.comparingLong(ScriptInstance::id))
                .map(this::save)
                .toList();
        return states;
    }

    private ScriptState save(ScriptInstance instance) {
        Entity entity = instance.entity();
        if (!instance.isRunning()) {
            int hash = instance.isStopped() ? instance.source().text().hashCode() : 0;
            return new ScriptState(entity, instance.id(), instance.isStopped(), hash, 0, "");
        }
        Sandbox.Data data = sandbox().save(instance.id());
        if (data.obstacle() != null && instance.reportedMistakes().add(data.obstacle())) {
            Problem warning = Problem.warning("after a restore this script starts afresh, because " + data.obstacle())
                    .withFix("declare functions local, and keep only plain values and tables in globals");
            reports.report(instance, instance.source().place(warning, 0));
        }
        return new ScriptState(entity, instance.id(), false, 0, data.random(), data.globals());
    }

    void restore(ScriptStates states) {
        instances.values().forEach(this::release);
        instances.clear();
        lastId = states.lastId;
        Set<Long> ids = new HashSet<>();
        for (ScriptState state : states.scripts) {
            // Two scripts with one id would share their place in the sandbox.
            if (!closed && state.id() <= lastId && ids.add(state.id())) {
                scriptOf(state.entity()).ifPresent(script -> resume(state, script));
            }
        }
    }

    private void resume(ScriptState state, Script script) {
        ScriptInstance instance = new ScriptInstance(state.id(), state.entity(), script);
        instances.put(state.entity(), instance);
        start(instance, script, state.random());
        if (!instance.isRunning()) {
            return;
        }
        if (!state.stopped()) {
            sandbox().resume(state.id(), state.random(), state.globals());
        } else if (state.sourceHash() == instance.source().text().hashCode()) {
            release(instance);
        }
    }

    private Optional<Script> scriptOf(Entity entity) {
        return world.isAlive(entity) && world.has(entity, Script.class)
                ? Optional.of(world.read(entity, Script.class))
                : Optional.empty();
    }

    private Sandbox sandbox() {
        if (sandbox == null) {
            sandbox = new Sandbox(limits, output, functions.byName());
        }
        return sandbox;
    }

    private void mistake(LuaState caller, String call, Problem problem) {
        reports.mistake(requireNonNull(current), sandbox().lineOf(caller), call, problem);
    }

    /** A script may call a method that closes the world; its Lua state must outlive that call. */
    void close() {
        closed = true;
        if (!ticking && sandbox != null) {
            sandbox.close();
            sandbox = null;
            instances.clear();
        }
    }
}
