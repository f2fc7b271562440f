package dev.keel.render.internal.solid;

import dev.keel.gameplay.CapsuleController;
import dev.keel.gameplay.Motor;
import dev.keel.gameplay.visual.Color;
import dev.keel.gameplay.visual.SubMesh;
import dev.keel.physics.Capsule;
import dev.keel.scene.Up;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A little robot that stands in for a character whose mesh is absent. It has a visor in front and a pack behind. */
final class Figure {
    /** The figure is laid out for a capsule of this size, with Y up and its face towards -Z. */
    private static final float HEIGHT = 2;

    private static final float RADIUS = 0.3f;

    static final Color SHELL = new Color(0.92f, 0.93f, 0.95f);
    static final Color JOINT = new Color(0.2f, 0.23f, 0.3f);
    static final Color ACCENT = new Color(1, 0.5f, 0.12f);
    static final Color VISOR = new Color(0.05f, 0.4f, 0.65f);

    private final List<SubMesh> parts = new ArrayList<>();
    private final Vector3f stretch;
    private final Quaternionf upright;

    private Figure(Capsule capsule, Up up) {
        float height = 2 * (capsule.halfHeight + capsule.radius);
        stretch = new Vector3f(capsule.radius / RADIUS, height / HEIGHT, capsule.radius / RADIUS);
        upright = new Quaternionf()
                .setFromNormalized(new Matrix3f(
                        up.left().negate(new Vector3f()), up.up(), up.forward().negate(new Vector3f())));
    }

    static List<SubMesh> of(Motor motor, Up up) {
        Capsule capsule = motor.controllerConfig instanceof CapsuleController controller
                ? controller.capsuleShape
                : new Capsule();
        return new Figure(capsule, up).assemble();
    }

    private List<SubMesh> assemble() {
        add(SHELL, 0, 1.79f, 0, 0.21f, 0);
        add(VISOR, 0, 1.8f, -0.1f, 0.14f, 0).mul(1.15f, 0.7f, 1);
        add(JOINT, 0, 1.56f, 0, 0.08f, 0.03f);
        add(SHELL, 0, 1.22f, 0, 0.22f, 0.13f).mul(1, 1, 0.75f);
        add(ACCENT, 0, 1.27f, 0.17f, 0.14f, 0.08f).mul(1, 1, 0.7f);
        for (int side = -1; side <= 1; side += 2) {
            add(ACCENT, side * 0.25f, 1.42f, 0, 0.09f, 0);
            add(SHELL, side * 0.28f, 1.16f, 0, 0.06f, 0.2f);
            add(JOINT, side * 0.28f, 0.87f, 0, 0.07f, 0);
            add(JOINT, side * 0.11f, 0.56f, 0, 0.085f, 0.44f);
            add(ACCENT, side * 0.11f, 0.07f, -0.05f, 0.1f, 0).mul(1, 0.7f, 1.7f);
        }
        return parts;
    }

    /** Adds an upright capsule, and returns its scale for the caller to flatten or widen it. */
    private Vector3f add(Color color, float x, float y, float z, float radius, float halfHeight) {
        Capsule shape = new Capsule();
        shape.radius = radius;
        shape.halfHeight = halfHeight;
        SubMesh part = new SubMesh();
        part.shape = shape;
        part.color = color;
        part.transform.position.set(x, y, z).mul(stretch).rotate(upright);
        part.transform.rotation.set(upright);
        parts.add(part);
        return part.transform.scale.set(stretch);
    }
}
