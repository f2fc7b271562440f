package dev.keel.ecs;

/** A singleton that needs its world, though a scene or a snapshot makes it and no module does. */
public interface WorldAware {
    /** Runs each time it is given to {@link World#setSingleton}. */
    void joined(World world);
}
