package dev.keel.ecs.internal.loop;

import dev.keel.ecs.Body;
import dev.keel.ecs.internal.storage.Contents;
import dev.keel.ecs.internal.storage.Holds;
import dev.keel.ecs.internal.storage.PartType;
import dev.keel.ecs.internal.storage.Storage;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a body for one entity with no generated code and no analysis: copy everything, call, store everything writable.
 * This defines what a loop means; a generated one only gets there faster.
 */
final class PlainVisit {
    private final Storage storage;
    private final Holds holds;
    private final LongSupplier stamp;

    PlainVisit(Storage storage, Holds holds, LongSupplier stamp) {
        this.holds = holds;
        this.storage = storage;
        this.stamp = stamp;
    }

    void visit(Object body, Signature signature, int index, Cursor cursor) {
        int absent = signature.absentFrom(storage.archetypeOf(index));
        @Nullable Object[] arguments = new Object[signature.size()];
        for (int i = 0; i < arguments.length; i++) {
            if (!signature.isPart(i)) {
                arguments[i] = signature.isEntity(i) ? storage.entities().entity(index) : cursor.commands;
            } else if ((absent & (1 << i)) == 0) {
                arguments[i] = storage.load(index, signature.part(i));
            }
        }
        cursor.hold.take(index, absent);
        call(body, arguments);

        // All that can fail comes before the first store, so that a failure leaves the entity unchanged.
        for (int i = 0; i < arguments.length; i++) {
            Object value = arguments[i];
            boolean held = signature.isWritable(i) && cursor.hold.holds(index, signature.part(i));
            arguments[i] = held && value != null ? toStore(index, signature.part(i), value) : null;
        }
        for (int i = 0; i < arguments.length; i++) {
            Object value = arguments[i];
            if (value != null) {
                storage.write(index, signature.part(i), value, stamp.getAsLong());
            }
        }
    }

    /** Null if a body around this one has the component, and this one left it alone. */
    private @Nullable Object toStore(int index, PartType part, Object value) {
        if (!holds.isDownOutside(index, part)) {
            return part.detach(value);
        }
        if (!Contents.areSame(value, storage.load(index, part))) {
            throw holds.secondWriter(index, part);
        }
        return null;
    }

    @SuppressWarnings("unchecked") // The arguments were made from the body's own parameter types.
    private static <T extends @Nullable Object> void call(Object body, T[] a) {
        switch (a.length) {
            case 1 -> ((Body.Of1<T>) body).run(a[0]);
            case 2 -> ((Body.Of2<T, T>) body).run(a[0], a[1]);
            case 3 -> ((Body.Of3<T, T, T>) body).run(a[0], a[1], a[2]);
            case 4 -> ((Body.Of4<T, T, T, T>) body).run(a[0], a[1], a[2], a[3]);
            case 5 -> ((Body.Of5<T, T, T, T, T>) body).run(a[0], a[1], a[2], a[3], a[4]);
            case 6 -> ((Body.Of6<T, T, T, T, T, T>) body).run(a[0], a[1], a[2], a[3], a[4], a[5]);
            case 7 -> ((Body.Of7<T, T, T, T, T, T, T>) body).run(a[0], a[1], a[2], a[3], a[4], a[5], a[6]);
            default -> ((Body.Of8<T, T, T, T, T, T, T, T>) body).run(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]);
        }
    }
}
