package dev.keel.bench.peers;

/** The limit for any library: one hand-written loop over six arrays. */
final class BareArrays implements Mover {
    private final float[] px;
    private final float[] py;
    private final float[] pz;
    private final float[] vx;
    private final float[] vy;
    private final float[] vz;

    BareArrays(int count) {
        px = new float[count];
        py = new float[count];
        pz = new float[count];
        vx = new float[count];
        vy = new float[count];
        vz = new float[count];
        for (int i = 0; i < count; i++) {
            px[i] = Values.x(i);
            py[i] = Values.y(i);
            pz[i] = Values.z(i);
            vx[i] = Values.vx(i);
            vy[i] = Values.vy(i);
            vz[i] = Values.vz(i);
        }
    }

    @Override
    public void move() {
        for (int i = 0; i < px.length; i++) {
            px[i] += vx[i] * DT;
            py[i] += vy[i] * DT;
            pz[i] += vz[i] * DT;
        }
    }

    @Override
    public long digest() {
        long sum = 0;
        for (int i = 0; i < px.length; i++) {
            sum += Values.digest(px[i], py[i], pz[i]);
        }
        return sum;
    }
}
