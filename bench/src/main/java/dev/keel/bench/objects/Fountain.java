package dev.keel.bench.objects;

import java.io.IOException;

/** In each tick it makes a wave of sparks, which fly off at random, fade, and go after {@link #LIFE_TICKS}. */
public interface Fountain {
    /** A power of two, so that all sides count a life out to the same tick. */
    float DT = 1 / 64f;

    int LIFE_TICKS = 100;

    /** A spark is updated in the tick that makes it, and is gone by the end of its last. */
    float LIFE = (LIFE_TICKS + 1) * DT;

    /** The most, along X and along Y. */
    float SPEED = 8;

    /** The sparks that are alive, with the sums of their opacities and of their distances along X. */
    record Census(int count, double alpha, double distance) {}

    void tick();

    Census census();

    /** One in full flow, by its name: {@code keel}, {@code systems} or {@code fused}. */
    static Fountain running(String name, int waveSize) throws IOException {
        Fountain fountain =
                name.equals("keel") ? new KeelFountain(waveSize) : new ArtemisFountain(waveSize, name.equals("fused"));
        for (int tick = 0; tick < 2 * LIFE_TICKS; tick++) {
            fountain.tick();
        }
        return fountain;
    }
}
