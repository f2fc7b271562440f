package dev.keel.gameplay.effects.internal;

import dev.keel.gameplay.effects.Tween;

/** Applies a tween to the floats of a whole stretch, in loops that the JIT turns into vector instructions. */
final class ColumnWriter {
    /** Stands in for a factor of 0, from which nothing could be multiplied back. */
    static final float TINY = 1e-6f;

    private ColumnWriter() {}

    static boolean suits(Target target, Tween tween) {
        return target.hasColumns && tween.space == Tween.Space.RGB && !tween.turned && !tween.scaled;
    }

    static void apply(Stretch rows, Target target, Tween tween, Levels levels) {
        if (target.isRotation) {
            RotationWriter.apply(rows, target, tween, levels);
            return;
        }
        for (int i = 0, width = target.widthOf(tween); i < width; i++) {
            Target.Element element = target.elements.get(i);
            float first = target.numberOf(tween, tween.from, i);
            float second = target.numberOf(tween, tween.to, i);
            float[] column = target.column(rows.batch, i);
            switch (tween.mode) {
                case SET -> set(column, rows.from, rows.to, first, second, levels.now);
                case ADD -> add(column, rows.from, rows.to, first, second, levels);
                case MULTIPLY -> multiply(column, rows.from, rows.to, first, second, levels);
            }
            if (Double.isFinite(element.min()) || Double.isFinite(element.max())) {
                clamp(column, rows.from, rows.to, (float) element.min(), (float) element.max());
            }
        }
    }

    /** Exact at both ends. */
    static float between(float first, float second, float level) {
        return first * (1 - level) + second * level;
    }

    static float factor(float value) {
        return value == 0 ? TINY : value;
    }

    private static void set(float[] column, int from, int to, float first, float second, float[] now) {
        for (int row = from; row < to; row++) {
            column[row] = between(first, second, now[row]);
        }
    }

    private static void add(float[] column, int from, int to, float first, float second, Levels levels) {
        float[] now = levels.now;
        float[] before = levels.before;
        float counts = levels.isFirst ? 0 : 1;
        for (int row = from; row < to; row++) {
            column[row] += between(first, second, now[row]) - counts * between(first, second, before[row]);
        }
    }

    private static void multiply(float[] column, int from, int to, float first, float second, Levels levels) {
        for (int row = from; row < to; row++) {
            float before = levels.isFirst ? 1 : factor(between(first, second, levels.before[row]));
            column[row] *= factor(between(first, second, levels.now[row])) / before;
        }
    }

    private static void clamp(float[] column, int from, int to, float min, float max) {
        for (int row = from; row < to; row++) {
            column[row] = column[row] < min ? min : column[row] > max ? max : column[row];
        }
    }
}
