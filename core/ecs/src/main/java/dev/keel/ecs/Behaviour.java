package dev.keel.ecs;

import dev.keel.reflect.Reference;
import org.jspecify.annotations.Nullable;

/**
 * A part with identity and logic: a motor, a door, a script. Unlike a component it is an ordinary object, which the
 * world keeps as it is, and it can be found by a base class or an interface.
 *
 * <p>If one of its lifecycle methods throws, the world reports that once, updates it no more, and goes on.
 */
@Reference
public abstract class Behaviour {
    /** Null while it belongs to no entity. */
    @Nullable
    transient Life life;

    protected Behaviour() {}

    /** Runs once, in the first tick after the behaviour was added, before its first update. */
    protected void start() {}

    /** Runs after {@link #start} if the entity came from a file, and again whenever it is loaded anew. */
    protected void loaded() {}

    /**
     * Runs in every tick of its entity's clock while that entity is enabled, at the start of {@link Phase#UPDATE}. {@code
     * dt} is in seconds.
     */
    protected void update(float dt) {}

    /**
     * Runs when a started behaviour is removed or replaced, its entity is destroyed, or the world closes. The entity is
     * still alive, with all its parts.
     */
    protected void stop() {}

    /** The world of its entity. */
    public final World world() {
        return requireLife().world;
    }

    /** The entity that it belongs to. */
    public final Entity entity() {
        return requireLife().entity;
    }

    private Life requireLife() {
        if (life == null) {
            throw new IllegalStateException(
                    getClass().getName()
                            + " belongs to no entity: it has not been added yet, or was removed. Fix: use the world between start() and stop()");
        }
        return life;
    }
}
