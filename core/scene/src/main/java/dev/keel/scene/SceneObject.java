package dev.keel.scene;

import dev.keel.data.Node;
import dev.keel.data.ValueReader;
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
    record Part(String name, @Nullable Type<?> type, List<Node.Entry> layers) {
        /** A new value with each layer laid over the one before; null if there is no type or layer, or after an error. */
        @Nullable
        Object read(ValueReader reader, String path) {
            Object value = null;
            for (Node.Entry layer : layers) {
                value = type == null ? null : reader.read(layer.value(), type.valueType(), value, path);
            }
            return value;
        }
    }
}
