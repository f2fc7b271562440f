package dev.keel.gameplay.objects;

import dev.keel.reflect.Component;
import dev.keel.reflect.Range;
import dev.keel.reflect.Unit;

/** Destroys an object after a time on its clock. */
@Component
public final class Lifetime {
    /** What is left. At 0 the object goes in the next tick, even if it is disabled or its clock is paused. */
    @Unit("s")
    @Range(min = 0)
    public double seconds = 1;

    public Lifetime() {}

    /** With this many seconds left. */
    public Lifetime(double seconds) {
        this.seconds = seconds;
    }
}
