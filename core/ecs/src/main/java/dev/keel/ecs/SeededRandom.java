package dev.keel.ecs;

import dev.keel.ecs.internal.loop.Tasks;
import java.util.random.RandomGenerator;

/**
 * SplitMix64, whose whole state is one number that a snapshot can hold. Every method is written out, because the JDK's
 * defaults have changed between releases and a recording must replay on all of them.
 */
final class SeededRandom implements RandomGenerator {
    long state;

    private final Tasks tasks;

    SeededRandom(Tasks tasks) {
        this.tasks = tasks;
    }

    @Override
    public long nextLong() {
        tasks.beforeUse();
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    @Override
    public long nextLong(long bound) {
        return nextLong(0, bound);
    }

    @Override
    public long nextLong(long origin, long bound) {
        if (origin >= bound) {
            throw emptyRange(origin, bound);
        }
        long last = bound - origin - 1;
        long mask = last == 0 ? 0 : -1L >>> Long.numberOfLeadingZeros(last);
        long drawn;
        do {
            drawn = nextLong() & mask;
        } while (Long.compareUnsigned(drawn, last) > 0);
        return origin + drawn;
    }

    @Override
    public int nextInt() {
        return (int) (nextLong() >>> 32);
    }

    @Override
    public int nextInt(int bound) {
        return nextInt(0, bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        return (int) nextLong(origin, bound);
    }

    @Override
    public boolean nextBoolean() {
        return nextLong() < 0;
    }

    @Override
    public double nextDouble() {
        return (double) (nextLong() >>> 11) * 0x1p-53;
    }

    @Override
    public double nextDouble(double bound) {
        return nextDouble(0, bound);
    }

    @Override
    public double nextDouble(double origin, double bound) {
        if (!(origin < bound && Double.isFinite(origin) && Double.isFinite(bound))) {
            throw emptyRange(origin, bound);
        }
        double weight = nextDouble();
        return Math.max(origin, Math.min(origin * (1 - weight) + bound * weight, Math.nextDown(bound)));
    }

    @Override
    public float nextFloat() {
        return (float) (nextLong() >>> 40) * 0x1p-24f;
    }

    @Override
    public float nextFloat(float bound) {
        return nextFloat(0, bound);
    }

    @Override
    public float nextFloat(float origin, float bound) {
        return Math.min((float) nextDouble(origin, bound), Math.nextDown(bound));
    }

    @Override
    public double nextGaussian() {
        return Math.sqrt(2 * nextExponential()) * StrictMath.cos(2 * Math.PI * nextDouble());
    }

    @Override
    public double nextGaussian(double mean, double deviation) {
        if (!(deviation >= 0)) {
            throw new IllegalArgumentException("A standard deviation cannot be " + deviation);
        }
        return mean + deviation * nextGaussian();
    }

    @Override
    public double nextExponential() {
        return -StrictMath.log1p(-nextDouble());
    }

    private static IllegalArgumentException emptyRange(Number origin, Number bound) {
        return new IllegalArgumentException("There is no number from " + origin + " up to " + bound
                + ". Fix: give a finite bound above the origin");
    }
}
