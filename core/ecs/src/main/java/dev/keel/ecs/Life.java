package dev.keel.ecs;

import dev.keel.ecs.internal.image.WorldImage.LifeState;
import dev.keel.ecs.internal.storage.PartType;
import java.util.Locale;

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

    /** Whether its turn to start or load came while the entity was disabled. */
    private boolean overdue;

    Life(World world, Entity entity, Behaviour behaviour) {
        this.world = world;
        this.entity = entity;
        this.behaviour = behaviour;
    }

    boolean isWaiting() {
        return stage == Stage.WAITING;
    }

    boolean isOver() {
        return stage == Stage.OVER;
    }

    /** Whether the behaviour is still on the entity, though perhaps stopped. */
    boolean isCurrent() {
        return behaviour.life == this;
    }

    void forgive() {
        failed = false;
    }

    void markLoaded() {
        loadedIsDue = true;
    }

    /** @param turn its place among those whose start or loaded is due, or -1 */
    LifeState state(int turn) {
        boolean started = stage != Stage.WAITING;
        return new LifeState(behaviour, started, failed, started ? -1 : turn);
    }

    /** Goes on from a snapshot, and says whether it is to catch up as the next tick begins. */
    boolean resume(LifeState state) {
        stage = state.started() ? Stage.RUNNING : Stage.WAITING;
        failed = state.failed();
        loadedIsDue = true;
        overdue = !state.started() && state.startRank() < 0;
        return !overdue;
    }

    /** Calls whichever of start and loaded is due. */
    void catchUp() {
        overdue = stage != Stage.OVER && isDisabled();
        if (overdue) {
            return;
        }
        if (stage == Stage.WAITING) {
            stage = Stage.RUNNING;
            call(Step.START, 0);
        }
        if (loadedIsDue && stage == Stage.RUNNING && !failed) {
            loadedIsDue = false;
            call(Step.LOADED, 0);
        }
    }

    void update() {
        if (overdue) {
            catchUp();
        }
        if (stage == Stage.RUNNING && !failed && !isDisabled()) {
            Clock clock = world.clocks.of(entity.index());
            if (clock.isTicking()) {
                call(Step.UPDATE, clock.dt());
            }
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

    private boolean isDisabled() {
        return world.storage.archetypeOf(entity.index()).isDisabled();
    }

    private void call(Step step, float dt) {
        try {
            switch (step) {
                case START -> behaviour.start();
                case LOADED -> behaviour.loaded();
                case UPDATE -> behaviour.update(dt);
                case STOP -> behaviour.stop();
            }
        } catch (Throwable thrown) {
            if (!world.mishaps.passesOn(thrown) && !failed) {
                failed = true;
                String method = step.name().toLowerCase(Locale.ROOT) + "()";
                world.mishaps.report(Mishaps.describe(method, thrown, ", so the behaviour is switched off", behaviour)
                        .in(world.mishaps.label(entity) + "/" + PartType.of(behaviour.getClass())));
            }
        }
    }
}
