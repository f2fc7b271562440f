package dev.keel.gameplay.effects.internal;

import dev.keel.gameplay.effects.Curve;
import dev.keel.gameplay.effects.Effect;
import dev.keel.gameplay.effects.Tween;
import dev.keel.gameplay.internal.Ticks;

/** When an effect's tweens act, and how far along its curve each is. Times count from the effect's start. */
final class Timeline {
    private Timeline() {}

    /** @param endSoFar the latest end among the tweens before it */
    static float startOf(Tween tween, float endSoFar) {
        return tween.stagger ? endSoFar + tween.start : tween.start;
    }

    static float durationOf(Effect effect) {
        float end = 0;
        for (int i = 0; i < effect.tweens.size(); i++) {
            Tween tween = effect.tweens.get(i);
            end = Math.max(end, startOf(tween, end) + tween.duration);
        }
        return end;
    }

    /** Whether something of an effect that lasts until {@code end} is over. At 0 nothing has had its turn yet. */
    static boolean isOver(Effect effect, float time, float end) {
        return time > 0 && time >= (isOrx(effect) ? end : end - Ticks.SLACK);
    }

    /** Whether a tween that begins at {@code start} acts in the time from {@code before} to {@code now}. */
    static boolean acts(Effect effect, Tween tween, float start, float before, float now) {
        float end = start + tween.duration;
        if (now == 0 && before == 0) {
            // No time passes as an effect is added, yet what it sets should show.
            return start <= 0 && end > 0 && tween.mode == Tween.Mode.SET;
        }
        if (isOrx(effect)) {
            return now >= 0 && now >= start && before <= end;
        }
        return now > 0 && !isOver(effect, before, end) && (now > start || isOver(effect, now, end));
    }

    /** Whether it sets a property from or to a value that it has yet to read. */
    static boolean lacksValue(Tween tween) {
        return tween.mode == Tween.Mode.SET && (tween.from.length == 0 || tween.to.length == 0);
    }

    /** How far an effect is advanced as it is added. */
    static float headStart(Effect effect) {
        return isOrx(effect) ? 0.0001f : 0;
    }

    static boolean isOrx(Effect effect) {
        return effect.timing == Effect.Timing.ORX;
    }

    /** Whether its level is just the share of its duration that has passed. */
    static boolean isStraight(Tween tween) {
        return tween.curve == Curve.LINEAR
                && tween.duration > 0
                && tween.period == 0
                && tween.phase == 0
                && tween.amplification == 1
                && tween.acceleration == 1
                && tween.power == 1;
    }

    /** Where a tween is, this long after its own start: 0 at its first value and 1 at its second. */
    static float level(Tween tween, float seconds) {
        float share = tween.duration > 0 ? Math.max(0, Math.min(seconds / tween.duration, 1)) : 1;
        if (isStraight(tween)) {
            return share;
        }
        float hastened = share * (1 + (tween.acceleration - 1) * share);
        float periods = (tween.period > 0 ? hastened * tween.duration / tween.period : hastened) + tween.phase;
        float progress = tween.acceleration == 0 ? share : hastened / tween.acceleration;
        float level = height(tween, periods) * (1 + (tween.amplification - 1) * progress);
        if (tween.power == 1) {
            return level;
        }
        float raised = (float) Math.pow(level, tween.power);
        // A curve that dips below 0 has no root there.
        return Float.isNaN(raised) ? -(float) Math.pow(-level, tween.power) : raised;
    }

    private static float height(Tween tween, float periods) {
        float u = periods - (float) Math.floor(periods);
        if (periods == 0 || (u == 0 && !tween.curve.returns())) {
            return periods == 0 ? 0 : 1;
        }
        if (tween.curve == Curve.BEZIER) {
            return 3 * u * (1 - u) * ((1 - u) * tween.bezier.x + u * tween.bezier.y) + u * u * u;
        }
        return tween.curve.at(u);
    }
}
