package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Lineage;
import dev.keel.ecs.World;
import dev.keel.physics.internal.JoltBody;
import dev.keel.physics.internal.JoltSearches.Found;
import dev.keel.physics.internal.JoltWorld;
import dev.keel.physics.internal.Limits;
import dev.keel.physics.internal.Pose;
import dev.keel.physics.internal.RefusedValue;
import dev.keel.physics.internal.Solid;
import dev.keel.physics.internal.Traits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Answers the queries of {@link Physics}: in units and entities, where Jolt has metres and bodies. */
final class Searches {
    private final World world;
    private final JoltWorld jolt;
    private final Bodies bodies;
    private final Space space;

    Searches(World world, JoltWorld jolt, Bodies bodies) {
        this.world = world;
        this.jolt = jolt;
        this.bodies = bodies;
        space = bodies.space;
    }

    List<Hit> ray(Vector3fc from, Vector3fc direction, float distance, QueryFilter filter, int most) {
        Vector3f heading = heading(from, direction, distance);
        if (heading == null) {
            return List.of();
        }
        return hits(jolt.searches().ray(space.toJolt(from), heading, metres(distance), wanted(filter), most));
    }

    List<Hit> sweep(
            Geometry shape,
            Vector3fc from,
            Quaternionfc rotation,
            Vector3fc direction,
            float distance,
            QueryFilter filter) {
        Vector3f heading = heading(from, direction, distance);
        return feel(
                shape,
                from,
                rotation,
                (probe, pose) -> heading == null
                        ? List.of()
                        : jolt.searches()
                                .cast(
                                        probe,
                                        pose,
                                        heading,
                                        metres(distance),
                                        bodies.idsOf(filter.ignore),
                                        wanted(filter)));
    }

    List<Entity> overlap(Geometry shape, Vector3fc position, Quaternionfc rotation, QueryFilter filter) {
        checkFinite("position", position);
        List<Entity> inside = new ArrayList<>();
        for (Hit hit : feel(
                shape, position, rotation, (probe, pose) -> jolt.searches().overlap(probe, pose, wanted(filter)))) {
            if (hit.entity() != null) {
                inside.add(hit.entity());
            }
        }
        return inside;
    }

    private List<Hit> feel(
            Geometry shape, Vector3fc position, Quaternionfc rotation, BiFunction<Solid, Pose, List<Found>> search) {
        try {
            Solid probe = bodies.shapes.probe(shape);
            Limits.checkRotation("rotation", rotation);
            Vector3f at = space.toJolt(position);
            return Limits.isInRange(at) ? hits(search.apply(probe, new Pose("shape", at, rotation))) : List.of();
        } catch (RefusedValue refusal) {
            throw new IllegalArgumentException(
                    Refusals.problem(refusal).in(refusal.path()).toString(), refusal);
        }
    }

    /** Of length 1, or null if the direction leads nowhere. */
    private @Nullable Vector3f heading(Vector3fc from, Vector3fc direction, float distance) {
        checkFinite("from", from);
        checkFinite("direction", direction);
        if (!(distance >= 0)) {
            throw new IllegalArgumentException("distance: " + distance + " is not a length. Fix: give 0 or more");
        }
        Vector3d heading = new Vector3d(direction.x(), direction.y(), space.flat() ? 0 : direction.z()).normalize();
        return heading.isFinite() ? new Vector3f().set(heading) : null;
    }

    private static void checkFinite(String name, Vector3fc vector) {
        if (!vector.isFinite()) {
            throw new IllegalArgumentException(name + ": " + Limits.show(vector) + " is not finite");
        }
    }

    private float metres(float units) {
        return units * space.metresPerUnit();
    }

    private Predicate<JoltBody> wanted(QueryFilter filter) {
        return solid -> {
            Traits traits = solid.traits();
            Entity entity = bodies.entityOf(solid);
            return (traits.layers() & filter.layers) != 0
                    && (filter.triggers || !traits.trigger())
                    && (filter.characters || traits.role() != Traits.Role.CHARACTER)
                    && (entity == null
                            || (world.isAlive(entity)
                                    && world.isEnabled(entity)
                                    && !Lineage.isWithin(world, entity, filter.ignore)));
        };
    }

    /** One for each entity, though a character may have a rigid body as well. */
    private List<Hit> hits(List<Found> found) {
        Map<@Nullable Entity, Hit> hits = new LinkedHashMap<>();
        for (Found each : found) {
            Entity entity = bodies.entityOf(each.body());
            float distance = each.distance() / space.metresPerUnit();
            hits.putIfAbsent(entity, new Hit(entity, space.fromJolt(each.point()), each.normal(), distance));
        }
        return List.copyOf(hits.values());
    }
}
