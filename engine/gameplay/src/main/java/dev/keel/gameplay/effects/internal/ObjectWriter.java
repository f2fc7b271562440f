package dev.keel.gameplay.effects.internal;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.effects.Tween;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Applies a tween to one object, through accessors: slower than {@link ColumnWriter}, but fit for any target. */
final class ObjectWriter {
    private final World world;

    ObjectWriter(World world) {
        this.world = world;
    }

    /** The property as it is, in the numbers that a tween would give for it. */
    float[] present(Entity holder, Target target, Tween tween) {
        double[] numbers = read(holder, target, tween);
        if (target.isRotation) {
            Vector3d angles = rotationOf(numbers).getEulerAnglesYXZ(new Vector3d());
            numbers = new double[] {Math.toDegrees(angles.x), Math.toDegrees(angles.y), Math.toDegrees(angles.z)};
        }
        float[] present = new float[target.widthOf(tween)];
        for (int i = 0; i < present.length; i++) {
            present[i] = (float) numbers[i];
        }
        return present;
    }

    void apply(Entity holder, Target target, Tween tween, Levels levels, int row) {
        double[] numbers = read(holder, target, tween);
        if (target.isRotation) {
            Quaterniond turn = RotationWriter.turnOf(target, tween, levels, row);
            Quaterniond turned = RotationWriter.apply(tween, turn, rotationOf(numbers));
            write(holder, target, new double[] {turned.x, turned.y, turned.z, turned.w});
            return;
        }
        double[] now = valueAt(target, tween, levels.now[row]);
        double[] before =
                tween.mode == Tween.Mode.SET || levels.isFirst ? null : valueAt(target, tween, levels.before[row]);
        int width = target.widthOf(tween);
        for (int i = 0; before != null && i < width; i++) {
            now[i] = tween.mode == Tween.Mode.ADD ? now[i] - before[i] : now[i] / before[i];
        }
        if ((tween.turned || tween.scaled) && tween.mode != Tween.Mode.MULTIPLY && target.size() > 1) {
            orient(holder, tween, now);
        }
        for (int i = 0; i < width; i++) {
            numbers[i] = switch (tween.mode) {
                case SET -> now[i];
                case ADD -> numbers[i] + now[i];
                case MULTIPLY -> numbers[i] * now[i];
            };
        }
        if (hasHue(target, tween)) {
            Hues.toRgb(tween.space, numbers);
        }
        // Turning a value of two numbers may give it a third.
        for (int i = width; tween.turned && tween.mode == Tween.Mode.ADD && i < Math.min(3, numbers.length); i++) {
            numbers[i] += now[i];
        }
        write(holder, target, numbers);
    }

    private static double[] valueAt(Target target, Tween tween, float level) {
        double[] value = new double[Math.max(3, target.size())];
        for (int i = 0, width = target.widthOf(tween); i < width; i++) {
            float number = ColumnWriter.between(
                    target.numberOf(tween, tween.from, i), target.numberOf(tween, tween.to, i), level);
            if (tween.mode == Tween.Mode.MULTIPLY) {
                value[i] = ColumnWriter.factor(number);
            } else {
                // Rounded here, so that the steps of a whole number add up to all of it.
                value[i] = target.elements.get(i).isWhole() ? Math.round(number) : (double) number;
            }
        }
        return value;
    }

    private void orient(Entity holder, Tween tween, double[] value) {
        if (!world.has(holder, Transform.class)) {
            return;
        }
        Transform pose = world.read(holder, Transform.class);
        Vector3d vector = new Vector3d(value);
        if (tween.turned) {
            vector.rotate(new Quaterniond(Transforms.unit(pose.rotation)));
        }
        if (tween.scaled) {
            vector.mul(pose.scale);
        }
        value[0] = vector.x;
        value[1] = vector.y;
        value[2] = vector.z;
    }

    private double[] read(Entity holder, Target target, Tween tween) {
        double[] numbers = new double[target.elements.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = target.elements.get(i).path().get(world, holder);
        }
        if (hasHue(target, tween)) {
            Hues.fromRgb(tween.space, numbers);
        }
        return numbers;
    }

    private void write(Entity holder, Target target, double[] numbers) {
        for (int i = 0; i < numbers.length; i++) {
            Target.Element element = target.elements.get(i);
            double number = element.isWhole() ? Math.rint(numbers[i]) : numbers[i];
            element.path().set(world, holder, Math.max(element.min(), Math.min(number, element.max())));
        }
    }

    private static boolean hasHue(Target target, Tween tween) {
        return target.isColor && tween.space != Tween.Space.RGB;
    }

    private static Quaterniond rotationOf(double[] xyzw) {
        Quaterniond rotation = new Quaterniond(xyzw[0], xyzw[1], xyzw[2], xyzw[3]);
        return rotation.lengthSquared() > 0 ? rotation.normalize() : rotation.identity();
    }
}
