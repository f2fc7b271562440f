package dev.keel.gameplay.internal;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Signal;
import dev.keel.scene.Faults;
import java.util.HashSet;
import java.util.Set;

/** Reports a problem for the first object that has it, and not for the thousands that are spawned like it. */
public final class Mistakes {
    private static final int MAX_REPORTS = 200;

    private final World world;
    private final Set<String> reported = new HashSet<>();

    public Mistakes(World world) {
        this.world = world;
    }

    /** Reports it at the path of the property that is at fault, from its part on. */
    public void report(Entity entity, String path, Problem problem) {
        if (reported.size() < MAX_REPORTS && reported.add(path + problem.cause())) {
            Faults.reportOnce(world, world.isAlive(entity) ? entity : null, path, problem);
        }
    }

    /** Emits a signal. A listener that throws is reported, and the tick goes on. */
    public <T> void emit(Entity entity, String path, Signal<T> signal, T value) {
        try {
            signal.emit(value);
        } catch (RuntimeException e) {
            listenerThrew(entity, path, e);
        }
    }

    public void listenerThrew(Entity entity, String path, RuntimeException thrown) {
        report(entity, path, Problem.error("a listener threw " + thrown));
    }
}
