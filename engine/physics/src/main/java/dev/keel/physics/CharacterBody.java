package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.physics.internal.Climb;
import dev.keel.physics.internal.JoltBody;
import dev.keel.physics.internal.JoltCharacter;
import dev.keel.physics.internal.JoltSearches.Found;
import dev.keel.physics.internal.JoltWorld;
import dev.keel.physics.internal.Pose;
import dev.keel.physics.internal.RefusedValue;
import dev.keel.physics.internal.Traits;
import dev.keel.scene.Stage;
import dev.keel.scene.Up;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * An upright capsule that moves among the bodies and the {@link Walker}s, and through those of its own entity and that
 * entity's descendants.
 *
 * <p>On each tick, {@link #place} it, move it, and read {@link #feet}; it never writes to the entity. All is in world
 * space, in the scene's units. A value that is not finite or leaves the range of physics is reported once, and not used.
 */
public final class CharacterBody {
    private static final String POSITION = "Transform.position";

    /** As a part of the radius: how deep another walker is inside before they part by steps, and how long those are. */
    private static final float TANGLED = 0.25f;

    private static final float GOLDEN_ANGLE = 2.39996f;

    private final World world;
    private final JoltWorld jolt;
    private final Entity entity;
    private final Bodies bodies;
    private final Space space;
    private final Capsule shape;
    private final Up up;
    private final JoltCharacter character;
    private final Vector3f placed = new Vector3f();

    CharacterBody(World world, Entity entity, JoltWorld jolt, Bodies bodies, Capsule shape, String shapePath) {
        this.world = world;
        this.entity = entity;
        this.jolt = jolt;
        this.bodies = bodies;
        this.shape = new Capsule(shape.radius, shape.halfHeight);
        space = bodies.space;
        up = Stage.of(world).up;
        character = create(shapePath);
    }

    private JoltCharacter create(String shapePath) {
        try {
            return jolt.addCharacter(shapePath, up.up(), metres(shape.radius), metres(shape.halfHeight));
        } catch (RefusedValue refusal) {
            Refusals.reportOnce(world, entity, refusal);
            Capsule standard = new Capsule();
            return jolt.addCharacter(shapePath, up.up(), standard.radius, standard.halfHeight);
        }
    }

    /**
     * Sets the highest step and the steepest slope that it walks up, which start as 0.3 m and 50 degrees.
     *
     * @param path where the entity keeps them, for errors
     */
    public void limit(float stepHeight, float slopeDegrees, String path) {
        attempt(() -> character.use(Climb.of(path, metres(stepHeight), slopeDegrees)));
    }

    /** Sets what stops it, by the two masks of a {@link RigidBody}. */
    public void useLayers(int layers, int collidesWith, String path) {
        attempt(() -> character.useLayers(path, layers, collidesWith));
    }

    /** Puts the feet at a position, then pushes the capsule out of what it overlaps. Returns false if refused. */
    public boolean place(Vector3fc feet) {
        placed.set(feet);
        Vector3f wanted = space.toJolt(feet);
        List<Integer> ignored = bodies.idsUnder(entity);
        List<Found> tangled = walkersInside(ignored);
        tangled.forEach(other -> ignored.add(other.body().id()));
        return move(wanted, () -> {
            character.place(POSITION, wanted, ignored);
            if (!tangled.isEmpty()) {
                character.fly(POSITION, stepAwayFrom(tangled));
            }
        });
    }

    /** Those so deep inside it that pushing would wedge them all, as when several are spawned on one spot. */
    private List<Found> walkersInside(List<Integer> own) {
        Body walker = amongOthers();
        if (walker == null || walker.jolt == null) {
            return List.of();
        }
        Predicate<JoltBody> isInTheWay = other -> other.traits().role() == Traits.Role.CHARACTER
                && other.traits().meets(walker.traits)
                && !own.contains(other.id());
        return jolt.searches().nearExceptStatic(walker.jolt, 0, isInTheWay).stream()
                .filter(other -> other.distance() < -character.radius() * TANGLED)
                .toList();
    }

    /** Each leans a way of its own, since those on one spot all find the same way out. */
    private Vector3f stepAwayFrom(List<Found> others) {
        Vector3f way = up.left()
                .rotateAxis(
                        entity.index() * GOLDEN_ANGLE,
                        up.up().x(),
                        up.up().y(),
                        up.up().z(),
                        new Vector3f())
                .mul(0.5f);
        others.forEach(other -> way.add(other.normal()));
        way.fma(-way.dot(up.up()), up.up()).mul(1, 1, space.flat() ? 0 : 1).normalize(character.radius() * TANGLED);
        return way.isFinite() ? way : way.zero();
    }

    /** Its own walker, if there are others for that to meet. */
    private @Nullable Body amongOthers() {
        return bodies.walking.size() > 1 ? bodies.walking.get(entity) : null;
    }

    /**
     * Takes the feet where a platform has carried them, unless another body is in the way. Other characters may have yet
     * to ride, so it ignores them: {@link #place} it once all have. Returns false if refused.
     */
    public boolean ride(Vector3fc from, Vector3fc to, Entity platform) {
        placed.set(to);
        Vector3f start = space.toJolt(from);
        return move(
                start,
                () -> character.ride(
                        POSITION, start, space.toJolt(to), bodies.idsUnder(entity), bodies.idsUnder(platform)));
    }

    /** Moves level along the ground: slides along walls, and follows slopes and steps. */
    public void walk(Vector3fc displacement) {
        move(character.feet(), () -> character.walk(POSITION, space.toJolt(displacement)));
    }

    /** Moves in any direction, sliding along what is in the way. Returns whether it met a ceiling. */
    public boolean fly(Vector3fc displacement) {
        return move(character.feet(), () -> character.fly(POSITION, space.toJolt(displacement)))
                && character.metCeiling();
    }

    /** Brings the dynamic bodies that were in its way since it was placed up to a velocity, with at most this impulse each. */
    public void push(Vector3fc velocity, float mostImpulse) {
        attempt(() -> character.push(POSITION, space.toJolt(velocity), metres(mostImpulse)));
    }

    /** Weighs for so long on what it stands on, if that is dynamic. */
    public void weigh(float mass, float seconds) {
        attempt(() -> character.weigh(POSITION, mass, metres(Physics.of(world).gravity()) * seconds));
    }

    /** If being pushed has not freed it, as between two bodies, moves it to the nearest free place beside or above. */
    public void escape() {
        move(character.feet(), () -> character.escape(space.flat()));
    }

    /** Whether something bears its weight. */
    public boolean isGrounded() {
        return character.ground() != null;
    }

    /** The object that bears it. Null in the air, and on the ground plane. */
    public @Nullable Entity ground() {
        JoltBody ground = character.ground();
        return ground == null ? null : bodies.entityOf(ground);
    }

    /** The lowest point of the capsule. A coordinate that has not changed is exactly as it was placed. */
    public Vector3f feet() {
        Vector3f before = space.toJolt(placed);
        Vector3f feet = space.fromJolt(new Vector3f(character.feet()));
        for (int axis = 0; axis < 3; axis++) {
            if (character.feet().get(axis) == before.get(axis) || (axis == 2 && space.flat())) {
                feet.setComponent(axis, placed.get(axis));
            }
        }
        return feet;
    }

    private float metres(float units) {
        return units * space.metresPerUnit();
    }

    /** A walker's capsule follows at once, or two that walked towards each other would both take the room between. */
    private boolean move(Vector3fc from, Runnable action) {
        Vector3f start = new Vector3f(from);
        return attempt(() -> {
            action.run();
            Body walker = amongOthers();
            if (walker != null && walker.jolt != null && !start.equals(character.feet())) {
                walker.jolt.teleport(new Pose(POSITION, character.feet(), new Quaternionf()));
                walker.isDisplaced = true;
            }
        });
    }

    private boolean attempt(Runnable action) {
        try {
            action.run();
            return true;
        } catch (RefusedValue refusal) {
            Refusals.reportOnce(world, entity, refusal);
            return false;
        }
    }

    boolean fits(Capsule wanted) {
        return Shapes.same(shape, wanted) && up == Stage.of(world).up;
    }

    boolean closeIfDead() {
        boolean isDead = !world.isAlive(entity);
        if (isDead) {
            close();
        }
        return isDead;
    }

    void close() {
        character.close();
    }
}
