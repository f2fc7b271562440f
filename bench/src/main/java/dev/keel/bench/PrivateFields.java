package dev.keel.bench;

import dev.keel.ecs.In;
import dev.keel.reflect.Component;

/** {@code p += v * dt} through getters and a setter, on private fields of a base class. */
final class PrivateFields extends FloatArrays {
    static class Triple {
        private float x;
        private float y;
        private float z;

        float x() {
            return x;
        }

        float y() {
            return y;
        }

        float z() {
            return z;
        }

        void set(float x, float y, float z) {
            this.x = x;
            this.y = y;
            this.z = z;
        }
    }

    @Component
    static class Place extends Triple {}

    @Component
    static class Speed extends Triple {}

    PrivateFields() {
        for (int i = 0; i < ENTITIES; i++) {
            Place p = new Place();
            p.set(px[i], py[i], pz[i]);
            Speed v = new Speed();
            v.set(vx[i], vy[i], vz[i]);
            world.spawn(p, v);
        }
    }

    @Override
    void keel() {
        world.forEach((Place p, @In Speed v) -> p.set(p.x() + v.x() * DT, p.y() + v.y() * DT, p.z() + v.z() * DT));
    }

    @Override
    double keelChecksum() {
        double[] sum = {0};
        world.forEach((@In Place p) -> sum[0] += digest(p.x(), p.y(), p.z()));
        return sum[0];
    }
}
