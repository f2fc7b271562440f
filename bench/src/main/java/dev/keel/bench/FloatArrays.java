package dev.keel.bench;

/** A workload whose arrays are positions and velocities of three floats; by default its pass is {@code p += v * dt}. */
abstract class FloatArrays extends Workload {
    final float[] px = randomFloats(0, 100);
    final float[] py = randomFloats(0, 100);
    final float[] pz = randomFloats(0, 100);
    final float[] vx = randomFloats(-10, 10);
    final float[] vy = randomFloats(-10, 10);
    final float[] vz = randomFloats(-10, 10);

    @Override
    void arrays() {
        move(px, py, pz, vx, vy, vz, DT);
    }

    static void move(float[] px, float[] py, float[] pz, float[] vx, float[] vy, float[] vz, float dt) {
        for (int i = 0; i < px.length; i++) {
            px[i] += vx[i] * dt;
            py[i] += vy[i] * dt;
            pz[i] += vz[i] * dt;
        }
    }

    @Override
    final double arraysChecksum() {
        double sum = 0;
        for (int i = 0; i < ENTITIES; i++) {
            sum += digest(px[i], py[i], pz[i]);
        }
        return sum;
    }
}
