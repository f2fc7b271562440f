package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Notices when the parent of a body moves, which changes none of the body's components. Costs one pose a parent. */
final class Parents {
    private final World world;
    private final Map<Entity, Transform> poses = new LinkedHashMap<>();
    private final Transform now = new Transform();

    Parents(World world) {
        this.world = world;
    }

    /** Watches the entity's parent, if it has one, for as long as that lives. */
    void watchParentOf(Entity entity) {
        Entity parent = world.parent(entity);
        if (parent != null && !poses.containsKey(parent)) {
            poses.put(parent, Transforms.inWorld(world, parent, new Transform()));
        }
    }

    /** The children of the watched entities whose pose in the world has changed since the last call. */
    List<Entity> childrenOfMoved() {
        List<Entity> children = new ArrayList<>();
        Iterator<Map.Entry<Entity, Transform>> watched = poses.entrySet().iterator();
        while (watched.hasNext()) {
            Map.Entry<Entity, Transform> entry = watched.next();
            Entity parent = entry.getKey();
            if (!world.isAlive(parent)) {
                watched.remove();
            } else if (!Shapes.same(entry.getValue(), Transforms.inWorld(world, parent, now))) {
                entry.getValue().set(now);
                children.addAll(world.children(parent));
            }
        }
        return children;
    }
}
