package dev.keel.gameplay.effects.internal;

import dev.keel.ecs.Batch;
import dev.keel.ecs.Entity;
import dev.keel.ecs.PartAccessor;
import dev.keel.ecs.World;
import dev.keel.gameplay.effects.Effect;
import dev.keel.gameplay.effects.EffectEvents;
import dev.keel.gameplay.effects.Effects;
import dev.keel.gameplay.internal.Mistakes;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts, advances, loops and ends the effects of batches of objects. It holds nothing that a snapshot would miss. */
public final class EffectRunner {
    /** The column of each object's list of effects. */
    public static final PartAccessor PLAYING = PartAccessor.of(Type.of(Effects.class), "playing");

    /** In one tick. Time beyond that is dropped. */
    private static final int MAX_LOOPS = 100;

    private record Ending(Entity object, String effect) {}

    private final World world;
    private final Mistakes mistakes;
    private final Tweener tweener;
    private final Lists lists;
    private final List<Ending> endings = new ArrayList<>();

    public EffectRunner(World world, Mistakes mistakes) {
        this.world = world;
        this.mistakes = mistakes;
        tweener = new Tweener(world, mistakes);
        lists = new Lists(world);
    }

    /** Starts the effects that are new, so that their first values show. */
    public void start(Batch batch) {
        Object[] column = batch.read(PLAYING, Object[].class);
        for (int row = batch.from(); row < batch.to(); row++) {
            if ((row == batch.from() || column[row] != column[row - 1]) && hasNew((List<?>) column[row])) {
                advance(batch, 0);
                return;
            }
        }
    }

    public void advance(Batch batch, float dt) {
        Stretch rows = new Stretch(batch);
        while (rows.next(dt)) {
            if (hasNew(rows.effects())) {
                startNew(rows);
            }
            List<Effect> effects = rows.effects();
            for (int i = 0; i < effects.size(); i++) {
                lists.noteInUse(effects.get(i));
            }
            if (rows.step > 0 && !effects.isEmpty()) {
                step(rows, effects);
            }
        }
    }

    /** Has neighbours with equal lists share one again, as they did before they were saved. */
    @SuppressWarnings("unchecked") // It is the column of a list of effects.
    public static void reunite(Batch batch) {
        Object[] column = batch.write(PLAYING, Object[].class);
        for (int row = batch.from() + 1; row < batch.to(); row++) {
            if (column[row] != null
                    && column[row - 1] != null
                    && Lists.areAlike((List<Effect>) column[row], (List<Effect>) column[row - 1])) {
                column[row] = column[row - 1];
            }
        }
    }

    /** Tells of the effects that have ended. Call it outside any loop. */
    public void announce() {
        List<Ending> due = List.copyOf(endings);
        endings.clear();
        for (Ending ending : due) {
            if (world.isAlive(ending.object) && world.has(ending.object, EffectEvents.class)) {
                EffectEvents events = world.get(ending.object, EffectEvents.class);
                mistakes.emit(ending.object, "EffectEvents.effectFinished", events.effectFinished, ending.effect);
            }
        }
    }

    /** Call it once all objects have been advanced. */
    public void releaseUnused() {
        lists.releaseUnused();
    }

    private static boolean hasNew(@Nullable List<?> effects) {
        for (int i = 0; effects != null && i < effects.size(); i++) {
            if (!((Effect) effects.get(i)).started) {
                return true;
            }
        }
        return false;
    }

    private void startNew(Stretch rows) {
        List<Effect> stored = rows.effects();
        List<Effect> effects = lists.start(stored, rows.times[rows.from]);
        for (int i = 0; i < effects.size(); i++) {
            Effect effect = effects.get(i);
            if (!stored.get(i).started) {
                tweener.apply(rows, i, effect, effect.offset - Timeline.headStart(effect), effect.offset, false);
            }
        }
        rows.share(effects);
        rows.setTime(0);
    }

    private void step(Stretch rows, List<Effect> stored) {
        float time = rows.times[rows.from];
        boolean readsValue = false;
        boolean anyEnds = false;
        for (int i = 0; i < stored.size(); i++) {
            Effect effect = stored.get(i);
            float now = time + rows.step + effect.offset;
            readsValue |= Tweener.readsValue(effect, time + effect.offset, now);
            anyEnds |= Timeline.isOver(effect, now, Timeline.durationOf(effect));
        }
        List<Effect> effects = stored;
        if (readsValue) {
            rows.shrink();
            effects = Lists.own(stored);
        }
        for (int i = 0; i < effects.size(); i++) {
            Effect effect = effects.get(i);
            tweener.apply(rows, i, effect, time + effect.offset, time + rows.step + effect.offset, readsValue);
        }
        if (anyEnds) {
            endOrLoop(rows, stored, effects, time + rows.step);
        } else {
            rows.passTime();
            if (readsValue) {
                rows.share(lists.reuse(stored, effects));
            }
        }
    }

    private void endOrLoop(Stretch rows, List<Effect> stored, List<Effect> effects, float time) {
        List<Effect> left = new ArrayList<>(effects.size());
        for (int i = 0; i < effects.size(); i++) {
            Effect effect = effects.get(i);
            float now = time + effect.offset;
            boolean isOver = Timeline.isOver(effect, now, Timeline.durationOf(effect));
            if (isOver && !effect.loop) {
                noteEnding(rows, effect);
            } else {
                Effect next = Lists.copy(effect);
                next.offset = isOver ? loop(rows, i, effect, now) : now;
                left.add(next);
            }
        }
        // With its time kept outside the list, one effect can loop on objects that are out of step and still be shared.
        rows.setTime(left.size() == 1 ? left.get(0).offset : 0);
        if (left.size() == 1) {
            left.get(0).offset = 0;
        }
        rows.share(lists.reuse(stored, left));
    }

    /** Starts an effect over with the time that is left of the tick, and returns how far it then is. */
    private float loop(Stretch rows, int index, Effect effect, float now) {
        float duration = Timeline.durationOf(effect);
        float rest = now;
        for (int loops = 0; !Timeline.isOrx(effect) && duration > 0 && loops < MAX_LOOPS; loops++) {
            rest = Math.max(0, rest - duration);
            if (rest > 0) {
                tweener.apply(rows, index, effect, 0, rest, false);
            }
            if (!Timeline.isOver(effect, rest, duration)) {
                return rest;
            }
        }
        return 0;
    }

    private void noteEnding(Stretch rows, Effect effect) {
        if (rows.batch.has(EffectEvents.class)) {
            for (int row = rows.from; row < rows.to; row++) {
                endings.add(new Ending(rows.batch.entity(row), effect.name));
            }
        }
    }
}
