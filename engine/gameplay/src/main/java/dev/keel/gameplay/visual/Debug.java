package dev.keel.gameplay.visual;

import dev.keel.ecs.World;
import dev.keel.reflect.Reflect;
import dev.keel.scene.snapshot.Lasting;

/** What is drawn over the game to help make it, as a singleton. A change shows in the next frame. */
@Reflect
public final class Debug implements Lasting {
    /** The outlines of bodies and characters, as physics has them. */
    public boolean colliders;

    /** The bones of animated objects. */
    public boolean skeletons;

    /** The time that frames and systems take. */
    public boolean timings;

    public Debug() {}

    /** The world's switches, which are made if it has none. */
    public static Debug of(World world) {
        return world.findSingleton(Debug.class).orElseGet(() -> {
            Debug debug = new Debug();
            world.setSingleton(debug);
            return debug;
        });
    }
}
