package dev.keel.gameplay.screen;

import dev.keel.reflect.Reflect;

/** A corner, the middle of an edge, or the centre of the screen. */
@Reflect
public enum Anchor {
    TOP_LEFT(0, 0),
    TOP(0.5f, 0),
    TOP_RIGHT(1, 0),
    LEFT(0, 0.5f),
    CENTER(0.5f, 0.5f),
    RIGHT(1, 0.5f),
    BOTTOM_LEFT(0, 1),
    BOTTOM(0.5f, 1),
    BOTTOM_RIGHT(1, 1);

    private final float across;
    private final float down;

    Anchor(float across, float down) {
        this.across = across;
        this.down = down;
    }

    /** From 0 at the left to 1 at the right. */
    public float across() {
        return across;
    }

    /** From 0 at the top to 1 at the bottom. */
    public float down() {
        return down;
    }
}
