package dev.keel.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3f;

class TransformsTest {
    static Transform anyPose(Random random) {
        Transform pose = Transform.at(random.nextFloat(-9, 9), random.nextFloat(-9, 9), random.nextFloat(-9, 9));
        pose.rotation.rotationXYZ(random.nextFloat(6), random.nextFloat(6), random.nextFloat(6));
        pose.scale.set(random.nextFloat(0.5f, 2), random.nextFloat(0.5f, 2), random.nextFloat(0.5f, 2));
        return pose;
    }

    private static org.joml.Matrix4f matrix(Transform pose) {
        return new org.joml.Matrix4f().translationRotateScale(pose.position, pose.rotation, pose.scale);
    }

    @Property(seed = "5", tries = 100)
    void aChildIsWhereItsParentsMatrixPutsItAndToLocalUndoesThat(@ForAll long seed) {
        Random random = new Random(seed);
        Transform outer = anyPose(random);
        Transform local = anyPose(random);
        World world = new World();
        Entity between = world.spawn();
        Entity child = world.spawn(local);
        world.setParent(between, world.spawn(outer));
        world.setParent(child, between);

        Transform inWorld = Transforms.inWorld(world, child, new Transform());
        assertThat(inWorld.position.distance(matrix(outer).transformPosition(new Vector3f(local.position))))
                .isLessThan(1e-3f);
        assertThat(matrix(Transforms.toLocal(world, child, inWorld, new Transform()))
                        .equals(matrix(local), 1e-3f))
                .isTrue();
    }
}
