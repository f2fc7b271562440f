package dev.keel.gameplay.objects;

import dev.keel.reflect.Component;

/** Destroys an object once all the things named here are over. With none named, it stays. */
@Component
public final class DestroyWhenDone {
    /** None of its effects is left. */
    public boolean effects;

    /** None of its sounds is playing. */
    public boolean sounds;

    /** Its spawner has reached its total. */
    public boolean spawner;

    /** Nothing that its spawner made is alive. */
    public boolean spawned;

    /** It owns no object, other than those that its spawner made. */
    public boolean children;

    /** Its sprite's animation has ended. */
    public boolean animation;

    /** Its emitter is off, and none of its particles is left. */
    public boolean particles;

    public DestroyWhenDone() {}
}
