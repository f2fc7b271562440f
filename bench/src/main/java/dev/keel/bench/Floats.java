package dev.keel.bench;

import dev.keel.ecs.In;
import dev.keel.reflect.Component;

/** The workloads on two components of three floats. */
abstract class Floats extends FloatArrays {
    @Component
    static class Position {
        float x;
        float y;
        float z;

        void advance(Velocity v, float dt) {
            x += v.x * dt;
            y += v.y * dt;
            z += v.z * dt;
        }
    }

    @Component
    static class Velocity {
        float x;
        float y;
        float z;
    }

    Floats() {
        for (int i = 0; i < ENTITIES; i++) {
            Position p = new Position();
            p.x = px[i];
            p.y = py[i];
            p.z = pz[i];
            world.spawn(p, velocity(this, i));
        }
    }

    static Velocity velocity(FloatArrays arrays, int i) {
        Velocity v = new Velocity();
        v.x = arrays.vx[i];
        v.y = arrays.vy[i];
        v.z = arrays.vz[i];
        return v;
    }

    @Override
    final double keelChecksum() {
        double[] sum = {0};
        world.forEach((@In Position p) -> sum[0] += digest(p.x, p.y, p.z));
        return sum[0];
    }

    static final class Move extends Floats {
        @Override
        void keel() {
            world.forEach((Position p, @In Velocity v) -> {
                p.x += v.x * DT;
                p.y += v.y * DT;
                p.z += v.z * DT;
            });
        }
    }

    /** As a system would write it. Java makes a new lambda object for each call, to carry {@code dt}. */
    static final class CapturedDt extends Floats {
        float frameTime = DT;

        @Override
        void keel() {
            float dt = frameTime;
            world.forEach((Position p, @In Velocity v) -> {
                p.x += v.x * dt;
                p.y += v.y * dt;
                p.z += v.z * dt;
            });
        }

        @Override
        void arrays() {
            move(px, py, pz, vx, vy, vz, frameTime);
        }
    }

    static final class OwnMethod extends Floats {
        @Override
        void keel() {
            world.forEach((Position p, @In Velocity v) -> p.advance(v, DT));
        }
    }

    /** Bouncing between a floor and a ceiling. */
    static final class Branch extends Floats {
        @Override
        void keel() {
            world.forEach((Position p, Velocity v) -> {
                p.y += v.y * DT;
                if (p.y < 0 || p.y > 100) {
                    v.y = -v.y;
                }
            });
        }

        @Override
        void arrays() {
            bounce(py, vy);
        }

        private static void bounce(float[] py, float[] vy) {
            for (int i = 0; i < py.length; i++) {
                float y = py[i] + vy[i] * DT;
                py[i] = y;
                if (y < 0 || y > 100) {
                    vy[i] = -vy[i];
                }
            }
        }
    }
}
