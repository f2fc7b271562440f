package dev.keel.render.internal.solid;

import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.gameplay.internal.meshes.MeshBuilder;
import dev.keel.gameplay.visual.Color;
import dev.keel.render.internal.gl.Srgb;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Collects tapered capsules as one mesh, in which each follows one bone. */
final class Limbs {
    private final MeshBuilder mesh = new MeshBuilder();
    private final List<Owner> vertices = new ArrayList<>();
    private final float step;

    private record Owner(int bone, Vector3fc color) {}

    /** @param step how much more radius earns a limb more faces */
    Limbs(float step) {
        this.step = step;
    }

    /** @param squash stretches its thickness; the identity keeps it round */
    void add(int bone, Color color, Vector3fc from, float fromRadius, Vector3fc to, float toRadius, Matrix3f squash) {
        Vector3f axis =
                to.sub(from, new Vector3f()).mul(squash.invert(new Matrix3f())).normalize();
        Quaternionf turn =
                axis.isFinite() ? new Quaternionf().rotationTo(new Vector3f(0, 1, 0), axis) : new Quaternionf();
        Matrix3f normals = squash.normal(new Matrix3f());
        Owner owner = new Owner(bone, Srgb.toLinear(color));
        int bands = Math.max(2, Math.min(6, 1 + (int) (Math.max(fromRadius, toRadius) / step)));
        int segments = 4 * bands;
        for (int ring = 0; ring < 2 * (bands + 1); ring++) {
            boolean top = ring > bands;
            double latitude = Math.PI / 2 * (ring - bands - (top ? 1 : 0)) / bands;
            int first = vertices.size();
            for (int segment = 0; segment < segments; segment++) {
                double longitude = 2 * Math.PI * segment / segments;
                Vector3f out = new Vector3f()
                        .set(
                                Math.cos(latitude) * Math.sin(longitude),
                                Math.sin(latitude),
                                Math.cos(latitude) * Math.cos(longitude))
                        .rotate(turn);
                mesh.addVertex(
                        out.mul(squash, new Vector3f())
                                .mul(top ? toRadius : fromRadius)
                                .add(top ? to : from),
                        out.mul(normals).normalize(),
                        new Vector2f());
                vertices.add(owner);
                if (ring > 0) {
                    int next = first + (segment + 1) % segments;
                    mesh.addTriangle(first + segment - segments, next - segments, next);
                    mesh.addTriangle(first + segment - segments, next, first + segment);
                }
            }
        }
    }

    Gltf.Primitive build() {
        float[] colors = new float[4 * vertices.size()];
        int[] joints = new int[colors.length];
        float[] weights = new float[colors.length];
        for (int at = 0; at < colors.length; at += 4) {
            Owner owner = vertices.get(at / 4);
            for (int channel = 0; channel < 4; channel++) {
                colors[at + channel] = channel < 3 ? owner.color.get(channel) : 1;
            }
            joints[at] = owner.bone;
            weights[at] = 1;
        }
        Gltf.Primitive plain = mesh.build();
        return new Gltf.Primitive(
                plain.positions(), plain.normals(), null, null, colors, joints, weights, plain.triangles());
    }
}
