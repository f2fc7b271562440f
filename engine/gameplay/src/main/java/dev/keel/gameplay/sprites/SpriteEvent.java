package dev.keel.gameplay.sprites;

import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;

/** A moment of a {@link SpriteClip} that the game wants to hear of, such as a footstep. */
@Reflect
public final class SpriteEvent {
    /** It happens as this frame comes up; the first is 0. */
    @Range(min = 0)
    public int frame;

    /** What it is announced as. */
    public String name = "";

    /** Any number that goes with it. */
    public float value;

    public SpriteEvent() {}
}
