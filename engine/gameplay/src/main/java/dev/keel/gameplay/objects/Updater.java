package dev.keel.gameplay.objects;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.Lineage;
import dev.keel.ecs.Query;
import dev.keel.ecs.World;
import dev.keel.gameplay.effects.Effects;
import dev.keel.gameplay.effects.internal.EffectRunner;
import dev.keel.gameplay.internal.Mistakes;
import dev.keel.gameplay.sound.Sounds;
import dev.keel.gameplay.sprites.SpriteAnimator;
import dev.keel.scene.Transform;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The order of a turn. It works through one kind of part at a time, yet gives what updating one whole object at a time,
 * oldest first, would: a spawner sees its ancestors moved and itself not yet, what was made then has a turn of
 * its own, and nothing is destroyed until all have looked.
 */
final class Updater {
    /** A behaviour whose turn comes after the loop that found it, since its listeners may change anything. */
    private record Due(Entity object, float dt) {}

    private final World world;
    private final Mistakes mistakes;
    private final Budget budget;
    private final EffectRunner effects;
    private final Reaper reaper;
    private final Maker maker;
    private final Waves waves;
    private final Ageing ageing;

    private final Query mortal;
    private final Query waiting;
    private final Query withEffects;
    private final Query withChangedEffects;
    private final Query withChangedMotion;
    private final Query moving;
    private final Query movingAlone;
    private final Query sounding;
    private final Query animated;
    private final Query spawning;

    Updater(World world, Mistakes mistakes) {
        this.world = world;
        this.mistakes = mistakes;
        budget = new Budget(world, mistakes);
        effects = new EffectRunner(world, mistakes);
        reaper = new Reaper(world);
        maker = new Maker(world, mistakes, budget, objects -> prepare(Turn.TICK.of(objects)));
        waves = new Waves(world, maker);
        ageing = new Ageing(world, budget, this::run);
        mortal = world.query().includeDisabled().with(Lifetime.class);
        waiting = world.query().with(DestroyWhenDone.class);
        withEffects = world.query().with(Effects.class);
        withChangedEffects = world.query().changed(Effects.class);
        withChangedMotion = world.query().with(Transform.class).changed(Motion.class);
        moving = world.query().with(Transform.class).withAny(Motion.class, Spin.class);
        movingAlone = moving.without(Spawner.class);
        sounding = world.query().with(Sounds.class);
        animated = world.query().with(SpriteAnimator.class);
        spawning = world.query().with(Spawner.class);
    }

    void tick() {
        settle();
        run(Turn.TICK);
        effects.releaseUnused();
    }

    /** Does for all new objects what happens once, at creation. */
    void settle() {
        prepare(Turn.TICK);
        ageing.age(Turn.TICK);
    }

    void endTick() {
        settle();
        budget.renew();
    }

    int spawnNow(Spawner spawner, int count) {
        return maker.make(spawner, count, waves.poseOf(spawner)).roots().size();
    }

    private void prepare(Turn turn) {
        turn.forEach(withChangedMotion, Mover::aim);
        turn.forEach(withChangedEffects, effects::start);
    }

    /** Returns all that was made meanwhile, which has had the same turn. */
    private List<Entity> run(Turn turn) {
        List<Entity> doomed = new ArrayList<>();
        List<Entity> born = update(turn, doomed);
        if (!born.isEmpty()) {
            born.addAll(budget.inNextGeneration(() -> ageing.age(turn.of(born))));
            born.addAll(budget.inNextGeneration(() -> run(turn.of(born))));
        }
        // Last, since it fills each gap with a new object, and those are run much faster while they lie together.
        for (Entity object : doomed) {
            if (world.isAlive(object)) {
                world.destroy(object);
            }
        }
        return born;
    }

    private List<Entity> update(Turn turn, List<Entity> doomed) {
        turn.forEach(mortal, batch -> Reaper.countDown(batch, turn.dt(batch), doomed));
        if (turn.among() != null) {
            // In a whole tick they have been updated as the behaviours that they are.
            advanceEach(
                    turn, animated, SpriteAnimator.class, (animator, dt) -> budget.noteFrames(animator.advance(dt)));
        }
        turn.forEach(withEffects, batch -> effects.advance(batch, turn.dt(batch)));
        if (turn.among() == null) {
            // What was just written needs no second look.
            withChangedEffects.forEachBatch(unused -> {});
        }
        effects.announce();
        advanceEach(turn, sounding, Sounds.class, Sounds::advance);
        turn.forEach(movingAlone, batch -> Mover.advance(batch, turn.dt(batch)));
        List<Entity> born = spawn(turn);
        turn.forEach(waiting, batch -> {
            if (turn.dt(batch) > 0) {
                reaper.findDone(batch, doomed);
            }
        });
        return born;
    }

    private List<Entity> spawn(Turn turn) {
        List<Entity> born = new ArrayList<>();
        List<Due> spawners = due(turn, spawning);
        spawners.sort(Comparator.comparingInt(due -> Lineage.depth(world, due.object)));
        for (Due due : spawners) {
            if (has(due.object, Spawner.class) && !reaper.isDoomed(due.object)) {
                waves.advance(world.get(due.object, Spawner.class), due.dt, (objects, late) -> {
                    born.addAll(objects);
                    if (late > 0) {
                        born.addAll(budget.inNextGeneration(() -> run(new Turn(objects, late))));
                    }
                });
            }
            moving.forEachBatch(List.of(due.object), batch -> Mover.advance(batch, due.dt));
        }
        return born;
    }

    private interface Advance<B> {
        void by(B behaviour, float seconds);
    }

    private <B extends Behaviour> void advanceEach(Turn turn, Query query, Class<B> type, Advance<B> advance) {
        for (Due due : due(turn, query)) {
            try {
                if (has(due.object, type)) {
                    advance.by(world.get(due.object, type), due.dt);
                }
            } catch (RuntimeException e) {
                mistakes.listenerThrew(due.object, type.getSimpleName(), e);
            }
        }
    }

    private static List<Due> due(Turn turn, Query query) {
        List<Due> due = new ArrayList<>();
        turn.forEach(query, batch -> {
            float dt = turn.dt(batch);
            for (int row = batch.from(); dt > 0 && row < batch.to(); row++) {
                due.add(new Due(batch.entity(row), dt));
            }
        });
        return due;
    }

    private boolean has(Entity object, Class<?> part) {
        return world.isAlive(object) && world.has(object, part);
    }
}
