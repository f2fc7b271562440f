package dev.keel.scene;

import java.util.Arrays;

/** Transforms by entity index, packed into one array. */
final class PoseTable {
    private static final int FLOATS = 10;

    private float[] values = {};

    void grow(int capacity) {
        values = Arrays.copyOf(values, Math.multiplyExact(capacity, FLOATS));
    }

    Transform get(int index, Transform dest) {
        int at = index * FLOATS;
        dest.position.set(values[at], values[at + 1], values[at + 2]);
        dest.rotation.set(values[at + 3], values[at + 4], values[at + 5], values[at + 6]);
        dest.scale.set(values[at + 7], values[at + 8], values[at + 9]);
        return dest;
    }

    /** Says whether the pose differs from the one it replaces. NaN is the same as NaN. */
    boolean put(int index, Transform pose) {
        int at = index * FLOATS;
        int difference = put(at, pose.position.x) | put(at + 1, pose.position.y) | put(at + 2, pose.position.z);
        difference |= put(at + 3, pose.rotation.x) | put(at + 4, pose.rotation.y);
        difference |= put(at + 5, pose.rotation.z) | put(at + 6, pose.rotation.w);
        difference |= put(at + 7, pose.scale.x) | put(at + 8, pose.scale.y) | put(at + 9, pose.scale.z);
        return difference != 0;
    }

    private int put(int at, float value) {
        int difference = Float.floatToIntBits(values[at]) ^ Float.floatToIntBits(value);
        values[at] = value;
        return difference;
    }
}
