package dev.keel.gameplay.objects;

import dev.keel.ecs.Batch;
import dev.keel.gameplay.internal.Floats;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.util.random.RandomGenerator;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Gives the objects of one wave their pose and velocity. */
final class Launch {
    private final Spawner spawner;
    private final RandomGenerator random;

    /** The spawner's pose in the space of the new objects: its object's if they are attached, else the world. */
    private final Transform frame = new Transform();

    private final Vector3f inherited = new Vector3f();

    Launch(Spawner spawner, Transform pose, Vector3f velocity) {
        this.spawner = spawner;
        frame.set(spawner.attach ? spawner.offset : pose);
        frame.rotation.set(Transforms.unit(frame.rotation));
        random = spawner.world().random();
        if (!spawner.attach) {
            velocity.mul(spawner.inheritVelocity, inherited);
        }
    }

    /** Whether new objects need a {@link Motion}. */
    boolean givesVelocity() {
        return replacesVelocity() || !inherited.equals(0, 0, 0);
    }

    void apply(Batch batch) {
        // First, since it goes by the prefab's own rotation and scale.
        if (batch.has(Motion.class) && (givesVelocity() || spawner.attach)) {
            setVelocities(batch);
        }
        float[][] positions = Floats.write(batch, Mover.POSITION);
        float[][] rotations = Floats.write(batch, Mover.ROTATION);
        float[][] scales = Floats.write(batch, Mover.SCALE);
        boolean turns = !frame.rotation.equals(0, 0, 0, 1);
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
        float[][] velocities = Floats.write(batch, Mover.VELOCITY);
        float[][] rotations = Floats.read(batch, Mover.ROTATION);
        float[][] scales = Floats.read(batch, Mover.SCALE);
        boolean byObject = spawner.aim == Spawner.Aim.OBJECT || spawner.aim == Spawner.Aim.BOTH;
        // What is attached is turned and scaled with the spawner already.
        boolean bySpawner = !spawner.attach && (spawner.aim == Spawner.Aim.SPAWNER || spawner.aim == Spawner.Aim.BOTH);
        Vector3f velocity = new Vector3f();
        for (int row = batch.from(); row < batch.to(); row++) {
            Mover.get(velocities, row, velocity);
            if (replacesVelocity()) {
                draw(velocity);
                if (bySpawner) {
                    velocity.mul(frame.scale);
                }
                if (byObject) {
                    velocity.mul(Mover.get(scales, row, new Vector3f()))
                            .rotate(Transforms.unit(Mover.get(rotations, row, new Quaternionf())));
                }
                if (bySpawner) {
                    velocity.rotate(frame.rotation);
                }
            }
            if (spawner.attach) {
                velocity.mul(frame.scale).rotate(frame.rotation);
            }
            Mover.put(velocities, row, velocity.add(inherited));
        }
    }

    private void draw(Vector3f dest) {
        if (!spawner.velocities.isEmpty()) {
            Draws.pick(random, spawner.velocities).draw(random, dest);
        } else if (spawner.velocity != null) {
            dest.set(spawner.velocity);
        }
    }
}
