package dev.keel.editor;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Entity;
import dev.keel.ecs.FixedStep;
import dev.keel.ecs.World;
import dev.keel.gameplay.input.Screen;
import dev.keel.inspector.Edits;
import dev.keel.inspector.WorldEdits;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reload.HotReload;
import dev.keel.reload.ProjectCode;
import dev.keel.scene.Asset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of the open scene. It has a world of its own, so that stopping has nothing to put back. */
final class Play implements AutoCloseable {
    static final int TICKS_PER_SECOND = 60;

    private static final float DT = 1f / TICKS_PER_SECOND;
    private static final int REWIND_SECONDS = 10;
    private static final int MOST_TICKS_PER_FRAME = 15;

    /** Of the selected objects, how many are watched for changes to keep. */
    private static final int MOST_WATCHED = 200;

    final Rewind rewind = new Rewind(
            REWIND_SECONDS * TICKS_PER_SECOND + 1, Runtime.getRuntime().maxMemory() / 4);
    final Changes changes;

    private final World first = new World();
    private final Log log;
    private final FixedStep clock = new FixedStep(DT, MOST_TICKS_PER_FRAME);
    private final HotReload reload;
    private Edits edits;
    private boolean paused;
    private boolean recording;
    private int reloads;
    private int stepsAsked;
    private int frameAsked = -1;
    private List<Entity> watched = List.of();
    private Map<Changes.Place, @Nullable Object> watchedValues = Map.of();

    /** What follows a running game from outside. */
    interface Audience {
        Audience NOBODY = new Audience() {};

        default void beforeTick() {}

        default void afterTick() {}

        /** It must let go of the world, which is about to close. */
        default void leave(World world) {}
    }

    Play(Document document, Optional<ProjectCode> code, EditorHost host, Log log, Audience audience) {
        this.log = log;
        changes = new Changes(document.file());
        first.onProblem(log::report);
        try {
            document.loadInto(first);
            List<EngineModule> modules = new ArrayList<>(host.modules(log::print));
            code.ifPresent(own -> modules.addAll(own.newModules()));
            first.install(modules.toArray(EngineModule[]::new));
            reload = HotReload.of(first, code, () -> host.modules(log::print), log::report);
        } catch (RuntimeException | LinkageError e) {
            first.close();
            throw e;
        }
        edits = new WorldEdits(first);
        edits.select(Trees.counterparts(document.file(), document.world, document.edits.selection(), first));
        reload.onNewWorld(next -> {
            Edits old = edits;
            audience.leave(old.world());
            rewind.clear();
            edits = new WorldEdits(next);
            edits.select(Trees.counterparts(document.file(), old.world(), old.selection(), next));
        });
    }

    Edits edits() {
        return edits;
    }

    World world() {
        return edits.world();
    }

    /** What keeps saved files out of the game. */
    List<Problem> obstacles() {
        return reload.problems();
    }

    /** How often saved files have changed the game. */
    int reloads() {
        return reloads;
    }

    boolean isPaused() {
        return paused;
    }

    void setPaused(boolean paused) {
        this.paused = paused;
    }

    void setRecording(boolean wanted) {
        if (wanted != recording) {
            recording = wanted;
            rewind.clear();
        }
    }

    /** Pauses, and goes one frame on: to a recorded one if there is any, or else by a tick. */
    void step() {
        paused = true;
        stepsAsked++;
    }

    /** Pauses, and goes to a frame of the {@link #rewind}. */
    void goTo(int frame) {
        paused = true;
        frameAsked = frame;
    }

    /** How far through the latest tick to show the world. */
    float alpha() {
        return paused ? 1 : clock.alpha();
    }

    /** Runs the ticks that are due. If one throws, the game is left paused. */
    void advance(float seconds, Audience audience) {
        boolean wasPaused = paused;
        int steps = stepsAsked;
        int frame = frameAsked;
        paused = true;
        stepsAsked = 0;
        frameAsked = -1;
        Set<Asset> reloaded = reload.poll();
        if (!reloaded.isEmpty()) {
            reloads++;
            log.print("Reloaded " + Lists.joined(List.copyOf(reloaded)));
        }
        if (rewind.size() == 0) {
            record();
        }
        rewind.show(frame, world());
        while (steps > 0 && rewind.showNext(world())) {
            steps--;
        }
        for (int due = wasPaused ? steps : clock.advance(seconds); due > 0 && !hasQuit(); due--) {
            if (due == 1) {
                audience.beforeTick();
            }
            world().step(DT);
            audience.afterTick();
            record();
        }
        paused = wasPaused;
    }

    private void record() {
        try {
            if (recording) {
                rewind.record(world());
            }
        } catch (ProblemException e) {
            e.problems().forEach(log::report);
            rewind.clear();
            throw new ProblemException(
                    Problem.error("this game cannot be recorded").withFix("switch off Play > Record for rewind"));
        }
    }

    boolean hasQuit() {
        return Screen.of(world()).isQuitting();
    }

    /** What changes from here until {@link #noteEdits} is the user's doing, and not the game's. */
    void watchEdits() {
        watched = edits.selection().stream().limit(MOST_WATCHED).toList();
        watchedValues = Changes.read(world(), watched);
    }

    void noteEdits() {
        if (!watchedValues.isEmpty()) {
            changes.noteSince(watchedValues, world(), watched);
            watchedValues = Map.of();
        }
    }

    @Override
    public void close() {
        try (first) {
            reload.close();
        }
    }
}
