package dev.keel.gameplay.internal;

/** What all that counts time in ticks agrees on. */
public final class Ticks {
    /** In seconds. It absorbs the rounding of summed ticks, so that sixty of 1/60 s end what lasts a second. */
    public static final float SLACK = 1e-4f;

    private Ticks() {}
}
