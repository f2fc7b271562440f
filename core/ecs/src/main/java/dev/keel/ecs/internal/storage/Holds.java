package dev.keel.ecs.internal.storage;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stack of running bodies, which is how a second writer of a component is caught before its write is lost. */
public final class Holds {
    private final EntityTable entities;
    private final List<Hold> stack = new ArrayList<>();
    private int depth;

    public Holds(EntityTable entities) {
        this.entities = entities;
    }

    public Hold push(@Nullable PartType[] parts) {
        requireTracked();
        if (depth == stack.size()) {
            stack.add(new Hold());
        }
        Hold hold = stack.get(depth++);
        hold.parts = parts;
        hold.take(Hold.NOBODY);
        return hold;
    }

    public void pop() {
        depth--;
    }

    boolean isEmpty() {
        return depth == 0;
    }

    /** Whether a body around the innermost one holds a component. */
    public boolean isDownOutside(int index, PartType part) {
        for (int i = 0; i < depth - 1; i++) {
            if (stack.get(i).holds(index, part)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a body around the innermost one is at an entity of this chunk. */
    public boolean isDownOutside(Chunk chunk) {
        for (int i = 0; i < depth - 1; i++) {
            int index = stack.get(i).entity();
            if (entities.isAlive(index) && entities.chunk(index) == chunk) {
                return true;
            }
        }
        return false;
    }

    public void requireFree(int index, PartType part) {
        requireTracked();
        for (int i = 0; i < depth; i++) {
            if (stack.get(i).holds(index, part)) {
                throw secondWriter(index, part);
            }
        }
    }

    public IllegalStateException secondWriter(int index, PartType part) {
        return new SecondWriterException(
                "%s of %s has a second writer: a running forEach or modify has it as a parameter, and would overwrite this change. Fix: write to that parameter, or mark it @In if it is only read"
                        .formatted(part, entities.entity(index)));
    }

    /** Lets a part be written although a body holds it, since it is going and will not be stored. */
    public void release(int index, PartType part) {
        requireTracked();
        for (int i = 0; i < depth; i++) {
            stack.get(i).release(index, part);
        }
    }

    public void releaseAll(int index) {
        requireTracked();
        for (int i = 0; i < depth; i++) {
            stack.get(i).releaseAll(index);
        }
    }

    private void requireTracked() {
        if (depth > 0 && stack.get(depth - 1).entity() == Hold.UNTRACKED) {
            throw new IllegalStateException(
                    "The world was used during a loop whose body, by its class file, does not use it. Fix: restart if classes were recompiled; use a world from one thread only, and not from a static initialiser");
        }
    }
}
