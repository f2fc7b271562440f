package dev.keel.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.DoubleSupplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'position': true       | 0  | 6 | 90 | 2
            'rotation': true       | 10 | 6 | 0  | 2
            'scale': true          | 10 | 6 | 90 | 1
            'offsetRotation': true | 16 | 0 | 90 | 2
            'offsetScale': true    | 10 | 3 | 90 | 2
            """)
    void aChildLeavesOutWhatItIgnoresOfItsParent(
            String ignored, float x, float y, float degrees, float scale, @TempDir Path folder) {
        Game game = new Game(folder);
        game.loadObjects("""
                {'name': 'Ship', 'components': {
                   'Transform': {'position': [10, 0, 0], 'rotation': {'$degrees': [0, 0, 90]}, 'scale': [2, 2, 2]}},
                 'children': [{'name': 'Flag', 'components': {'Transform': {'position': [3, 0, 0]}, 'IgnoreParent': {%s}}}]}
                """.formatted(ignored));
        Entity flag = game.find("Ship/Flag");
        Transform wanted = Transform.at(x, y, 0);
        wanted.rotation.rotationZ((float) Math.toRadians(degrees));
        wanted.scale.set(scale);

        assertAlike(Transforms.inWorld(game.world, flag, new Transform()), wanted);
        assertAlike(WorldTransforms.of(game.world).pose(flag, new Transform()), wanted);
        assertAlike(Transforms.toLocal(game.world, flag, wanted, new Transform()), Transform.at(3, 0, 0));
    }

    @Test
    void theCacheFollowsWhatAChildIgnores() {
        World world = new World();
        WorldTransforms cache = WorldTransforms.of(world);
        Entity child = world.spawn(Transform.at(1, 0, 0));
        world.setParent(child, world.spawn(Transform.at(10, 0, 0)));
        DoubleSupplier x = () -> {
            cache.refresh();
            return cache.pose(child, new Transform()).position.x;
        };
        IgnoreParent position = new IgnoreParent(true, false, false, false, false);

        assertThat(x.getAsDouble()).isEqualTo(11);
        world.set(child, position);
        assertThat(x.getAsDouble()).isEqualTo(1);
        world.set(child, new IgnoreParent(false, true, false, false, false));
        assertThat(x.getAsDouble()).isEqualTo(11);
        world.set(child, position);
        assertThat(x.getAsDouble()).isEqualTo(1);
        world.remove(child, IgnoreParent.class);
        assertThat(x.getAsDouble()).isEqualTo(11);
    }

    private static void assertAlike(Transform found, Transform wanted) {
        assertThat(matrix(found).equals(matrix(wanted), 1e-3f))
                .as("%s", matrix(found))
                .isTrue();
    }
}
