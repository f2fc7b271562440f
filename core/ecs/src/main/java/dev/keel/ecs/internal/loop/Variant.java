package dev.keel.ecs.internal.loop;

import java.lang.reflect.Constructor;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A body's generated loop for the entities that lack one set of its optional parameters. To the JIT each of those is
 * then always null or always an object, which it can remove.
 */
final class Variant {
    final Signature signature;
    final int absent;

    /** One for each component that is there. */
    final List<Binding> bindings;

    /** The parameters of which the loop stores anything. */
    final int[] stored;

    /** Whether the loop must say which entity it is at, and look after each for what the body did to the chunk. */
    final boolean mayUseWorld;

    private final Constructor<? extends Loop> constructor;
    private final AtomicReference<@Nullable Loop> idle = new AtomicReference<>();

    Variant(Signature signature, List<Binding> all, int absent, boolean mayUseWorld) {
        this.signature = signature;
        this.absent = absent;
        this.mayUseWorld = mayUseWorld;
        bindings = all.stream()
                .filter(binding -> (absent & (1 << binding.parameter())) == 0)
                .toList();
        stored = bindings.stream()
                .filter(binding -> binding.isStored(binding.root()))
                .mapToInt(Binding::parameter)
                .toArray();
        constructor = LoopWriter.define(signature, bindings, absent, mayUseWorld);
    }

    Loop borrow() {
        Loop loop = idle.getAndSet(null);
        try {
            return loop != null ? loop : constructor.newInstance(this);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot create the loop over " + signature.types(), e);
        }
    }

    void giveBack(Loop loop) {
        idle.set(loop);
    }
}
