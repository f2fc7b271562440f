package dev.keel.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.World;
import dev.keel.gameplay.GameplayModule;
import dev.keel.gameplay.Motor;
import dev.keel.gameplay.camera.View;
import dev.keel.gameplay.input.Input;
import dev.keel.gameplay.input.InputFile;
import dev.keel.physics.Box;
import dev.keel.physics.PhysicsModule;
import dev.keel.physics.RigidBody;
import dev.keel.physics.Shape;
import dev.keel.piccolo.PiccoloFormat;
import dev.keel.scene.Project;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import dev.keel.testing.Checkout;
import dev.keel.testing.Slow;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.assertj.core.data.Offset;
import org.joml.Intersectionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The player of Piccolo's {@code homework3} in its level. It starts at [3, 3, 0] facing -Y, with +X to its left. */
@Slow
class HomeworkLevelTest {
    private static final Offset<Float> CLOSE = within(0.003f);
    private static final float RADIUS = 0.3f;

    /** Where the capsule's axis stops at the near face of {@code Wall_1}. */
    private static final float AT_WALL_1 = -0.23554f + RADIUS;

    private static final List<String> ACTIONS =
            List.of(Input.FORWARD, Input.FORWARD, Input.BACK, Input.LEFT, Input.RIGHT, Input.JUMP, Input.SPRINT);

    private final Level level = new Level();

    /** A box of the level, measured here without the physics library. */
    private record Block(Transform pose, Vector3f halfExtents) {
        float distanceTo(Vector3fc point) {
            Vector3f local = pose.rotation.transformInverse(point.sub(pose.position, new Vector3f()));
            return local.absolute().sub(halfExtents).max(new Vector3f()).length();
        }
    }

    private static final class Level implements AutoCloseable {
        final World world = new World();
        final List<Block> blocks = new ArrayList<>();
        final Entity player;
        final Motor motor;

        Level() {
            world.onProblem(problem -> assertThat(problem.toString()).contains("warning"));
            Project.open(Checkout.sample("piccolo/homework3"), new PiccoloFormat())
                    .load(world);
            world.install(new PhysicsModule(), new GameplayModule());
            player = Stage.of(world).player;
            motor = world.get(player, Motor.class);
            world.forEach((@In Transform object, @In RigidBody body) -> {
                for (Shape shape : body.shapes) {
                    Transform pose = Transforms.compose(object, shape.localTransform, new Transform());
                    pose.rotation.normalize();
                    blocks.add(new Block(
                            pose,
                            new Vector3f(((Box) shape.geometry).halfExtents)
                                    .mul(pose.scale)
                                    .absolute()));
                }
            });
        }

        Vector3f tick() {
            world.step(1 / 60f);
            return world.read(player, Transform.class).position;
        }

        /** The feet after each tick. */
        List<Vector3f> play(String input, int ticks) {
            world.install(InputFile.parse(
                    input.replace("; ", "\n"), "input", Input.of(world).bindings()));
            List<Vector3f> path = new ArrayList<>();
            while (path.size() < ticks) {
                path.add(tick());
            }
            return path;
        }

        Vector3f fidget(Random random) {
            Input input = Input.of(world);
            String action = ACTIONS.get(random.nextInt(ACTIONS.size()));
            switch (random.nextInt(40)) {
                case 0, 1 -> input.press(action);
                case 2 -> input.release(action);
                case 3 -> input.release(random.nextBoolean() ? Input.BACK : Input.LEFT);
                case 4 -> input.look(random.nextFloat(-45, 45), random.nextFloat(-20, 20));
                default -> {}
            }
            return tick();
        }

        float clearance(Vector3fc point) {
            float least = Float.MAX_VALUE;
            for (Block block : blocks) {
                least = Math.min(least, block.distanceTo(point));
            }
            return least;
        }

        /** No wall is thin enough to hide between these three balls of the capsule. */
        void assertFree(Vector3fc feet, int tick) {
            for (float height : new float[] {RADIUS, 1, 2 - RADIUS}) {
                if (!(clearance(feet.add(0, 0, height, new Vector3f())) > RADIUS - 0.02f && feet.z() > -0.002f)) {
                    throw new AssertionError("inside a wall or under the floor at " + feet + " on tick " + tick);
                }
            }
        }

        @Override
        public void close() {
            world.close();
        }
    }

    @AfterEach
    void close() {
        level.close();
    }

    @Test
    void itSlidesAlongWall1AtFullSpeedAlongIt() {
        List<Vector3f> path = level.play("1 +forward; 1 +right", 240);

        assertThat(path.subList(180, 240)).allSatisfy(feet -> {
            assertThat(feet.y).isCloseTo(AT_WALL_1, within(0.01f));
            assertThat(feet.z).isZero();
        });
        assertThat(path.get(179).x - path.get(239).x).isCloseTo((float) Math.sqrt(2), CLOSE);
    }

