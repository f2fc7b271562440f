package dev.keel.gameplay.sprites;

import dev.keel.reflect.Reflect;

/** A way from one {@link SpriteClip} to another. */
@Reflect
public final class SpriteLink {
    /** The name of the clip that follows. */
    public String to = "";

    /** Cuts the playing clip short, where other links wait for its end. */
    public boolean immediate;

    /** With no target, or between ways of one length, the highest is taken, and then the first. */
    public int priority;

    /** Taking it leaves the animator without a target. */
    public boolean clearsTarget;

    public SpriteLink() {}

    /** Leads to the clip of this name. */
    public SpriteLink(String to) {
        this.to = to;
    }
}
