package dev.keel.gameplay.animation;

import dev.keel.reflect.Reflect;

/** Something that an {@link Animator} can play. */
@Reflect
public abstract class Clip {
    public String name = "";

    protected Clip() {}
}
