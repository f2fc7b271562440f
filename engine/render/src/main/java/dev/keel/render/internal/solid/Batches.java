package dev.keel.render.internal.solid;

import dev.keel.render.internal.gl.Gpu;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** All that is drawn of meshes. Shapes and joints stay on the graphics card for as long as a batch draws them. */
final class Batches {
    private final Gpu gpu;
    private final Map<Batch.Key, Batch> batches = new LinkedHashMap<>();

    Batches(Gpu gpu) {
        this.gpu = gpu;
    }

    Batch of(Batch.Key key) {
        return batches.computeIfAbsent(key, unused -> {
            key.shape().users++;
            return new Batch(key);
        });
    }

    /** Oldest first. */
    Collection<Batch> all() {
        return batches.values();
    }

    /** Drops those that have emptied, and gives the others their looks for this frame. */
    void dress(Looks looks) {
        batches.values().removeIf(batch -> {
            if (batch.size() == 0) {
                release(batch.key);
            } else {
                batch.look = looks.find(batch.key.look()).orElse(null);
            }
            return batch.size() == 0;
        });
    }

    private void release(Batch.Key key) {
        if (--key.shape().users == 0) {
            gpu.release(key.shape().mesh);
        }
        if (key.joints() != null) {
            gpu.release(key.joints().texture);
        }
    }

    void close() {
        batches.keySet().forEach(this::release);
        batches.clear();
    }
}
