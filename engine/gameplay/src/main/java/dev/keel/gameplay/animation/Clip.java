package dev.keel.gameplay.animation;

import dev.keel.reflect.Reflect;
import java.util.ArrayList;
import java.util.List;

/** Something that an {@link Animator} can play. */
@Reflect
public abstract class Clip {
    /** What the animator plays it by. */
    public String name = "";

    /** The moments at which the animator emits {@code animationEvent}. */
    public List<ClipEvent> events = new ArrayList<>();

    protected Clip() {}
}
