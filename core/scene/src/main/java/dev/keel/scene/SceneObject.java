package dev.keel.scene;

import dev.keel.data.Node;
import dev.keel.ecs.Entity;
import dev.keel.reflect.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the files said of one entity, beyond the values that it now holds. */
record SceneObject(Entity entity, @Nullable Asset prefab, List<Part> parts) {
    /**
     * A part as the files had it.
     *
     * @param type null for one that this program does not know
     * @param layers the entries that set it: the first prefab's first, the instance's last
     */
    record Part(String name, @Nullable Type<?> type, List<Node.Entry> layers) {}
}
