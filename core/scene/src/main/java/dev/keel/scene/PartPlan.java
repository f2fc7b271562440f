package dev.keel.scene;

import static java.util.stream.Collectors.joining;

import dev.keel.data.Json;
import dev.keel.data.Node;
import dev.keel.data.ValueReader;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A part or a singleton as the files have it.
 *
 * @param name as the last file writes it
 * @param type null for one that this program does not know
 * @param layers what sets it: the first prefab's first, the instance's last
 */
record PartPlan(String name, @Nullable Type<?> type, List<Layer> layers) {
    /**
     * What one file says of an object.
     *
     * @param depth how far the object is below the root of that file, from which its references start
     * @param weight how many values it has, if it is a prefab's
     */
    record Layer(Node.Entry entry, IdScope ids, int depth, long weight) {}

    /** The type if it is known, so that a former name and a qualified one are the same part. */
    Object key() {
        return type != null ? type : name;
    }

    PartPlan over(PartPlan base) {
        List<Layer> all = new ArrayList<>(base.layers);
        all.addAll(layers);
        return new PartPlan(name, type, all);
    }

    /** What its layers say, without their places. */
    String text() {
        return layers.stream().map(layer -> Json.compact(layer.entry().value())).collect(joining());
    }

    Layer last() {
        return layers.get(layers.size() - 1);
    }

    /** Lays each layer over the one before, the first over {@code start} or else a new value. Null after an error, or if that is what a pick drew. */
    @Nullable
    Object read(@Nullable Object start, Function<Layer, ValueReader> readers, Supplier<String> path) {
        Object value = start;
        for (int i = 0; type != null && i < layers.size(); i++) {
            Layer layer = layers.get(i);
            Node node = layer.entry().value();
            value = readers.apply(layer)
                    .read(node, Spot.isRandom(node) ? type.valueType().orNull() : type.valueType(), value, path);
        }
        return value;
    }
}
