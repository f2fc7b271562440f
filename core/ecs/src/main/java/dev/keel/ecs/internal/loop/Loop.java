package dev.keel.ecs.internal.loop;

/** The base of every generated loop. An instance serves one walk at a time, since it owns the objects it reuses. */
abstract class Loop {
    final Plan plan;

    /** For each parameter, the object that stands for every entity in turn, if it is {@link Binding#reused}. */
    final Object[] reused;

    Loop(Plan plan) {
        this.plan = plan;
        reused = new Object[plan.signature.size()];
        for (Binding binding : plan.bindings) {
            if (binding.reused()) {
                reused[binding.parameter()] = binding.root().struct().skeleton();
            }
        }
    }

    /**
     * Runs the body on ordinary rows of the cursor's chunk, and returns the first row it has not visited: {@code to},
     * unless the body made the chunk irregular.
     */
    abstract int run(Object body, Cursor cursor, int from, int to);
}
