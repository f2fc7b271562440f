package dev.keel.gameplay.objects;

import dev.keel.reflect.Component;
import dev.keel.reflect.Range;
import dev.keel.reflect.Unit;

/** Has a new object and its children start as if they had been there for a while. It is removed once that is done. */
@Component
public final class Age {
    /** How long it is taken to have been there. */
    @Unit("s")
    @Range(min = 0, max = 600)
    public float seconds;

    public Age() {}

    /** Of this many seconds. */
    public Age(float seconds) {
        this.seconds = seconds;
    }
}
