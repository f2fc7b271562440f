package dev.keel.gameplay.effects.internal;

import dev.keel.gameplay.effects.Tween;
import org.joml.Quaterniond;

/** Applies a tween to a rotation: to the columns of a whole stretch, or to one object's numbers. */
final class RotationWriter {
    private RotationWriter() {}

    static void apply(Stretch rows, Target target, Tween tween, Levels levels) {
        float[] x = target.column(rows.batch, 0);
        float[] y = target.column(rows.batch, 1);
        float[] z = target.column(rows.batch, 2);
        float[] w = target.column(rows.batch, 3);
        Quaterniond turn = new Quaterniond();
        Quaterniond rotation = new Quaterniond();
        for (int row = rows.from; row < rows.to; row++) {
            // The objects of one wave lie together, and turn alike.
            if (row == rows.from
                    || levels.now[row] != levels.now[row - 1]
                    || levels.before[row] != levels.before[row - 1]) {
                turn = turnOf(target, tween, levels, row);
            }
            apply(tween, turn, rotation.set(x[row], y[row], z[row], w[row]));
            x[row] = (float) rotation.x;
            y[row] = (float) rotation.y;
            z[row] = (float) rotation.z;
            w[row] = (float) rotation.w;
        }
    }

    /** The rotation that a tween sets in this step, or turns by. */
    static Quaterniond turnOf(Target target, Tween tween, Levels levels, int row) {
        Quaterniond turn = rotationAt(target, tween, levels.now[row]);
        return tween.mode == Tween.Mode.SET || levels.isFirst
                ? turn
                : turn.mul(rotationAt(target, tween, levels.before[row]).conjugate());
    }

    /** Changes the rotation, and returns it. */
    static Quaterniond apply(Tween tween, Quaterniond turn, Quaterniond rotation) {
        return tween.mode == Tween.Mode.SET || !(rotation.lengthSquared() > 0)
                ? rotation.set(turn)
                : rotation.premul(turn).normalize();
    }

    private static Quaterniond rotationAt(Target target, Tween tween, float level) {
        return new Quaterniond()
                .rotationYXZ(
                        radians(target, tween, 1, level),
                        radians(target, tween, 0, level),
                        radians(target, tween, 2, level));
    }

    private static double radians(Target target, Tween tween, int axis, float level) {
        return Math.toRadians(ColumnWriter.between(
                target.numberOf(tween, tween.from, axis), target.numberOf(tween, tween.to, axis), level));
    }
}
