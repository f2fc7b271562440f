package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.ecs.WorldAware;
import dev.keel.physics.internal.Limits;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Members;
import dev.keel.reflect.Reflect;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Questions about a world's bodies, in world space. They see the bodies as of the start of this tick, or of the physics
 * phase once that has run, and never find an entity that is dead or disabled. An argument that is not finite, or a size
 * that is not above 0, throws {@link IllegalArgumentException}.
 *
 * <pre>{@code
 * try (World world = new World()) {
 *     world.install(new PhysicsModule());
 *     Entity crate = world.spawn(Transform.at(0, 0, -5), new RigidBody(new Box()));
 *     world.step(1 / 60f);
 *     Hit hit = Physics.of(world).raycast(new Vector3f(), new Vector3f(0, 0, -1), 100);
 *     assert hit != null && crate.equals(hit.entity());
 * }
 * }</pre>
 */
@Reflect(fields = Members.NONE)
public final class Physics implements WorldAware {
    /** The most bodies in one world. Those past it are reported, and become solid when there is room. */
    public static final int MAX_BODIES = Limits.MAX_BODIES;

    private @Nullable World world;

    Physics() {}

    @Override
    public void joined(World joined) {
        world = joined;
    }

    /** The service of a world that has the {@link PhysicsModule}. */
    public static Physics of(World world) {
        return world.singleton(Physics.class);
    }

    /** The nearest thing on a ray, or null. A ray that starts inside a shape does not meet that shape. */
    @Expose
    public @Nullable Hit raycast(Vector3f from, Vector3f direction, float distance) {
        return raycast(from, direction, distance, new QueryFilter());
    }

    /** The nearest thing on a ray that the filter lets through, or null. */
    @Expose
    public @Nullable Hit raycast(Vector3f from, Vector3f direction, float distance, QueryFilter filter) {
        return first(searches().ray(from, direction, distance, filter, 1));
    }

    /** Everything on a ray, nearest first, and each object once. */
    @Expose
    public List<Hit> raycastAll(Vector3f from, Vector3f direction, float distance) {
        return raycastAll(from, direction, distance, new QueryFilter());
    }

    /** Everything on a ray that the filter lets through. */
    @Expose
    public List<Hit> raycastAll(Vector3f from, Vector3f direction, float distance, QueryFilter filter) {
        return searches().ray(from, direction, distance, filter, Integer.MAX_VALUE);
    }

    /** The first thing that a moving ball meets, or null. What it starts in and moves further into is met at 0. */
    @Expose
    public @Nullable Hit sweepSphere(Vector3f from, float radius, Vector3f direction, float distance) {
        return sweepSphere(from, radius, direction, distance, new QueryFilter());
    }

    /** The first thing that a moving ball meets and the filter lets through, or null. */
    @Expose
    public @Nullable Hit sweepSphere(
            Vector3f from, float radius, Vector3f direction, float distance, QueryFilter filter) {
        return sweep(new Sphere(radius), from, new Quaternionf(), direction, distance, filter);
    }

    /** The first thing that a moving shape meets, or null. It may be any but a {@link TriangleMesh}. */
    @Expose
    public @Nullable Hit sweep(
            Geometry shape,
            Vector3f from,
            Quaternionf rotation,
            Vector3f direction,
            float distance,
            QueryFilter filter) {
        return first(searches().sweep(shape, from, rotation, direction, distance, filter));
    }

    /** The objects that are partly inside a ball, deepest first. */
    @Expose
    public List<Entity> overlapSphere(Vector3f centre, float radius) {
        return overlapSphere(centre, radius, new QueryFilter());
    }

    /** The objects that are partly inside a ball and that the filter lets through. */
    @Expose
    public List<Entity> overlapSphere(Vector3f centre, float radius, QueryFilter filter) {
        return overlap(new Sphere(radius), centre, new Quaternionf(), filter);
    }

    /** The objects that are partly inside a shape, deepest first. It may be any but a {@link TriangleMesh}. */
    @Expose
    public List<Entity> overlap(Geometry shape, Vector3f position, Quaternionf rotation, QueryFilter filter) {
        return searches().overlap(shape, position, rotation, filter);
    }

    /** Lets queries see at once what has been spawned, edited or moved. A kinematic body still moves only in a step. */
    @Expose
    public void catchUp() {
        PhysicsModule.current(world()).catchUp();
    }

    /** Visits the outline of each solid body and character whose object is alive. The visitor must not change the world. */
    public void forEachOutline(Consumer<Outline> visitor) {
        Bodies bodies = simulation().bodies;
        bodies.forEach(body -> {
            if (body.jolt != null && world().isAlive(body.entity)) {
                visitor.accept(body.outline(body.jolt, bodies.space));
            }
        });
    }

    /** The strength of the stage's gravity. An unusable one is reported, and the last usable one, or 0, stays. */
    public float gravity() {
        return simulation().gravity;
    }

    /** The seconds that this tick simulates: its {@code dt}, or 0 if that was unusable and has been reported. */
    @Internal
    public float stepSeconds() {
        return simulation().stepSeconds;
    }

    /**
     * An entity's character, with this shape. It lasts as long as the entity; ask for it again on each tick.
     *
     * @param shapePath where the entity keeps the shape. A bad size is reported there, and the default one is used.
     */
    public CharacterBody character(Entity entity, Capsule shape, String shapePath) {
        Simulation simulation = simulation();
        CharacterBody character = simulation.characters.get(entity);
        if (character == null || !character.fits(shape)) {
            if (character != null) {
                character.close();
            }
            character = new CharacterBody(world(), entity, simulation.jolt, simulation.bodies, shape, shapePath);
            simulation.characters.put(entity, character);
        }
        return character;
    }

    private static @Nullable Hit first(List<Hit> hits) {
        return hits.isEmpty() ? null : hits.get(0);
    }

    private Searches searches() {
        if (simulation().isBehind()) {
            catchUp();
        }
        Simulation simulation = simulation();
        return new Searches(world(), simulation.jolt, simulation.bodies);
    }

    private Simulation simulation() {
        return PhysicsModule.begun(world());
    }

    private World world() {
        if (world == null) {
            throw new IllegalStateException("this belongs to no world. Fix: use Physics.of(world)");
        }
        return world;
    }
}
