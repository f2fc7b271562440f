package dev.keel.inspector;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Where in the tree an object was: under which parent, and as which of its children. */
record Seat(@Nullable Entity parent, int position) {
    static Seat of(World world, Entity entity) {
        Entity parent = world.parent(entity);
        return new Seat(parent, parent == null ? 0 : world.children(parent).indexOf(entity));
    }

    /** Puts an entity there. {@code latest} gives the entity that now stands for an earlier one. */
    void take(World world, Entity entity, UnaryOperator<Entity> latest) {
        Entity above = parent == null ? null : latest.apply(parent);
        if (above == null || !world.isAlive(above)) {
            world.setParent(entity, null);
            return;
        }
        world.setParent(entity, above);
        List<Entity> siblings = world.children(above);
        for (Entity later : siblings.subList(Math.min(position, siblings.size() - 1), siblings.size() - 1)) {
            // A world only appends children. The owner is held meanwhile, since a part may require it.
            Entity owner = world.owner(later);
            world.setOwner(later, owner);
            world.setParent(later, null);
            world.setParent(later, above);
            if (above.equals(owner)) {
                world.resetOwner(later);
            }
        }
    }
}
