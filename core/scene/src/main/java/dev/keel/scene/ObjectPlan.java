package dev.keel.scene;

import dev.keel.data.Node;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An object with its prefabs expanded, before any value is read.
 *
 * @param parts for each part's name as written, the entries that set it: the first prefab's first, the instance's last
 */
record ObjectPlan(
        @Nullable String name,
        @Nullable Asset prefab,
        Map<String, List<Node.Entry>> parts,
        List<ObjectPlan> children,
        long size,
        int height) {
    static final ObjectPlan EMPTY = of(null, null, Map.of(), List.of());

    static ObjectPlan of(
            @Nullable String name,
            @Nullable Asset prefab,
            Map<String, List<Node.Entry>> parts,
            List<ObjectPlan> children) {
        long size = 1 + children.stream().mapToLong(ObjectPlan::size).sum();
        int height = 1 + children.stream().mapToInt(ObjectPlan::height).max().orElse(0);
        return new ObjectPlan(name, prefab, parts, children, size, height);
    }
}
