package dev.keel.scene;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reports a bad value once, although a system meets it again on every tick. */
public final class Faults {
    private record Place(@Nullable Entity entity, String path) {}

    private final Set<Place> reported = new HashSet<>();
    private int sizeAfterPruning;

    private Faults() {}

    /**
     * Reports a problem with the file and line that its value came from, unless that place has been reported before.
     *
     * @param entity whose value it is, or null for one of the whole world
     * @param path such as {@code RigidBody.shapes[0].geometry.radius}
     */
    public static void reportOnce(World world, @Nullable Entity entity, String path, Problem problem) {
        Faults faults = world.findSingleton(Faults.class).orElseGet(Faults::new);
        if (faults.reported.add(new Place(entity, path))) {
            world.setSingleton(faults);
            faults.forgetTheDead(world);
            world.report(Origins.place(world, entity, path, problem));
        }
    }

    private void forgetTheDead(World world) {
        if (reported.size() > 2 * sizeAfterPruning) {
            reported.removeIf(place -> place.entity != null && !world.isAlive(place.entity));
            sizeAfterPruning = reported.size();
        }
    }
}
