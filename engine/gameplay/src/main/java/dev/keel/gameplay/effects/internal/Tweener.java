package dev.keel.gameplay.effects.internal;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.effects.Effect;
import dev.keel.gameplay.effects.Tween;
import dev.keel.gameplay.internal.Mistakes;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Has the tweens of one effect act on a stretch. A tween that cannot is reported and skipped, and still takes its time. */
final class Tweener {
    private static final int MAX_PATHS = 10_000;

    private final World world;
    private final Mistakes mistakes;
    private final ObjectWriter objectWriter;
    private final Levels levels = new Levels();
    private final Map<String, Target> targets = new HashMap<>();
    private final Set<String> badPaths = new HashSet<>();

    /** Paths that some object has been reported to lack. */
    private final Set<String> missing = new HashSet<>();

    private final List<Tween> alreadySet = new ArrayList<>();

    /** Why the last rows were skipped. It is not thrown, since a crowd may have it in every tick. */
    private @Nullable Problem fault;

    Tweener(World world, Mistakes mistakes) {
        this.world = world;
        this.mistakes = mistakes;
        objectWriter = new ObjectWriter(world);
    }

    /** Whether a tween will read a property into itself, for which it must be one object's own. */
    static boolean readsValue(Effect effect, float before, float now) {
        float end = 0;
        for (int i = 0; i < effect.tweens.size(); i++) {
            Tween tween = effect.tweens.get(i);
            float start = Timeline.startOf(tween, end);
            if (Timeline.lacksValue(tween) && Timeline.acts(effect, tween, start, before, now)) {
                return true;
            }
            end = Math.max(end, start + tween.duration);
        }
        return false;
    }

    /**
     * The times are those of the first row.
     *
     * @param isOwn whether the tweens are one object's own; if not, those that have yet to read a value wait
     */
    void apply(Stretch rows, int index, Effect effect, float before, float now, boolean isOwn) {
        levels.makeRoom(rows.to);
        alreadySet.clear();
        boolean isOrx = Timeline.isOrx(effect);
        // In Orx the first tween that sets a property overrules all others, also those before it: so it goes first.
        for (int round = isOrx ? 0 : 1; round < 2; round++) {
            float end = 0;
            for (int i = 0; i < effect.tweens.size(); i++) {
                Tween tween = effect.tweens.get(i);
                float start = Timeline.startOf(tween, end);
                end = Math.max(end, start + tween.duration);
                if ((round == 1 || tween.mode == Tween.Mode.SET)
                        && Timeline.acts(effect, tween, start, before, now)
                        && (isOwn || !Timeline.lacksValue(tween))
                        && !isOverruled(tween)) {
                    findLevels(rows, effect, tween, start, before, now);
                    tryToApply(rows, effect, tween, index, i);
                    if (round == 0) {
                        alreadySet.add(tween);
                    }
                }
            }
        }
    }

    private boolean isOverruled(Tween tween) {
        for (int i = 0; i < alreadySet.size(); i++) {
            if (alreadySet.get(i).path.equals(tween.path) && alreadySet.get(i).space == tween.space) {
                return true;
            }
        }
        return false;
    }

    private void findLevels(Stretch rows, Effect effect, Tween tween, float start, float before, float now) {
        levels.isFirst = before <= start || before <= 0;
        boolean isRelative = tween.mode != Tween.Mode.SET;
        if (rows.isInStep) {
            float passed = Timeline.isOver(effect, now, start + tween.duration) ? tween.duration : now - start;
            Arrays.fill(levels.now, rows.from, rows.to, Timeline.level(tween, passed));
            if (isRelative) {
                Arrays.fill(
                        levels.before, rows.from, rows.to, levels.isFirst ? 0 : Timeline.level(tween, before - start));
            }
        } else {
            rows.levels(tween, rows.step, effect.offset, start, levels.now);
            if (isRelative) {
                rows.levels(tween, 0, effect.offset, start, levels.before);
            }
        }
    }

    private void tryToApply(Stretch rows, Effect effect, Tween tween, int effectIndex, int tweenIndex) {
        for (int row = rows.from; row < rows.to && !badPaths.contains(tween.path); ) {
            int first = row;
            try {
                row = applyFrom(row, rows, effect, tween);
            } catch (RuntimeException e) {
                fault = e instanceof ProblemException known
                        ? known.problems().get(0)
                        : Problem.error("setting '" + tween.path + "' threw " + e);
                row++;
            }
            if (fault != null) {
                String path = pathOf("playing[" + effectIndex + "]", tweenIndex);
                mistakes.report(rows.batch.entity(first), path, skipped(fault));
                fault = null;
            }
        }
    }

    static String pathOf(String effect, int tween) {
        return "Effects." + effect + ".tweens[" + tween + "].path";
    }

    static Problem skipped(Problem why) {
        return Problem.warning("this tween is skipped: " + why.cause()).withFix(why.fix());
    }

    /** Does as many rows as can be done at once, and returns the next. It may leave a {@link #fault}. */
    private int applyFrom(int row, Stretch rows, Effect effect, Tween tween) {
        Target target = targetOf(tween.path);
        Entity holder = target.holder(world, rows.batch.entity(row));
        if (holder == null) {
            fault = !effect.optional && missing.add(tween.path) ? target.absence() : null;
            return row + 1;
        }
        target.learnShape(world, holder);
        fault = target.misfit(tween);
        if (fault != null) {
            return rows.to;
        }
        if (Timeline.lacksValue(tween)) {
            float[] present = objectWriter.present(holder, target, tween);
            tween.from = tween.from.length == 0 ? present : tween.from;
            tween.to = tween.to.length == 0 ? present : tween.to;
        }
        if (!Float.isFinite(levels.now[row])) {
            fault = Target.NOT_FINITE;
        } else if (ColumnWriter.suits(target, tween)) {
            ColumnWriter.apply(rows, target, tween, levels);
            return rows.to;
        } else {
            objectWriter.apply(holder, target, tween, levels, row);
        }
        return row + 1;
    }

    private Target targetOf(String path) {
        Target target = targets.get(path);
        if (target == null) {
            if (targets.size() + badPaths.size() >= MAX_PATHS) {
                List.of(targets.keySet(), badPaths, missing).forEach(Set::clear);
            }
            try {
                target = new Target(world, path);
            } catch (PathException e) {
                badPaths.add(path);
                throw e;
            }
            targets.put(path, target);
        }
        return target;
    }
}
