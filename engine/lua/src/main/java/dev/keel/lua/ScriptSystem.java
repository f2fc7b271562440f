package dev.keel.lua;

import dev.keel.ecs.Clock;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.lua.ScriptInstance.Stage;
import dev.keel.lua.ScriptStates.ScriptState;
import dev.keel.lua.internal.declared.ScriptType;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Asset;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Takes each of a world's scripts through its life. */
final class ScriptSystem implements Sandbox.Owner {
    /** A start that spawns an object whose start spawns another, and so on, goes on in the next tick. */
    private static final int MAX_ROUNDS = 8;

    /** The id of the console, which is no object's script. */
    private static final long CONSOLE = 0;

    private final World world;
    private final ScriptLimits limits;
    private final Consumer<String> output;
    private final ScriptFiles files;
    private final ScriptReports reports;
    private final ScriptRoster roster;
    private final ScriptPace consolePace = new ScriptPace();
    private Runnable updateAll = () -> {};

    /** Made for the first script, so that a world with none loads no native library. */
    private @Nullable Sandbox sandbox;

    /** Scripts before this position in the roster have had their chance to start. */
    private int seen;

    /** Whether one of those could not, because its object is disabled. */
    private boolean someWait;

    private boolean closed;

    ScriptSystem(World world, ScriptLimits limits, Consumer<String> output) {
        this.world = world;
        this.limits = limits;
        this.output = output;
        files = new ScriptFiles(world);
        reports = new ScriptReports(world);
        roster = new ScriptRoster(world, this::stop);
    }

    /** Starts the new scripts. */
    void setUp() {
        if (sandbox != null && sandbox.isRunning()) {
            // Updates need Lua's stack to themselves.
            throw new IllegalStateException("A world cannot be stepped while one of its scripts is running."
                    + " Fix: step it when the script has returned");
        }
        begin();
        boolean allStarted = !someWait && seen == roster.inOrder().size();
        roster.tidy();
        seen = allStarted ? roster.inOrder().size() : 0;
        someWait = false;
        roster.discover();
        startNew();
    }

    private void begin() {
        if (sandbox != null) {
            sandbox.begin(world.frame() - (world.isStepping() ? 0 : 1));
        }
    }

    /** Updates every script, and starts those that this has brought. */
    void update() {
        updateAll.run();
        if (!closed) {
            roster.watchNewTypes();
            startNew();
        }
    }

    /** All tops run before any start, so that a start finds the others' handlers connected. */
    private void startNew() {
        List<ScriptInstance> all = roster.inOrder();
        for (int round = 0; round < MAX_ROUNDS && seen < all.size(); round++) {
            int from = seen;
            seen = all.size();
            for (int i = from; i < seen && !closed; i++) {
                if (all.get(i).stage == Stage.NEW && world.isEnabled(all.get(i).entity())) {
                    boot(all.get(i));
                }
            }
            for (int i = from; i < seen && !closed; i++) {
                start(all.get(i));
                someWait |= all.get(i).isWaiting();
            }
            if (!closed) {
                roster.watchNewTypes();
            }
        }
    }

    private void boot(ScriptInstance script) {
        if (script.hasSource() || prepare(script, () -> world.random().nextLong())) {
            script.stage = Stage.BOOTED;
            sandbox().run("boot", script);
        }
    }

    /** Compiles a script, and says whether it can run. */
    private boolean prepare(ScriptInstance script, LongSupplier seed) {
        script.stage = Stage.EMPTY;
        try {
            sourceOf(script).ifPresent(source -> {
                Sandbox ready = sandbox();
                script.setSource(source);
                script.stage = Stage.NEW;
                ready.prepare(script, files.declares(source.name()), seed.getAsLong());
            });
        } catch (ProblemException e) {
            e.problems().stream().filter(files::isNews).forEach(problem -> reports.report(script, problem));
        } catch (LinkageError e) {
            closed = true;
            world.report(Sandbox.unavailable(e));
        }
        return script.stage == Stage.NEW;
    }

