package dev.keel.gameplay.animation;

import dev.keel.scene.Transform;

/** Arithmetic on the transforms of a whole skeleton, kept in one array: for each bone position, rotation and scale. */
final class Bones {
    static final int POSITION = 0;
    static final int ROTATION = 3;
    static final int SCALE = 7;
    static final int STRIDE = 10;

    private Bones() {}

    static void write(Transform from, float[] bones, int bone) {
        int at = bone * STRIDE;
        bones[at] = from.position.x;
        bones[at + 1] = from.position.y;
        bones[at + 2] = from.position.z;
        setRotation(bones, at + ROTATION, from.rotation.x, from.rotation.y, from.rotation.z, from.rotation.w);
        bones[at + SCALE] = from.scale.x;
        bones[at + SCALE + 1] = from.scale.y;
        bones[at + SCALE + 2] = from.scale.z;
    }

    static Transform read(float[] bones, int bone, Transform dest) {
        int at = bone * STRIDE;
        dest.position.set(bones[at], bones[at + 1], bones[at + 2]);
        dest.rotation.set(bones[at + 3], bones[at + 4], bones[at + 5], bones[at + 6]);
        dest.scale.set(bones[at + 7], bones[at + 8], bones[at + 9]);
        return dest;
    }

    /** Stores it with length 1. What is no rotation turns nothing, so that no NaN spreads. */
    static void setRotation(float[] bones, int at, float x, float y, float z, float w) {
        float squared = x * x + y * y + z * z + w * w;
        if (squared > 1e-30f && squared < Float.MAX_VALUE) {
            float shrink = 1 / (float) Math.sqrt(squared);
            bones[at] = x * shrink;
            bones[at + 1] = y * shrink;
            bones[at + 2] = z * shrink;
            bones[at + 3] = w * shrink;
        } else {
            bones[at] = 0;
            bones[at + 1] = 0;
            bones[at + 2] = 0;
            bones[at + 3] = 1;
        }
    }

    /** Puts into {@code dest}, which may be {@code from}, the first bones a share of the way to {@code to}. */
    static void mix(float[] from, float[] to, float share, float[] dest, int bones) {
        for (int bone = 0; bone < bones; bone++) {
            mixBone(from, to, share, dest, bone);
        }
    }

    /** A rotation goes the short way, along the chord. */
    static void mixBone(float[] from, float[] to, float share, float[] dest, int bone) {
        int at = bone * STRIDE;
        float kept = 1 - share;
        float x = from[at + 3];
        float y = from[at + 4];
        float z = from[at + 5];
        float w = from[at + 6];
        float toX = to[at + 3];
        float toY = to[at + 4];
        float toZ = to[at + 5];
        float toW = to[at + 6];
        float turn = x * toX + y * toY + z * toZ + w * toW < 0 ? -share : share;
        x = kept * x + turn * toX;
        y = kept * y + turn * toY;
        z = kept * z + turn * toZ;
        w = kept * w + turn * toW;
        // Both have length 1 and are at most a right angle apart, so the chord stays well clear of zero.
        float shrink = 1 / (float) Math.sqrt(x * x + y * y + z * z + w * w);
        dest[at] = kept * from[at] + share * to[at];
        dest[at + 1] = kept * from[at + 1] + share * to[at + 1];
        dest[at + 2] = kept * from[at + 2] + share * to[at + 2];
        dest[at + 3] = x * shrink;
        dest[at + 4] = y * shrink;
        dest[at + 5] = z * shrink;
        dest[at + 6] = w * shrink;
        dest[at + 7] = kept * from[at + 7] + share * to[at + 7];
        dest[at + 8] = kept * from[at + 8] + share * to[at + 8];
        dest[at + 9] = kept * from[at + 9] + share * to[at + 9];
    }

    /** Takes one bone of {@code local} into the space that its parent is given in, as transforms compose. */
    static void compose(float[] parents, int parent, float[] local, float[] dest, int bone) {
        int up = parent * STRIDE;
        int at = bone * STRIDE;
        float qx = parents[up + 3];
        float qy = parents[up + 4];
        float qz = parents[up + 5];
        float qw = parents[up + 6];
        float sx = parents[up + 7];
        float sy = parents[up + 8];
        float sz = parents[up + 9];
        float vx = sx * local[at];
        float vy = sy * local[at + 1];
        float vz = sz * local[at + 2];
        float tx = 2 * (qy * vz - qz * vy);
        float ty = 2 * (qz * vx - qx * vz);
        float tz = 2 * (qx * vy - qy * vx);
        float x = local[at + 3];
        float y = local[at + 4];
        float z = local[at + 5];
        float w = local[at + 6];
        dest[at] = parents[up] + vx + qw * tx + (qy * tz - qz * ty);
        dest[at + 1] = parents[up + 1] + vy + qw * ty + (qz * tx - qx * tz);
        dest[at + 2] = parents[up + 2] + vz + qw * tz + (qx * ty - qy * tx);
        dest[at + 3] = qw * x + qx * w + (qy * z - qz * y);
        dest[at + 4] = qw * y + qy * w + (qz * x - qx * z);
        dest[at + 5] = qw * z + qz * w + (qx * y - qy * x);
        dest[at + 6] = qw * w - qx * x - (qy * y + qz * z);
        dest[at + 7] = sx * local[at + 7];
        dest[at + 8] = sy * local[at + 8];
        dest[at + 9] = sz * local[at + 9];
    }
}
