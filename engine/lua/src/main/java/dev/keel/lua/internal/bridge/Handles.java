package dev.keel.lua.internal.bridge;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.PathException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A world's entities as single Lua integers. */
public final class Handles {
    /** The handle of a view that is in no object. */
    static final long NONE = -1;

    private static final int RECENT = 1 << 14;

    final World world;

    /** By the low bits of the index, so that a script that goes back to an object makes no garbage. */
    private final @Nullable Entity[] recent = new Entity[RECENT];

    /** The same for every entity here, so handles leave it out. */
    private int worldId;

    Handles(World world) {
        this.world = world;
    }

    /** Says which entity a later call of {@link #entity} is likely to ask for, too. */
    public long of(Entity entity) {
        if (worldId != entity.worldId() && world.isAlive(entity)) {
            worldId = entity.worldId();
            Arrays.fill(recent, null);
        }
        if (worldId != entity.worldId()) {
            return NONE;
        }
        // A store costs more than a look, because the collector must hear of it.
        if (!entity.equals(recent[entity.index() & (RECENT - 1)])) {
            recent[entity.index() & (RECENT - 1)] = entity;
        }
        return (long) entity.generation() << Integer.SIZE | Integer.toUnsignedLong(entity.index());
    }

    /** The entity, be it alive or not. */
    public Entity entity(long handle) {
        int index = (int) handle;
        int generation = (int) (handle >>> Integer.SIZE);
        Entity known = recent[index & (RECENT - 1)];
        return known != null && known.index() == index && known.generation() == generation
                ? known
                : new Entity(index, generation, worldId);
    }

    boolean isAlive(long handle) {
        return (int) handle >= 0 && world.isAlive(entity(handle));
    }

    /** Throws {@link PathException} if it is dead. */
    Entity living(long handle) {
        Entity entity = entity(handle);
        if (entity.index() < 0 || !world.isAlive(entity)) {
            throw new PathException("this object has been destroyed");
        }
        return entity;
    }
}
