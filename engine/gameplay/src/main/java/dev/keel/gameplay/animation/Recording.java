package dev.keel.gameplay.animation;

/** One motion, fitted to one skeleton, and shared by all who play it. */
interface Recording {
    /** As its file has it. */
    float seconds();

    /** Puts every bone's transform, relative to its parent, into the start of {@code dest}. */
    void sample(float phase, float[] dest);

    /** The bind pose, which stands in for a motion that cannot be played. */
    static Recording still(Skeleton skeleton) {
        return new EvenKeys(new float[][] {skeleton.bind}, 1, 1);
    }
}
