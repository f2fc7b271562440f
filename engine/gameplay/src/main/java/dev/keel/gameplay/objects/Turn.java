package dev.keel.gameplay.objects;

import dev.keel.ecs.Batch;
import dev.keel.ecs.Entity;
import dev.keel.ecs.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Who is updated, and by how much.
 *
 * @param among null for everyone
 * @param seconds NaN for the tick of each object's clock
 */
record Turn(@Nullable List<Entity> among, float seconds) {
    static final Turn TICK = new Turn(null, Float.NaN);

    /** The same time, for these objects. */
    Turn of(List<Entity> objects) {
        return new Turn(objects, seconds);
    }

    void forEach(Query query, Consumer<Batch> body) {
        if (among == null) {
            query.forEachBatch(body);
        } else {
            query.forEachBatch(among, body);
        }
    }

    /** Those of its objects that a query matches. */
    List<Entity> find(Query query) {
        List<Entity> found = new ArrayList<>();
        forEach(query, batch -> {
            for (int row = batch.from(); row < batch.to(); row++) {
                found.add(batch.entity(row));
            }
        });
        return found;
    }

    float dt(Batch batch) {
        return Float.isNaN(seconds) ? batch.clock().dt() : seconds;
    }
}
