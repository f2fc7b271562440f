package dev.keel.render.internal.light;

import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** The linear light that is seen in each direction. */
interface Surroundings {
    /** The direction need not have unit length. */
    Vector3f towards(Vector3fc direction, Vector3f dest);

    /**
     * Sums it up as nine spherical harmonics, for {@code ambient} in the shaders.
     *
     * @param grid how many samples to take along each edge of a cube
     * @param diffuse whether to turn it into the light on a matt surface, which an irradiance map is already
     */
    default Vector4f[] harmonics(int grid, boolean diffuse) {
        float[] norms = {1, 3, 3, 3, 15, 15, 15, 1.25f, 3.75f};
        Vector4f[] sums = new Vector4f[norms.length];
        Arrays.setAll(sums, unused -> new Vector4f());
        Vector3f d = new Vector3f();
        Vector3f light = new Vector3f();
        float whole = 0;
        for (int i = 0; i < 6 * grid * grid; i++) {
            Cube.direction(i / (grid * grid), (i % grid + 0.5f) / grid, (i / grid % grid + 0.5f) / grid, d);
            float solidAngle = 1 / (d.lengthSquared() * d.length());
            whole += solidAngle;
            towards(d.normalize(), light).mul(solidAngle);
            float[] terms = {1, d.x, d.y, d.z, d.x * d.y, d.y * d.z, d.z * d.x, 3 * d.z * d.z - 1, d.x * d.x - d.y * d.y
            };
            for (int term = 0; term < terms.length; term++) {
                sums[term].add(light.x * terms[term], light.y * terms[term], light.z * terms[term], 0);
            }
        }
        for (int term = 0; term < sums.length; term++) {
            float spread = !diffuse || term == 0 ? 1 : term < 4 ? 2 / 3f : 0.25f;
            sums[term].mul(norms[term] * spread / whole);
        }
        return sums;
    }
}
