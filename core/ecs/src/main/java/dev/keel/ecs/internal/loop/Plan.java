package dev.keel.ecs.internal.loop;

import dev.keel.ecs.internal.analysis.Assumption;
import dev.keel.ecs.internal.analysis.Constructors;
import dev.keel.ecs.internal.analysis.Findings;
import dev.keel.ecs.internal.analysis.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** A body's analysis and the loops generated from it. It belongs to no world. */
final class Plan {
    final Signature signature;
    final Findings findings;

    /** One for each parameter that is a component. */
    final List<Binding> bindings = new ArrayList<>();

    private final Assumption[] assumptions;

    /** By the bits of the parameters that are absent. */
    private final AtomicReferenceArray<@Nullable Variant> variants;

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
        variants = new AtomicReferenceArray<>(1 << signature.size());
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

    Variant variant(int absent) {
        Variant variant = variants.get(absent);
        return variant != null ? variant : generate(absent);
    }

    private synchronized Variant generate(int absent) {
        Variant variant = variants.get(absent);
        if (variant == null) {
            variant = new Variant(signature, bindings, absent, mayUseWorld());
            variants.set(absent, variant);
        }
        return variant;
    }
}
