package dev.keel.ecs;

import dev.keel.reflect.Internal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks up and down a world's tree of parents. None recurses, since a tree may be of any depth. */
@Internal
public final class Lineage {
    private Lineage() {}

    /** The parent first. */
    public static Stream<Entity> ancestors(World world, Entity entity) {
        return Stream.iterate(world.parent(entity), Objects::nonNull, world::parent);
    }

    /** How many ancestors it has. */
    public static int depth(World world, Entity entity) {
        int depth = 0;
        for (Entity at = world.parent(entity); at != null; at = world.parent(at)) {
            depth++;
        }
        return depth;
    }

    /** Whether it is the root or one of the root's descendants. With no root it is neither. */
    public static boolean isWithin(World world, Entity entity, @Nullable Entity root) {
        for (Entity at = entity; at != null && root != null; at = world.parent(at)) {
            if (at.equals(root)) {
                return true;
            }
        }
        return false;
    }

    /** The root and its descendants, level by level. */
    public static List<Entity> tree(World world, Entity root) {
        List<Entity> tree = new ArrayList<>(List.of(root));
        for (int i = 0; i < tree.size(); i++) {
            tree.addAll(world.children(tree.get(i)));
        }
        return tree;
    }

    /** Those that are not under another of them, each once. */
    public static List<Entity> outermost(World world, List<Entity> entities) {
        Set<Entity> all = new LinkedHashSet<>(entities);
        return all.stream()
                .filter(entity -> ancestors(world, entity).noneMatch(all::contains))
                .toList();
    }
}
