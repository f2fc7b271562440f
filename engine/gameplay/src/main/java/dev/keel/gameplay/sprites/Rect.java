package dev.keel.gameplay.sprites;

import dev.keel.reflect.Reflect;

/** A rectangle, measured from the top left of what holds it. Files write it as {@code [x, y, width, height]}. */
@Reflect(tuple = true)
public final class Rect {
    /** Its left edge. */
    public float x;
    /** Its top edge. */
    public float y;
    /** How far it reaches to the right. */
    public float width;
    /** How far it reaches down. */
    public float height;

    /** All zero. */
    public Rect() {}

    /** From its top left corner and its size. */
    public Rect(float x, float y, float width, float height) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
    }

    /** Takes the values of another, and returns itself. */
    public Rect set(Rect other) {
        x = other.x;
        y = other.y;
        width = other.width;
        height = other.height;
        return this;
    }
}
