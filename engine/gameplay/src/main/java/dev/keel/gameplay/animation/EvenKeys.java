package dev.keel.gameplay.animation;

/** A motion whose keys are whole poses, evenly spaced. */
final class EvenKeys implements Recording {
    private final float[][] poses;
    private final int frames;
    private final float seconds;

    /** If there are fewer poses than frames, the last one holds. */
    EvenKeys(float[][] poses, int frames, float seconds) {
        this.poses = poses;
        this.frames = frames;
        this.seconds = seconds;
    }

    @Override
    public float seconds() {
        return seconds;
    }

    @Override
    public void sample(float phase, float[] dest) {
        float frame = Math.min(phase * (frames - 1), poses.length - 1f);
        int before = (int) frame;
        float[] from = poses[before];
        Bones.mix(
                from, poses[Math.min(before + 1, poses.length - 1)], frame - before, dest, from.length / Bones.STRIDE);
    }
}
