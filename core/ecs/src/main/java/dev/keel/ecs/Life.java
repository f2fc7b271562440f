package dev.keel.ecs;

import dev.keel.ecs.internal.storage.PartType;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One stay of a behaviour on an entity. It calls each lifecycle method when it is due, and contains their failures. */
final class Life {
    private enum Stage {
        WAITING,
        RUNNING,
        OVER
    }

    private enum Step {
        START,
        LOADED,
        UPDATE,
        STOP
    }

    final World world;
    final Entity entity;
    final Behaviour behaviour;
    private Stage stage = Stage.WAITING;
    private boolean loadedIsDue;
    private boolean failed;

    Life(World world, Entity entity, Behaviour behaviour) {
        this.world = world;
        this.entity = entity;
        this.behaviour = behaviour;
    }

    boolean isOver() {
        return stage == Stage.OVER;
    }

    void markLoaded() {
        loadedIsDue = true;
    }

    /** Calls whichever of start and loaded is due. */
    void catchUp() {
        if (stage == Stage.WAITING) {
            stage = Stage.RUNNING;
            call(Step.START, 0);
        }
        if (loadedIsDue && stage == Stage.RUNNING && !failed) {
            loadedIsDue = false;
            call(Step.LOADED, 0);
        }
    }

    void update(float dt) {
        if (stage == Stage.RUNNING && !failed) {
            call(Step.UPDATE, dt);
        }
    }

    /** Even a behaviour that was switched off is stopped, so that it can release what it holds. */
    void stop() {
        boolean started = stage == Stage.RUNNING;
        stage = Stage.OVER;
        if (started) {
            call(Step.STOP, 0);
        }
    }

    private void call(Step step, float dt) {
        try {
            switch (step) {
                case START -> behaviour.start();
                case LOADED -> behaviour.loaded();
                case UPDATE -> behaviour.update(dt);
                case STOP -> behaviour.stop();
            }
        } catch (Exception | AssertionError | LinkageError | StackOverflowError thrown) {
            if (!failed) {
                failed = true;
                report(step, thrown);
            }
        }
    }

    private void report(Step step, Throwable thrown) {
        String owner = world.isAlive(entity) ? world.pathOf(entity) : entity.toString();
        String method = step.name().toLowerCase(Locale.ROOT);
        world.report(Problem.error(method + "() threw " + thrown + ", so the behaviour is switched off")
                .in(owner + "/" + PartType.of(behaviour.getClass()))
                .at(locate(thrown)));
    }

    /** The innermost line of the behaviour's own code. */
    private @Nullable Location locate(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            for (Class<?> type = behaviour.getClass(); type != Behaviour.class; type = type.getSuperclass()) {
                if (frame.getClassName().equals(type.getName()) && frame.getFileName() != null) {
                    return new Location(frame.getFileName(), Math.max(0, frame.getLineNumber()), 0);
                }
            }
        }
        return null;
    }
}
