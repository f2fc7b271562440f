package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.storage.Chunk;
import dev.keel.ecs.internal.storage.Columns;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A chunk on a loop's way, with all that the loop needs of it close at hand. Where chunks are short, following the
 * pointers from an archetype to its arrays would take longer than the work.
 */
final class Stop {
    final Chunk chunk;

    /** A bit for each optional parameter that the chunk lacks. */
    final int absent;

    /** Those of all the parameters, as {@link Signature#firstArray} lays them out. */
    final @Nullable Object[] arrays;

    private final @Nullable Columns[] columns;

    Stop(Chunk chunk, Signature signature) {
        this.chunk = chunk;
        absent = signature.absentFrom(chunk.archetype());
        arrays = new Object[signature.firstArray(signature.size())];
        columns = new Columns[signature.size()];
        for (int i = 0; i < columns.length; i++) {
            if (signature.isPart(i) && (absent & (1 << i)) == 0) {
                Columns part = chunk.columns(chunk.archetype().find(signature.part(i)));
                columns[i] = part;
                for (int column = 0, at = signature.firstArray(i); at < signature.firstArray(i + 1); column++, at++) {
                    arrays[at] = part.array(column);
                }
            }
        }
    }

    boolean has(int parameter) {
        return columns[parameter] != null;
    }

    Columns columns(int parameter) {
        return Objects.requireNonNull(columns[parameter]);
    }
}
