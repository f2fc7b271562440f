package dev.keel.scene;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reports a bad value once, although a system meets it again on every tick, and in every instance of its prefab. */
@Internal
public final class Faults {
    /** How many objects are named for one fault that no line of a file has caused. */
    private static final int MAX_UNPLACED = 10;

    private static final Pattern NUMBER = Pattern.compile("-?\\d+");

    private record Place(@Nullable Entity entity, String path) {}

    private record Fault(@Nullable Location location, String path, String cause) {}

    private final Set<Place> reported = new HashSet<>();
    private final Map<Fault, Integer> times = new HashMap<>();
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
            Problem placed = Origins.place(world, entity, path, problem);
            if (faults.isNews(placed, path)) {
                world.report(placed);
            }
        }
    }

    private boolean isNews(Problem problem, String path) {
        Location location = problem.location();
        if (location != null) {
            return times.putIfAbsent(new Fault(location, path, problem.cause()), 1) == null;
        }
        // Each object may have a bad number of its own.
        Fault fault = new Fault(null, path, NUMBER.matcher(problem.cause()).replaceAll(""));
        return times.merge(fault, 1, (before, one) -> Math.min(before, MAX_UNPLACED) + one) <= MAX_UNPLACED;
    }

    private void forgetTheDead(World world) {
        if (reported.size() > 2 * sizeAfterPruning) {
            reported.removeIf(place -> place.entity != null && !world.isAlive(place.entity));
            sizeAfterPruning = reported.size();
        }
    }
}
