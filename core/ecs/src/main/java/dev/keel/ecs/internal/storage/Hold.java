package dev.keel.ecs.internal.storage;

import java.util.List;

/** The components of one entity that a running body has copies of and will store when it returns. */
public final class Hold {
    public static final int NOBODY = -1;

    /** The entity while a loop runs that does not say where it is, as its body was seen not to use the world. */
    public static final int UNTRACKED = -2;

    List<PartType> parts = List.of();
    private int entity = NOBODY;

    /** A bit for each part that was removed while held, whose copy must therefore not be stored. */
    private int released;

    public void take(int index) {
        entity = index;
        released = 0;
    }

    public boolean holds(int index, PartType part) {
        if (entity != index) {
            return false;
        }
        int position = parts.indexOf(part);
        return position >= 0 && (released & (1 << position)) == 0;
    }

    int entity() {
        return entity;
    }

    void release(int index, PartType part) {
        if (holds(index, part)) {
            released |= 1 << parts.indexOf(part);
        }
    }

    void releaseAll(int index) {
        if (entity == index) {
            released = -1;
        }
    }
}
