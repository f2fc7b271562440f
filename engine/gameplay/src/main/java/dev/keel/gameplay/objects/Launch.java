package dev.keel.gameplay.objects;

import dev.keel.ecs.Batch;
import dev.keel.ecs.Entity;
import dev.keel.ecs.PartAccessor;
import dev.keel.ecs.Query;
import dev.keel.ecs.World;
import dev.keel.gameplay.internal.Floats;
import dev.keel.gameplay.objects.Spawner.Aim;
import dev.keel.physics.BodyType;
import dev.keel.physics.RigidBody;
import dev.keel.reflect.Type;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.util.List;
import java.util.random.RandomGenerator;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Gives the objects of one wave their pose and velocity. */
final class Launch {
    private static final Floats[] BODY_VELOCITY = Floats.each(RigidBody.class, "velocity", "xyz");
    private static final PartAccessor BODY_TYPE = PartAccessor.of(Type.of(RigidBody.class), "type");

    private final Spawner spawner;
    private final RandomGenerator random;

    /** The spawner's, in the world. */
    private final Transform pose;

    /** The spawner's pose in the space of the new objects: its object's if they are attached, else the world. */
    private final Transform frame = new Transform();

    private final Vector3f inherited = new Vector3f();

    Launch(Spawner spawner, Transform pose, Vector3f velocity) {
        this.spawner = spawner;
        this.pose = pose;
        frame.set(spawner.attach ? spawner.offset : pose);
        frame.rotation.set(Transforms.unit(frame.rotation));
        random = spawner.world().random();
        if (!spawner.attach) {
            velocity.mul(spawner.inheritVelocity, inherited);
        }
    }

    /** Gives a {@link Motion} to those that are to get a velocity, and have nothing to keep it in. */
    void makeMovable(Query unmoving, List<Entity> objects) {
        if (!givesVelocity()) {
            return;
        }
        List<Entity> found = Turn.TICK.of(objects).find(unmoving);
        found.removeIf(object -> isMovingBody(spawner.world(), object));
        found.forEach(object -> spawner.world().set(object, new Motion()));
    }

    private boolean givesVelocity() {
        return replacesVelocity() || !inherited.equals(0, 0, 0);
    }

    void apply(Batch batch) {
        // First, since it goes by the prefab's own rotation and scale.
        if (givesVelocity() || spawner.attach) {
            setVelocities(batch);
        }
        float[][] positions = Floats.write(batch, Mover.POSITION);
        float[][] rotations = Floats.write(batch, Mover.ROTATION);
        float[][] scales = Floats.write(batch, Mover.SCALE);
        boolean turns = isTurned(frame);
        Vector3f vector = new Vector3f();
        Quaternionf rotation = new Quaternionf();
        for (int row = batch.from(); row < batch.to(); row++) {
            Mover.get(positions, row, vector).mul(frame.scale);
            Mover.put(positions, row, (turns ? vector.rotate(frame.rotation) : vector).add(frame.position));
            if (turns && (spawner.inheritRotation || spawner.attach)) {
                Mover.put(rotations, row, Mover.get(rotations, row, rotation).premul(frame.rotation));
            }
            if (spawner.inheritScale || spawner.attach) {
                Mover.put(scales, row, Mover.get(scales, row, vector).mul(frame.scale));
            }
        }
    }

    private boolean replacesVelocity() {
        return spawner.velocity != null || !spawner.velocities.isEmpty();
    }

    private void setVelocities(Batch batch) {
        float[][] ofMotions = batch.has(Motion.class) ? Floats.write(batch, Mover.VELOCITY) : null;
        float[][] ofBodies = batch.has(RigidBody.class) ? Floats.write(batch, BODY_VELOCITY) : null;
        float[][] rotations = Floats.read(batch, Mover.ROTATION);
        float[][] scales = Floats.read(batch, Mover.SCALE);
        Vector3f velocity = new Vector3f();
        for (int row = batch.from(); row < batch.to(); row++) {
            boolean isBody = ofBodies != null && isMovingBody(spawner.world(), batch.entity(row));
            float[][] velocities = isBody ? ofBodies : ofMotions;
            if (velocities == null) {
                continue;
            }
            Mover.get(velocities, row, velocity);
            // The motion of what is attached is in the space of the spawner's object; a body's is in the world.
            boolean isLocal = spawner.attach && !isBody;
            if (replacesVelocity()) {
                draw(velocity);
                boolean bySpawner = !isLocal && (spawner.aim == Aim.SPAWNER || spawner.aim == Aim.BOTH);
                if (bySpawner) {
                    velocity.mul(pose.scale);
                }
                if (spawner.aim == Aim.OBJECT || spawner.aim == Aim.BOTH) {
                    velocity.mul(Mover.get(scales, row, new Vector3f()))
                            .rotate(Transforms.unit(Mover.get(rotations, row, new Quaternionf())));
                }
                if (bySpawner && isTurned(pose)) {
                    velocity.rotate(pose.rotation);
                }
            }
            if (isLocal) {
                velocity.mul(frame.scale).rotate(frame.rotation);
            }
            Mover.put(velocities, row, velocity.add(inherited));
        }
    }

    private static boolean isMovingBody(World world, Entity object) {
        return world.has(object, RigidBody.class) && BODY_TYPE.get(world, object) != BodyType.STATIC;
    }

    private static boolean isTurned(Transform transform) {
        return !transform.rotation.equals(0, 0, 0, 1);
    }

    private void draw(Vector3f dest) {
        if (!spawner.velocities.isEmpty()) {
            Draws.pick(random, spawner.velocities).draw(random, dest);
        } else if (spawner.velocity != null) {
            dest.set(spawner.velocity);
        }
    }
}
