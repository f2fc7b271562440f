package dev.keel.ecs.internal.storage;

import org.jspecify.annotations.Nullable;

/** The components of one entity that a running body has copies of and will store when it returns. */
public final class Hold {
    public static final int NOBODY = -1;

    /** The entity while a loop runs that does not say where it is, as its body was seen not to use the world. */
    public static final int UNTRACKED = -2;

    /** By parameter; null for one that is not stored. */
    @Nullable
    PartType[] parts = {};

    private int entity = NOBODY;

    /** A bit for each part that is absent or was removed while held, whose copy must therefore not be stored. */
    private int released;

    public void take(int index) {
        take(index, 0);
    }

    /** Moves on to an entity that lacks the optional parameters whose bits are set. */
    public void take(int index, int absent) {
        entity = index;
        released = absent;
    }

    public boolean holds(int index, PartType part) {
        return entity == index && (bit(part) & ~released) != 0;
    }

    int entity() {
        return entity;
    }

    void release(int index, PartType part) {
        if (entity == index) {
            released |= bit(part);
        }
    }

    void releaseAll(int index) {
        if (entity == index) {
            released = -1;
        }
    }

    private int bit(PartType part) {
        for (int i = 0; i < parts.length; i++) {
            if (parts[i] == part) {
                return 1 << i;
            }
        }
        return 0;
    }
}
