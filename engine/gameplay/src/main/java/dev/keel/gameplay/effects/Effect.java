package dev.keel.gameplay.effects;

import dev.keel.reflect.Reflect;
import dev.keel.reflect.Unit;
import java.util.ArrayList;
import java.util.List;

/** Tweens that run together on one object. It lasts until the last of them ends. */
@Reflect
public final class Effect {
    /** What stops it, and what its end is announced as. */
    public String name = "";

    public List<Tween> tweens = new ArrayList<>();

    /** Whether it starts again as it ends. What relative tweens change then piles up. */
    public boolean loop;

    /** Whether it waits for the effects before it on the object to end. */
    public boolean stagger;

    /** A further wait before it starts. With {@link #stagger} it may be negative, for an overlap. */
    @Unit("s")
    public float delay;

    /** Whether it takes the tweens of a shared effect of its name that is running already, so that random values agree. */
    public boolean shared;

    /** Whether a tween whose object or part is missing is skipped without a warning. */
    public boolean optional;

    public Effect() {}

    public Effect(Tween... tweens) {
        this.tweens.addAll(List.of(tweens));
    }
}