    private Optional<ScriptSource> sourceOf(ScriptInstance script) {
        Entity entity = script.entity();
        Asset file = script.content().file();
        if (!script.mayRepeat() && file != null) {
            return ScriptSource.of(world, files, entity, file);
        }
        Optional<ScriptSource> source = ScriptSource.of(world, files, entity, world.read(entity, Script.class));
        Optional<ScriptType> declared = source.map(ScriptSource::file).flatMap(files::scriptIn);
        // Such a file runs for its own component, which has its properties.
        declared.map(ScriptType::type)
                .filter(type -> !world.has(entity, type.javaClass()))
                .ifPresent(type -> world.set(entity, type.create()));
        return declared.isPresent() ? Optional.empty() : source;
    }

    private void start(ScriptInstance script) {
        boolean due = script.stage == Stage.BOOTED || script.stage == Stage.RESTORED;
        if (due && world.isEnabled(script.entity())) {
            String step = script.stage == Stage.BOOTED ? "start" : "loaded";
            script.pace.frame = script.stage == Stage.BOOTED ? world.frame() : -1;
            script.stage = Stage.RUNNING;
            sandbox().run(step, script);
        }
    }

    private void updateAll() {
        List<ScriptInstance> all = roster.inOrder();
        for (int i = 0; i < seen && !closed; i++) {
            ScriptInstance script = all.get(i);
            if (script.stage == Stage.RUNNING && world.isEnabled(script.entity())) {
                Clock clock = world.clockOf(script.entity());
                if (clock.isTicking()) {
                    update(sandbox(), script, clock.dt());
                }
            }
        }
        if (!closed) {
            advance(CONSOLE, consolePace, world.lastDt());
        }
    }

    /** Any of its steps may end the script. */
    private void update(Sandbox running, ScriptInstance script, float dt) {
        advance(script.id(), script.pace, dt);
        if (script.stage == Stage.RUNNING) {
            running.followParts(script);
        }
        if (script.stage == Stage.RUNNING && script.pace.updates) {
            running.update(script, dt);
        }
    }

    /** No time passes for a script in the tick in which it has started. */
    private void advance(long id, ScriptPace pace, float dt) {
        if (pace.frame != world.frame()) {
            pace.frame = world.frame();
            pace.time += dt;
            if (pace.due <= pace.time) {
                sandbox().fireTimers(id, pace);
            }
        }
    }

    private void stop(ScriptInstance script) {
        if (sandbox != null && script.hasSource()) {
            boolean started = script.stage == Stage.RUNNING || script.stage == Stage.RESTORED;
            script.stage = Stage.GONE;
            if (started) {
                sandbox.run("stop", script);
            }
            sandbox.run("release", script);
        }
    }

    long memoryUsed() {
        return sandbox == null ? 0 : sandbox.memoryUsed();
    }

    String evaluate(String source, @Nullable Entity self) {
        if (closed) {
            return "error: Lua does not run in this world";
        }
        try {
            sandbox().adopt();
        } catch (LinkageError e) {
            return "error: " + Sandbox.unavailable(e);
        }
        return sandbox().evaluate(source, self);
    }

    @Override
    public void print(String line) {
        output.accept(line);
    }

    @Override
    public void failed(long id, Sandbox.Failure failure) {
        roster.withId(id).ifPresent(script -> {
            script.stage = script.stage == Stage.GONE ? Stage.GONE : Stage.FAILED;
            reports.stopped(script, failure);
        });
    }

    @Override
    public void warn(long id, Sandbox.Failure warning, String topic) {
        roster.withId(id).ifPresent(script -> reports.warn(script, warning, topic));
    }

    @Override
    public Optional<Long> scriptOf(Entity entity, Class<?> part) {
        roster.watchNewTypes();
        return roster.find(entity, part).map(script -> {
            if (script.stage == Stage.NEW) {
                boot(script);
            }
            return script.id();
        });
    }

    @Override
    public ScriptPace paceOf(long id) {
        return roster.withId(id).map(script -> script.pace).orElse(consolePace);
    }

    @Override
    public ScriptFiles files() {
        return files;
    }

    ScriptStates save() {
        ScriptStates states = new ScriptStates();
        states.lastId = roster.lastId;
        states.scripts = roster.inOrder().stream()
                .filter(script -> script.stage != Stage.GONE)
                .filter(script -> !script.mayRepeat()
                        || script.content()
                                .equals(ScriptInstance.Content.of(world.read(script.entity(), Script.class))))
                .map(ScriptState::of)
                .toList();
        if (sandbox != null) {
            sandbox.adopt();
            sandbox.save(states);
        }
        return states;
    }

