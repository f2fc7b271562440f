package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.analysis.Assumption;
import dev.keel.ecs.internal.analysis.Constructors;
import dev.keel.ecs.internal.analysis.Findings;
import dev.keel.ecs.internal.analysis.Place;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A body's analysis and the loop generated from it. It belongs to no world. */
final class Plan {
    final Signature signature;
    final Findings findings;

    /** One for each parameter that is a component. */
    final List<Binding> bindings = new ArrayList<>();

    /** The parameters of which the loop stores anything. */
    final int[] stored;

    private final Assumption[] assumptions;
    private final Constructor<? extends Loop> loopConstructor;
    private final AtomicReference<@Nullable Loop> idleLoop = new AtomicReference<>();

    /** Plans a body, making assumptions about what it captures only if given a sample. */
    Plan(BodyShape shape, @Nullable Object sample) {
        signature = shape.signature();
        List<Optional<Place>> places = new ArrayList<>();
        for (int i = 0; i < signature.size(); i++) {
            places.add(
                    signature.isComponent(i)
                            ? Optional.of(new Place(signature.part(i).layout().root()))
                            : Optional.empty());
        }
        findings = Findings.of(shape.code(), places, sample);
        assumptions = findings.assumptions().toArray(Assumption[]::new);
        Constructors constructors = new Constructors();
        for (int i = 0; i < signature.size(); i++) {
            if (places.get(i).isPresent()) {
                Place root = places.get(i).get();
                if (signature.isReadOnly(i)) {
                    requireUnwritten(root, shape);
                }
                bindings.add(new Binding(i, root, signature.isWritable(i), findings, constructors));
            }
        }
        stored = bindings.stream()
                .filter(binding -> binding.isStored(binding.root()))
                .mapToInt(Binding::parameter)
                .toArray();
        loopConstructor = LoopWriter.define(signature, bindings, findings.unfollowedCall() != null);
    }

    private static void requireUnwritten(Place root, BodyShape shape) {
        Optional<Place> written = root.all().filter(Place::isWritten).findFirst();
        if (written.isPresent()) {
            throw new IllegalArgumentException(
                    "A loop body in %s marks its %s @In, but writes %s. Fix: remove @In, or write to a copy"
                            .formatted(
                                    shape.code().home().getName(),
                                    root.path(),
                                    written.get().path()));
        }
    }

    /** Whether the loop must say which entity it is at, and look after each for what the body did to the chunk. */
    boolean mayUseWorld() {
        return findings.unfollowedCall() != null;
    }

    boolean suits(Object body) {
        for (Assumption assumption : assumptions) {
            if (!assumption.holdsFor(body)) {
                return false;
            }
        }
        return true;
    }

    Loop borrowLoop() {
        Loop idle = idleLoop.getAndSet(null);
        try {
            return idle != null ? idle : loopConstructor.newInstance(this);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot create the loop over " + signature.types(), e);
        }
    }

    void giveBack(Loop loop) {
        idleLoop.set(loop);
    }
}
