package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.physics.internal.JoltCharacter;
import dev.keel.physics.internal.JoltWorld;
import dev.keel.physics.internal.RefusedValue;
import dev.keel.scene.Stage;
import dev.keel.scene.Up;
import org.joml.Vector3fc;

/**
 * An upright capsule that moves among the bodies, and through those of its own entity and that entity's descendants.
 * Other characters do not collide with it.
 *
 * <p>On each tick, {@link #place} it, move it, and read {@link #feet}; it never writes to the entity. Positions are in
 * world space. A position or move that is not finite or leaves the range of physics is reported once, and not made.
 */
public final class CharacterBody {
    private static final String POSITION = "Transform.position";

    private final World world;
    private final Entity entity;
    private final Bodies bodies;
    private final Capsule shape;
    private final Up up;
    private final JoltCharacter character;

    CharacterBody(World world, Entity entity, JoltWorld jolt, Bodies bodies, Capsule shape, String shapePath) {
        this.world = world;
        this.entity = entity;
        this.bodies = bodies;
        this.shape = new Capsule(shape.radius, shape.halfHeight);
        up = Stage.of(world).up;
        character = create(jolt, shapePath);
    }

    private JoltCharacter create(JoltWorld jolt, String shapePath) {
        try {
            return jolt.addCharacter(shapePath, up.up(), shape.radius, shape.halfHeight);
        } catch (RefusedValue refusal) {
            Refusals.reportOnce(world, entity, refusal);
            Capsule standard = new Capsule();
            return jolt.addCharacter(shapePath, up.up(), standard.radius, standard.halfHeight);
        }
    }

    /** Puts the feet at a position, then pushes the capsule out of what it overlaps. Returns false if refused. */
    public boolean place(Vector3fc feet) {
        try {
            character.place(POSITION, feet, bodies.idsUnder(entity));
            return true;
        } catch (RefusedValue refusal) {
            Refusals.reportOnce(world, entity, refusal);
            return false;
        }
    }

    /** Moves level along the ground: slides along walls, and follows slopes to 50 degrees and steps to 0.3 m. */
    public void walk(Vector3fc displacement) {
        try {
            character.walk(POSITION, displacement);
        } catch (RefusedValue refusal) {
            Refusals.reportOnce(world, entity, refusal);
        }
    }

    /** Moves in any direction, sliding along what is in the way. Returns whether it met a ceiling. */
    public boolean fly(Vector3fc displacement) {
        try {
            return character.fly(POSITION, displacement);
        } catch (RefusedValue refusal) {
            Refusals.reportOnce(world, entity, refusal);
            return false;
        }
    }

    /** If being pushed has not freed it, as between two bodies, moves it to the nearest free place beside or above. */
    public void escape() {
        character.escape();
    }

    /** Whether something bears its weight. */
    public boolean isGrounded() {
        return character.isGrounded();
    }

    /** The lowest point of the capsule; a live view. */
    public Vector3fc feet() {
        return character.feet();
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
