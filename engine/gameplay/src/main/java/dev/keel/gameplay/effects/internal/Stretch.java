package dev.keel.gameplay.effects.internal;

import dev.keel.ecs.Batch;
import dev.keel.gameplay.effects.Effect;
import dev.keel.gameplay.effects.Effects;
import dev.keel.gameplay.effects.Tween;
import dev.keel.gameplay.internal.Floats;
import dev.keel.gameplay.internal.Ticks;
import java.util.Arrays;
import java.util.List;

/**
 * Neighbouring rows of a batch that share one list of effects, and to which the same things happen in this tick. So the
 * first row decides for all, and only arithmetic is done row by row. That arithmetic is the same however rows fall into
 * stretches, since objects that shared a list no longer do after a restore.
 */
final class Stretch {
    private static final Floats TIME = Floats.of(Effects.class, "time");
    private static final Floats SPEED = Floats.of(Effects.class, "speed");

    /** More than sums of times can be off by, as a share of their size. */
    private static final float ROUNDING = 1e-6f;

    final Batch batch;
    final Object[] lists;
    final float[] times;
    int from;
    int to;

    /** Whether the rows have the same time. If not, nothing starts or ends for any of them. */
    boolean isInStep;

    /** How far their time moves. */
    float step;

    private final float[] speeds;
    private int sameSpeedUntil;
    private float earliest;
    private float latest;

    Stretch(Batch batch) {
        this.batch = batch;
        lists = batch.write(EffectRunner.PLAYING, Object[].class);
        times = TIME.write(batch);
        speeds = SPEED.read(batch);
        to = batch.from();
    }

    @SuppressWarnings("unchecked") // It is the column of a list of effects.
    List<Effect> effects() {
        return lists[from] == null ? List.of() : (List<Effect>) lists[from];
    }

    /** Moves on to the next rows, and says whether there are any. */
    boolean next(float dt) {
        from = to;
        if (from == batch.to()) {
            return false;
        }
        to = from + 1;
        step = dt * speeds[from];
        step = step > 0 && Float.isFinite(step) ? step : 0;
        isInStep = true;
        if (to < batch.to() && lists[to] == lists[from]) {
            isInStep = !findQuietTimes(times[from]);
            to = isInStep ? endOfRows(times[from], times[from]) : endOfRows(earliest, latest);
        }
        return true;
    }

    /** Leaves all but the first row for later. */
    void shrink() {
        to = from + 1;
        isInStep = true;
    }

    void share(List<Effect> effects) {
        Arrays.fill(lists, from, to, effects);
    }

    void setTime(float time) {
        Arrays.fill(times, from, to, time);
    }

    void passTime() {
        float[] column = times;
        float passed = step;
        for (int row = from, end = to; row < end; row++) {
            column[row] += passed;
        }
    }

    /** Fills in each row's level of a tween, for rows that are not in step. */
    void levels(Tween tween, float passed, float offset, float start, float[] levels) {
        float[] column = times;
        if (Timeline.isStraight(tween)) {
            float duration = tween.duration;
            for (int row = from, end = to; row < end; row++) {
                levels[row] = (column[row] + passed + offset - start) / duration;
            }
            return;
        }
        for (int row = from; row < to; row++) {
            levels[row] = row > from && column[row] == column[row - 1]
                    ? levels[row - 1]
                    : Timeline.level(tween, column[row] + passed + offset - start);
        }
    }

    private int endOfRows(float low, float high) {
        Object[] listColumn = lists;
        float[] timeColumn = times;
        Object list = listColumn[from];
        if (sameSpeedUntil <= from) {
            int differs = Arrays.mismatch(speeds, from, batch.to() - 1, speeds, from + 1, batch.to());
            sameSpeedUntil = differs < 0 ? batch.to() : from + differs + 1;
        }
        int end = sameSpeedUntil;
        int row = from + 1;
        while (row < end && listColumn[row] == list && timeColumn[row] >= low && timeColumn[row] <= high) {
            row++;
        }
        return row;
    }

    /** Finds the times around this one from which a step meets no start or end, and says whether it is among them. */
    private boolean findQuietTimes(float time) {
        earliest = Float.NEGATIVE_INFINITY;
        latest = Float.POSITIVE_INFINITY;
        for (Effect effect : effects()) {
            if (!effect.started) {
                return false;
            }
            keepClearOf(0, effect, time);
            float end = 0;
            for (Tween tween : effect.tweens) {
                float start = Timeline.startOf(tween, end);
                keepClearOf(start, effect, time);
                keepClearOf(start + tween.duration, effect, time);
                end = Math.max(end, start + tween.duration);
            }
            latest = Math.min(latest, end - effect.offset);
        }
        return time >= earliest && time <= latest;
    }

    private void keepClearOf(float moment, Effect effect, float time) {
        float at = moment - effect.offset;
        float margin = 2 * Ticks.SLACK + ROUNDING * (Math.abs(moment) + Math.abs(effect.offset) + step);
        if (at <= time) {
            earliest = Math.max(earliest, at + margin);
        } else {
            latest = Math.min(latest, at - step - margin);
        }
    }
}