    void restore(ScriptStates states) {
        begin();
        if (sandbox != null) {
            sandbox.releaseAll();
        }
        roster.clear();
        files.forget();
        seen = 0;
        roster.lastId = states.lastId;
        states.scripts.stream()
                .filter(state -> state.id() <= states.lastId)
                .sorted(Comparator.comparingLong(ScriptState::id))
                .forEach(state -> roster.revive(state.id(), state.entity(), state.type())
                        .ifPresent(script -> resume(script, state)));
        roster.findAll();
        if (sandbox != null && !states.values.isEmpty()) {
            restoreValues(sandbox, states);
        }
    }

    private void resume(ScriptInstance script, ScriptState state) {
        if (closed || state.stage() == ScriptState.Stage.NEW) {
            return;
        } else if (state.stage() != ScriptState.Stage.FAILED) {
            script.pace.time = state.time();
            if (prepare(script, state::id)) {
                script.stage = state.stage() == ScriptState.Stage.BOOTED ? Stage.BOOTED : Stage.RESTORED;
            }
            return;
        }
        try {
            sourceOf(script)
                    .filter(source -> ScriptSource.hash(source.text()) == state.sourceHash())
                    .ifPresent(source -> {
                        script.setSource(source);
                        script.stage = Stage.FAILED;
                    });
        } catch (ProblemException unreadable) {
            // It stays new, and so says this as it starts.
        }
    }

    private void restoreValues(Sandbox restoring, ScriptStates states) {
        List<Long> afresh;
        try {
            afresh = restoring.restore(states);
        } catch (ProblemException e) {
            world.report(Problem.error(
                    "the scripts start afresh, because their saved values cannot be read: " + e.getMessage()));
            afresh = roster.inOrder().stream()
                    .filter(ScriptInstance::isLive)
                    .map(ScriptInstance::id)
                    .toList();
        }
        for (long id : afresh) {
            roster.withId(id).ifPresent(script -> script.stage = Stage.NEW);
        }
    }

    /** Gives each script the text that its files have now, or none of them if a new top fails. */
    Optional<Problem> reload() {
        files.forget();
        reports.forget();
        begin();
        someWait = true;
        roster.inOrder().forEach(script -> script.pace.askAgain());
        if (sandbox != null && !closed) {
            Sandbox.Reloaded reloaded = sandbox.reload();
            if (reloaded.failure().isPresent()) {
                return reloaded.failure()
                        .map(failure ->
                                Problem.error(failure.message()).at(new Location(failure.file(), failure.line(), 0)));
            }
            reloaded.renewed().forEach(id -> renew(id, Stage.RESTORED));
            reloaded.repeating().forEach(id -> renew(id, Stage.NEW));
        }
        // The edit may have mended their own files, or a module.
        roster.inOrder().stream()
                .filter(script -> script.stage == Stage.FAILED || script.stage == Stage.EMPTY)
                .forEach(ScriptInstance::startAfresh);
        return Optional.empty();
    }

    private void renew(long id, Stage next) {
        roster.withId(id).filter(ScriptInstance::isLive).ifPresent(script -> {
            sourceOf(script).ifPresent(script::setSource);
            script.warnings().clear();
            script.stage = script.stage == Stage.BOOTED && next == Stage.RESTORED ? Stage.BOOTED : next;
        });
    }

    private Sandbox sandbox() {
        if (sandbox == null) {
            sandbox = new Sandbox(world, limits, this);
            updateAll = sandbox.updating(this::updateAll);
            begin();
        }
        return sandbox;
    }

    /** Stops the scripts, the youngest first. */
    void close() {
        closed = true;
        if (sandbox == null) {
            return;
        }
        sandbox.adopt();
        // LuaJava keeps a state that is not closed for ever, and through it the world.
        try {
            List<ScriptInstance> all = roster.inOrder();
            for (int i = all.size() - 1; i >= 0; i--) {
                stop(all.get(i));
            }
        } finally {
            sandbox.close();
        }
    }
}
