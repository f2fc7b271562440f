package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.physics.internal.JoltQueries.Hit;
import dev.keel.physics.internal.JoltWorld;
import dev.keel.physics.internal.Limits;
import dev.keel.physics.internal.RefusedValue;
import dev.keel.scene.Stage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A world's physics: its characters, and questions about its bodies as of the last physics phase. */
public final class Physics {
    /** The most bodies in one world. Those past it are reported, and become solid when there is room. */
    public static final int MAX_BODIES = Limits.MAX_BODIES;

    private final World world;
    private final Map<Entity, CharacterBody> characters = new HashMap<>();
    private JoltWorld jolt;
    private Bodies bodies;
    private Floor floor;
    private float gravity;
    private float stepSeconds;

    Physics(World world, JoltWorld jolt) {
        this.world = world;
        this.jolt = jolt;
        bodies = new Bodies(world, jolt);
        floor = new Floor(world, jolt);
    }

    /** The service of a world that has the {@link PhysicsModule}. */
    public static Physics of(World world) {
        return world.singleton(Physics.class);
    }

    /** The strength of the stage's gravity. An unusable one is reported, and the last usable one, or 0, stays. */
    public float gravity() {
        return gravity;
    }

    /** The seconds that this tick simulates: its {@code dt}, or 0 if that was unusable and has been reported. */
    public float stepSeconds() {
        return stepSeconds;
    }

    /**
     * An entity's character, with this shape. It lasts as long as the entity; ask for it again on each tick.
     *
     * @param shapePath where the entity keeps the shape. A bad size is reported there, and the default one is used.
     */
    public CharacterBody character(Entity entity, Capsule shape, String shapePath) {
        CharacterBody character = characters.get(entity);
        if (character == null || !character.fits(shape)) {
            if (character != null) {
                character.close();
            }
            character = new CharacterBody(world, entity, jolt, bodies, shape, shapePath);
            characters.put(entity, character);
        }
        return character;
    }

    /**
     * How much of its way a ball travels before it meets a body, from 0 to 1. It meets none outside the range of
     * physics.
     *
     * @param ignored an entity whose body, and those of its descendants, the ball passes through
     * @throws IllegalArgumentException if the radius is not a usable size
     */
    public float sweepSphere(Vector3fc from, Vector3fc to, float radius, @Nullable Entity ignored) {
        try {
            List<Hit> hits = jolt.queries()
                    .sweepSphere(from, to, radius, ignored == null ? List.of() : bodies.idsUnder(ignored));
            return hits.isEmpty() ? 1 : hits.get(0).fraction();
        } catch (RefusedValue refusal) {
            throw new IllegalArgumentException(
                    Refusals.problem(refusal).in(refusal.path()).toString(), refusal);
        }
    }

    void step(float dt) {
        floor.catchUp();
        bodies.catchUp();
        characters.values().removeIf(CharacterBody::closeIfDead);
        try {
            Vector3fc wanted = Stage.of(world).gravity;
            jolt.setGravity("Stage.gravity", wanted);
            gravity = wanted.length();
        } catch (RefusedValue refusal) {
            Refusals.reportOnce(world, null, refusal);
        }
        try {
            stepSeconds = 0;
            jolt.step(dt);
            stepSeconds = dt;
        } catch (RefusedValue refusal) {
            Refusals.reportOnce(world, null, refusal);
        }
    }

    PhysicsState state() {
        PhysicsState state = new PhysicsState();
        SortedMap<Integer, Entity> byId = bodies.byId();
        Integer floorId = floor.id();
        state.bodies = List.copyOf(byId.values());
        state.bodiesBeforeFloor = floorId == null ? 0 : byId.headMap(floorId).size();
        state.gravity = gravity;
        state.stepSeconds = stepSeconds;
        return state;
    }

    /** Starts again in a new simulation, since only that hands out its ids in order. */
    void restore(PhysicsState state) {
        JoltWorld fresh = new JoltWorld();
        jolt.close();
        jolt = fresh;
        bodies = new Bodies(world, jolt);
        floor = new Floor(world, jolt);
        characters.clear();
        for (int i = 0; i < state.bodies.size(); i++) {
            if (i == state.bodiesBeforeFloor) {
                floor.catchUp();
            }
            bodies.addNow(state.bodies.get(i));
        }
        gravity = state.gravity;
        step(0);
        stepSeconds = state.stepSeconds;
    }

    void close() {
        jolt.close();
    }
}
