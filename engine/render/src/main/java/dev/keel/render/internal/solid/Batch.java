package dev.keel.render.internal.solid;

import dev.keel.ecs.Entity;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.FrustumIntersection;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** Solids that differ only in their place and tint, and so take one draw call. */
final class Batch {
    /** Three rows of a matrix and a tint, as {@code Surface.vert} takes them. */
    static final int FLOATS_EACH = 16;

    /** @param owner the object whose components its look reads, if any */
    record Key(
            Shape shape,
            Looks.Source look,
            @Nullable Entity owner,
            @Nullable Joints joints,
            boolean casts,
            boolean mirrored,
            boolean faded) {}

    final Key key;

    /** As of this frame. Null while its files load. */
    @Nullable
    Look look;

    private final List<Solid> solids = new ArrayList<>();
    private float[] instances = new float[FLOATS_EACH];
    private float[] balls = new float[4];

    Batch(Key key) {
        this.key = key;
    }

    int size() {
        return solids.size();
    }

    void add(Solid solid) {
        if (4 * size() == balls.length) {
            instances = Arrays.copyOf(instances, 2 * instances.length);
            balls = Arrays.copyOf(balls, 2 * balls.length);
        }
        solid.slot = size();
        solids.add(solid);
    }

    void remove(Solid solid) {
        int last = size() - 1;
        Solid filler = solids.get(last);
        System.arraycopy(instances, FLOATS_EACH * last, instances, FLOATS_EACH * solid.slot, FLOATS_EACH);
        System.arraycopy(balls, 4 * last, balls, 4 * solid.slot, 4);
        filler.slot = solid.slot;
        solids.set(solid.slot, filler);
        solids.remove(last);
    }

    void write(int slot, Matrix4fc m, Vector4fc tint, Vector4fc ball) {
        int at = FLOATS_EACH * slot;
        put(instances, at, m.m00(), m.m10(), m.m20(), m.m30());
        put(instances, at + 4, m.m01(), m.m11(), m.m21(), m.m31());
        put(instances, at + 8, m.m02(), m.m12(), m.m22(), m.m32());
        put(instances, at + 12, tint.x(), tint.y(), tint.z(), tint.w());
        put(balls, 4 * slot, ball.x(), ball.y(), ball.z(), ball.w());
    }

    private static void put(float[] numbers, int at, float x, float y, float z, float w) {
        numbers[at] = x;
        numbers[at + 1] = y;
        numbers[at + 2] = z;
        numbers[at + 3] = w;
    }

    boolean isOpaque() {
        return look != null && !look.blends() && !key.faded;
    }

    boolean isSeeThrough() {
        return look != null && !isOpaque();
    }

    /** There is no telling where a shader moves vertices to. */
    boolean mayBeSeen(int slot, FrustumIntersection frustum) {
        return frustum.testSphere(balls[4 * slot], balls[4 * slot + 1], balls[4 * slot + 2], balls[4 * slot + 3])
                || (look != null && look.shader != null && look.shader.movesVertices());
    }

    /** How far along a direction its centre is. */
    float depth(int slot, Vector3fc direction) {
        return direction.dot(balls[4 * slot], balls[4 * slot + 1], balls[4 * slot + 2]);
    }

    void copy(int slot, FloatBuffer dest) {
        dest.put(instances, FLOATS_EACH * slot, FLOATS_EACH);
    }
}
