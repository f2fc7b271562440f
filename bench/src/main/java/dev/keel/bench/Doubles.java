package dev.keel.bench;

import dev.keel.ecs.In;
import dev.keel.reflect.Component;

/** {@code p += v * dt} in double precision. */
final class Doubles extends Workload {
    @Component
    static class FarPosition {
        double x;
        double y;
        double z;
    }

    @Component
    static class FarVelocity {
        double x;
        double y;
        double z;
    }

    private final double[] px = randomDoubles(0, 100);
    private final double[] py = randomDoubles(0, 100);
    private final double[] pz = randomDoubles(0, 100);
    private final double[] vx = randomDoubles(-10, 10);
    private final double[] vy = randomDoubles(-10, 10);
    private final double[] vz = randomDoubles(-10, 10);

    Doubles() {
        for (int i = 0; i < ENTITIES; i++) {
            FarPosition p = new FarPosition();
            p.x = px[i];
            p.y = py[i];
            p.z = pz[i];
            FarVelocity v = new FarVelocity();
            v.x = vx[i];
            v.y = vy[i];
            v.z = vz[i];
            world.spawn(p, v);
        }
    }

    @Override
    void keel() {
        world.forEach((FarPosition p, @In FarVelocity v) -> {
            p.x += v.x * DT;
            p.y += v.y * DT;
            p.z += v.z * DT;
        });
    }

    @Override
    void arrays() {
        move(px, py, pz, vx, vy, vz);
    }

    private static void move(double[] px, double[] py, double[] pz, double[] vx, double[] vy, double[] vz) {
        for (int i = 0; i < px.length; i++) {
            px[i] += vx[i] * DT;
            py[i] += vy[i] * DT;
            pz[i] += vz[i] * DT;
        }
    }

    @Override
    double keelChecksum() {
        double[] sum = {0};
        world.forEach((@In FarPosition p) -> sum[0] += digest(p.x, p.y, p.z));
        return sum[0];
    }

    @Override
    double arraysChecksum() {
        double sum = 0;
        for (int i = 0; i < ENTITIES; i++) {
            sum += digest(px[i], py[i], pz[i]);
        }
        return sum;
    }
}
