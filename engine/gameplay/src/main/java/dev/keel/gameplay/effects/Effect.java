package dev.keel.gameplay.effects;

import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.State;
import dev.keel.reflect.Unit;
import java.util.ArrayList;
import java.util.List;

/** Tweens that run together on one object. It lasts until the last of them ends. */
@Reflect
public final class Effect {
    /** What happens where a tick meets the start or end of a tween. */
    @Reflect(name = "EffectTiming")
    public enum Timing {
        /** The result does not depend on the length of a tick, and of two tweens that set a property the later wins. */
        EXACT,
        /** As in Orx, tick for tick. */
        ORX
    }

    /** What stops it, and what its end is announced as. */
    public String name = "";

    /** Each has its own start and duration. */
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

    /** Whether its results are exact, or Orx's. */
    public Timing timing = Timing.EXACT;

    /** Whether its wait has been worked out. */
    @State
    @ReadOnly
    public boolean started;

    /** Added to {@link Effects#time}, how far it has got; that is negative while it waits. */
    @State
    @ReadOnly
    @Unit("s")
    public float offset;

    public Effect() {}

    /** Of these tweens. */
    public Effect(Tween... tweens) {
        this.tweens.addAll(List.of(tweens));
    }

    /** Sets {@link #name}, and returns itself. */
    public Effect named(String newName) {
        name = newName;
        return this;
    }

    /** Sets {@link #loop}, and returns itself. */
    public Effect looping() {
        loop = true;
        return this;
    }
}