    @Test
    void itDropsToTheGroundAfterJumpingIntoWall1() {
        List<Vector3f> path = level.play("1 +forward; 85 +jump", 135);
        Vector3f atWall = path.stream()
                .filter(feet -> feet.y < AT_WALL_1 + 0.01f)
                .findFirst()
                .orElseThrow();

        assertThat(atWall.z).isGreaterThan(0.9f);
        assertThat(path).filteredOn(feet -> feet.z > 0).hasSize(44);
        assertThat(path.get(134).z).isZero();
        assertThat(level.motor.isGrounded()).isTrue();
    }

    @Test
    void itStandsOnWallBlock1AndFallsOff() {
        level.motor.teleport(new Vector3f(5.7f, 16.5f, 0));
        level.motor.jumpHeight = 2.5f;
        List<Vector3f> path = level.play("1 +forward; 50 +jump; 100 -forward; 240 +forward", 400);

        assertThat(path.subList(170, 239)).containsOnly(path.get(170));
        assertThat(path.get(170).z).isEqualTo(2);
        assertThat(path.get(399).z).isZero();
        assertThat(path.get(399).y).isLessThan(12);
    }

    @Test
    void itClimbsTheStairsToTwoMetres() {
        level.motor.teleport(new Vector3f(9, -1.5f, 0));
        List<Vector3f> path = level.play("1 +right", 165);

        assertThat(path).extracting(feet -> Math.round(feet.z * 100)).isSorted().endsWith(200);
        assertThat(path.get(164).x).as("as far as on the flat").isCloseTo(9 - 5.0167f, within(0.02f));
    }

    @Test
    void atTwoHundredMetresASecondItPassesThroughNothing() {
        level.motor.moveSpeed = 200;
        level.motor.moveAcceleration = 1000;
        assertThat(level.play("1 +forward", 5).get(4).y).isCloseTo(AT_WALL_1, within(0.01f));

        // A move along a wall's end is bent, so only what a straight line crosses deep inside a face counts.
        Random random = new Random(5);
        for (int dash = 0; dash < 300; dash++) {
            Vector3f start = new Vector3f(random.nextFloat(-42, 42), random.nextFloat(-23, 23), 0);
            Input.of(level.world).look(random.nextFloat(360), 0);
            if (level.clearance(start.add(0, 0, 0.5f, new Vector3f())) < 0.49f) {
                continue;
            }
            level.motor.teleport(start);
            for (int tick = 0; tick < 10; tick++) {
                Vector3f end = level.tick();
                level.assertFree(end, tick);
                assertThat(end.absolute(new Vector3f())).matches(at -> at.x < 43 && at.y < 24, "within the fence");
                for (Block block : level.blocks) {
                    assertThat(crosses(block, start, end))
                            .as("%s to %s", start, end)
                            .isFalse();
                }
                start = end;
            }
        }
    }

    private static boolean crosses(Block block, Vector3fc from, Vector3fc to) {
        Vector3f core = new Vector3f(block.halfExtents).sub(1.7f, 1.7f, 0).max(new Vector3f(0.05f));
        Vector3f[] ends = {new Vector3f(from), new Vector3f(to)};
        for (Vector3f end : ends) {
            block.pose.rotation.transformInverse(end.add(0, 0, 1).sub(block.pose.position));
        }
        return Intersectionf.intersectLineSegmentAab(
                        ends[0], ends[1], core.negate(new Vector3f()), core, new Vector2f())
                != Intersectionf.OUTSIDE;
    }

    /** To spare time the second run stops early, unless {@code -Dkeel.repeatTicks=100000} is given. */
    @Test
    void aLongRandomWalkStaysOutOfWallsAndRepeatsExactly() {
        int ticks = 100_000;
        Random random = new Random(7);
        List<Vector3f> path = new ArrayList<>();
        int ticksAtWalls = 0;
        for (int tick = 0; tick < ticks; tick++) {
            Vector3f feet = level.fidget(random);
            level.assertFree(feet, tick);
            assertThat(level.clearance(View.of(level.world).eye))
                    .as("the eye on tick %d", tick)
                    .isGreaterThan(0.15f);
            ticksAtWalls += level.clearance(feet.add(0, 0, 1, new Vector3f())) < RADIUS + 0.01f ? 1 : 0;
            path.add(feet);
        }

        assertThat(ticksAtWalls).isGreaterThan(ticks / 20);
        try (Level other = new Level()) {
            Random again = new Random(7);
            for (Vector3f feet : path.subList(0, Integer.getInteger("keel.repeatTicks", ticks / 10))) {
                assertThat(other.fidget(again)).isEqualTo(feet);
            }
        }
    }
}
