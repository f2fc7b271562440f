package dev.keel.bench.animation;

import java.io.IOException;

/** The same skeletons in both engines. */
public final class Crowds {
    private static final float DT = 1 / 60f;

    final KeelCrowd keel;
    final JmeCrowd jme;

    /** Keel reads the format {@code gltf} or {@code piccolo}. */
    public Crowds(int size, String format) throws IOException {
        Dancer dancer = new Dancer();
        keel = new KeelCrowd(dancer, size, format);
        jme = new JmeCrowd(dancer, size);
    }

    public void poseInKeel() {
        keel.pose(DT);
    }

    public void poseInJme() {
        jme.pose(DT);
    }
}
