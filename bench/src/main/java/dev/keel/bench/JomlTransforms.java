package dev.keel.bench;

import dev.keel.bench.Floats.Velocity;
import dev.keel.ecs.In;
import dev.keel.scene.Transform;

/** {@code p += v * dt} on the engine's own {@link Transform}, through a method of its JOML vector. */
final class JomlTransforms extends FloatArrays {
    JomlTransforms() {
        for (int i = 0; i < ENTITIES; i++) {
            world.spawn(Transform.at(px[i], py[i], pz[i]), Floats.velocity(this, i));
        }
    }

    @Override
    void keel() {
        world.forEach((Transform t, @In Velocity v) -> t.position.add(v.x * DT, v.y * DT, v.z * DT));
    }

    @Override
    double keelChecksum() {
        double[] sum = {0};
        world.forEach((@In Transform t) -> sum[0] += digest(t.position.x, t.position.y, t.position.z));
        return sum[0];
    }
}
