package dev.keel.ecs.internal.loop;

import dev.keel.ecs.Body;
import dev.keel.ecs.internal.storage.Contents;
import dev.keel.ecs.internal.storage.Hold;
import dev.keel.ecs.internal.storage.Holds;
import dev.keel.ecs.internal.storage.PartType;
import dev.keel.ecs.internal.storage.Storage;
import java.util.function.LongSupplier;

/**
 * Runs a body for one entity with no generated code and no analysis: copy everything, call, store everything writable.
 * This defines what a loop means; a generated one only gets there faster.
 */
final class PlainVisit {
    private final Storage storage;
    private final LongSupplier stamp;

    PlainVisit(Storage storage, LongSupplier stamp) {
        this.storage = storage;
        this.stamp = stamp;
    }

    void visit(Object body, Signature signature, int index, Hold hold) {
        Object[] arguments = new Object[signature.size()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] =
                    signature.isEntity(i) ? storage.entities().entity(index) : storage.load(index, signature.part(i));
        }
        hold.take(index);
        call(body, arguments);

        // All that can fail comes before the first store, so that a failure leaves the entity unchanged.
        Holds holds = storage.holds();
        int toStore = 0;
        for (int i = 0; i < arguments.length; i++) {
            if (signature.isEntity(i) || !hold.holds(index, signature.part(i))) {
                continue;
            }
            PartType part = signature.part(i);
            if (!holds.isHeldOutside(index, part)) {
                arguments[i] = part.detach(arguments[i]);
                toStore |= 1 << i;
            } else if (!Contents.areSame(arguments[i], storage.load(index, part))) {
                throw holds.secondWriter(index, part);
            }
        }
        for (int i = 0; i < arguments.length; i++) {
            if ((toStore & (1 << i)) != 0) {
                storage.write(index, signature.part(i), arguments[i], stamp.getAsLong());
            }
        }
    }

    @SuppressWarnings("unchecked") // The arguments were made from the body's own parameter types.
    private static <T> void call(Object body, T[] a) {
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
