package dev.keel.gameplay.objects;

import dev.keel.ecs.Batch;
import dev.keel.ecs.PartAccessor;
import dev.keel.gameplay.internal.Floats;
import dev.keel.reflect.Type;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Applies {@link Motion} and {@link Spin} to batches of objects that have a transform. */
final class Mover {
    static final Floats[] POSITION = Floats.each(Transform.class, "position", "xyz");
    static final Floats[] ROTATION = Floats.each(Transform.class, "rotation", "xyzw");
    static final Floats[] SCALE = Floats.each(Transform.class, "scale", "xyz");
    static final Floats[] VELOCITY = Floats.each(Motion.class, "velocity", "xyz");

    private static final Floats[] RATE = Floats.each(Spin.class, "rate", "xyz");
    private static final PartAccessor AIMED = PartAccessor.of(Type.of(Motion.class), "aimed");
    private static final boolean[] NONE_AIMED = new boolean[1024];

    private Mover() {}

    static void advance(Batch batch, float dt) {
        if (dt > 0 && batch.has(Motion.class)) {
            for (int axis = 0; axis < 3; axis++) {
                move(POSITION[axis].write(batch), VELOCITY[axis].read(batch), batch.from(), batch.to(), dt);
            }
        }
        if (dt > 0 && batch.has(Spin.class)) {
            spin(batch, dt);
        }
    }

    private static void move(float[] position, float[] velocity, int from, int to, float dt) {
        for (int row = from; row < to; row++) {
            position[row] += velocity[row] * dt;
        }
    }

    private static void spin(Batch batch, float dt) {
        float[][] rates = Floats.read(batch, RATE);
        float[][] rotations = Floats.write(batch, ROTATION);
        Vector3f rate = new Vector3f();
        Quaternionf turn = new Quaternionf();
        Quaternionf rotation = new Quaternionf();
        for (int row = batch.from(); row < batch.to(); row++) {
            if (!rate.equals(rates[0][row], rates[1][row], rates[2][row])) {
                turnOf(get(rates, row, rate), dt, turn);
            }
            if (turn.w != 1 || turn.x != 0 || turn.y != 0 || turn.z != 0) {
                get(rotations, row, rotation);
                put(
                        rotations,
                        row,
                        Transforms.isRotation(rotation) ? rotation.premul(turn).normalize() : turn);
            }
        }
    }

    private static void turnOf(Vector3f rate, float dt, Quaternionf dest) {
        float speed = rate.length();
        if (speed > 0 && Float.isFinite(speed)) {
            double half = Math.toRadians(speed) * dt / 2;
            float share = (float) (Math.sin(half) / speed);
            dest.set(rate.x * share, rate.y * share, rate.z * share, (float) Math.cos(half));
        } else {
            dest.identity();
        }
    }

    /** Carries out {@link Motion#aimed}. */
    static void aim(Batch batch) {
        if (!isAnyAimed(batch)) {
            return;
        }
        boolean[] aimed = batch.write(AIMED, boolean[].class);
        float[][] velocities = Floats.write(batch, VELOCITY);
        float[][] rotations = Floats.read(batch, ROTATION);
        float[][] scales = Floats.read(batch, SCALE);
        for (int row = batch.from(); row < batch.to(); row++) {
            if (aimed[row]) {
                aimed[row] = false;
                Vector3f velocity = get(velocities, row, new Vector3f())
                        .rotate(Transforms.unit(get(rotations, row, new Quaternionf())))
                        .mul(get(scales, row, new Vector3f()));
                put(velocities, row, velocity);
            }
        }
    }

    /** By comparing arrays, which the JDK does many elements at a time. */
    private static boolean isAnyAimed(Batch batch) {
        boolean[] aimed = batch.read(AIMED, boolean[].class);
        for (int row = batch.from(); row < batch.to(); row += NONE_AIMED.length) {
            int count = Math.min(NONE_AIMED.length, batch.to() - row);
            if (!Arrays.equals(aimed, row, row + count, NONE_AIMED, 0, count)) {
                return true;
            }
        }
        return false;
    }

    static Vector3f get(float[][] columns, int row, Vector3f dest) {
        return dest.set(columns[0][row], columns[1][row], columns[2][row]);
    }

    static Quaternionf get(float[][] columns, int row, Quaternionf dest) {
        return dest.set(columns[0][row], columns[1][row], columns[2][row], columns[3][row]);
    }

    static void put(float[][] columns, int row, Vector3f value) {
        columns[0][row] = value.x;
        columns[1][row] = value.y;
        columns[2][row] = value.z;
    }

    static void put(float[][] columns, int row, Quaternionf value) {
        columns[0][row] = value.x;
        columns[1][row] = value.y;
        columns[2][row] = value.z;
        columns[3][row] = value.w;
    }
}
