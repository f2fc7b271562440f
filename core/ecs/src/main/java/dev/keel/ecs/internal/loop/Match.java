package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.storage.Archetype;
import dev.keel.ecs.internal.storage.Chunk;
import dev.keel.ecs.internal.storage.Columns;

/** An archetype that a query selects, and where in it each parameter's part is. */
final class Match {
    final Archetype archetype;

    /** A bit for each optional parameter that it lacks. */
    final int absent;

    private final int[] positions;

    Match(Archetype archetype, Signature signature) {
        this.archetype = archetype;
        absent = signature.absentFrom(archetype);
        positions = new int[signature.size()];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = signature.isPart(i) ? archetype.find(signature.part(i)) : -1;
        }
    }

    boolean has(int parameter) {
        return positions[parameter] >= 0;
    }

    Columns columns(Chunk chunk, int parameter) {
        return chunk.columns(positions[parameter]);
    }
}
