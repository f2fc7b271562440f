package dev.keel.lua.internal.bridge;

import dev.keel.ecs.Clock;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Members;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Reflect;
import dev.keel.scene.ScenePaths;
import org.jspecify.annotations.Nullable;

/** The world, as a script sees it. */
@Reflect(fields = Members.NONE)
abstract class GameWorld {
    private final World world;

    private GameWorld(World world) {
        this.world = world;
    }

    static GameWorld of(World world) {
        return new GameWorld(world) {};
    }

    /** How many ticks have been completed. */
    @Expose
    @ReadOnly
    long getFrame() {
        return world.frame();
    }

    /** The seconds that have passed on the main clock. */
    @Expose
    @ReadOnly
    double getTime() {
        return world.clock().time();
    }

    /** The object at a path such as Player/Arm, or with an id such as @hero; nil if there is none. */
    @Expose
    @Nullable
    Entity find(String path) {
        return ScenePaths.find(world, path).orElse(null);
    }

    /** The clock of this name, which is made when first asked for; with no name, the main one. */
    @Expose
    Clock clock(@Nullable String name) {
        return name == null ? world.clock() : world.clock(name);
    }

    /** Destroys an object now, with all that it owns. Does nothing if it is already gone. */
    @Expose
    void destroy(Entity object) {
        if (world.isAlive(object)) {
            world.destroy(object);
        }
    }
}
