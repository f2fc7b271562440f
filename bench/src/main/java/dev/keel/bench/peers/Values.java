package dev.keel.bench.peers;

/** What every library's entities start with, by their number. */
final class Values {
    static final int TEMPLATE = 77;
    static final int HEALTH = 100;

    private Values() {}

    static float x(int number) {
        return (float) (number + 1);
    }

    static float y(int number) {
        return (float) (number & 255);
    }

    static float z(int number) {
        return (float) (number & 15);
    }

    static float vx(int number) {
        return (float) (number & 7);
    }

    static float vy(int number) {
        return (float) (number & 3) - 1.5f;
    }

    static float vz(int number) {
        return (float) (number & 1) + 1;
    }

    static long digest(float x, float y, float z) {
        return Float.floatToIntBits(x) + 31L * Float.floatToIntBits(y) + 961L * Float.floatToIntBits(z);
    }
}
