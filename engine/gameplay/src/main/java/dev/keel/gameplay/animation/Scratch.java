package dev.keel.gameplay.animation;

/** Room for the poses on the way to a final one. A world's animators share it, so it stays in the processor's cache. */
final class Scratch {
    /** One motion of a blend. */
    float[] part = {};

    /** One whole state or layer. */
    float[] layer = {};

    /** A number for each bone. */
    float[] weights = {};

    void makeRoomFor(Skeleton skeleton) {
        if (weights.length < skeleton.size()) {
            part = new float[skeleton.bind.length];
            layer = new float[skeleton.bind.length];
            weights = new float[skeleton.size()];
        }
    }
}
