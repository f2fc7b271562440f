package dev.keel.ecs.internal.loop;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The plans of one body class. They hang on that class, so they go when its class loader does.
 *
 * <p>The first instance seen gets a plan that may assume the classes of what it captured; instances that differ share a
 * second plan, which assumes nothing. Threads that race here each make a correct plan, and one is kept.
 */
final class Plans {
    private static final ClassValue<Plans> BY_BODY_CLASS = new ClassValue<>() {
        @Override
        protected Plans computeValue(Class<?> type) {
            return new Plans();
        }
    };

    private volatile @Nullable Plan first;
    private volatile @Nullable Plan general;

    static Plan of(Object body, int arity) {
        return BY_BODY_CLASS
                .get(Objects.requireNonNull(body, "The body is null").getClass())
                .find(body, arity);
    }

    private Plan find(Object body, int arity) {
        Plan plan = first;
        if (plan == null) {
            plan = new Plan(BodyShape.of(body, arity), body);
            first = plan;
        }
        if (plan.signature.size() == arity && plan.suits(body)) {
            return plan;
        }
        plan = general;
        if (plan == null || plan.signature.size() != arity) {
            plan = new Plan(BodyShape.of(body, arity), null);
            general = plan;
        }
        return plan;
    }
}
