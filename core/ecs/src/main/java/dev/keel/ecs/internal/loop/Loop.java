package dev.keel.ecs.internal.loop;

/** The base of every generated loop. An instance serves one thread's walk, since it owns the objects it reuses. */
abstract class Loop {
    final Variant variant;

    /** For each parameter, the object that stands for every entity in turn, if it is {@link Binding#reused}. */
    final Object[] reused;

    Loop(Variant variant) {
        this.variant = variant;
        reused = new Object[variant.signature.size()];
        for (Binding binding : variant.bindings) {
            if (binding.reused()) {
                reused[binding.parameter()] = binding.root().struct().skeleton();
            }
        }
    }

    /**
     * Runs the body on ordinary rows of a chunk, and returns the first row it has not visited: {@code to}, unless the
     * body made the chunk irregular.
     */
    abstract int run(Object body, Cursor cursor, Stop stop, int from, int to);
}
