package dev.keel.gameplay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.gameplay.camera.View;
import dev.keel.gameplay.input.Input;
import dev.keel.physics.BodyType;
import dev.keel.physics.RigidBody;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import dev.keel.scene.Up;
import dev.keel.scene.snapshot.Snapshot;
import dev.keel.testing.Slow;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.joml.Quaternionf;
import org.joml.Vector3f;

@Slow
class RandomWalkTest {
    private static final List<String> ACTIONS =
            List.of(Input.FORWARD, Input.BACK, Input.LEFT, Input.RIGHT, Input.JUMP, Input.SPRINT);

    private record Obstacle(Vector3f centre, Vector3f halfExtents, Quaternionf rotation) {
        float distanceTo(Vector3f point) {
            return rotation.transformInverse(point.sub(centre, new Vector3f()))
                    .absolute()
                    .sub(halfExtents)
                    .max(new Vector3f())
                    .length();
        }
    }

    @Property(seed = "11", tries = 3, shrinking = ShrinkingMode.OFF)
    void aWalkAmongTiltedBoxesStaysOutOfThemAndRepeatsExactly(@ForAll long seed, @ForAll Up up) {
        assertThat(walk(seed, up)).isEqualTo(walk(seed, up));
    }

    @Property(seed = "12", tries = 3, shrinking = ShrinkingMode.OFF)
    void aWalkGoesOnExactlyFromASnapshotThoughBodiesHaveComeAndGone(@ForAll long seed, @ForAll Up up) {
        Random random = new Random(seed);
        try (Course course = new Course(up);
                Course elsewhere = new Course(up)) {
            course.teleport(0, 0, 4);
            for (int round = 0; round < 4; round++) {
                course.world.query().with(RigidBody.class).forEach((Entity body) -> {
                    if (!body.equals(course.floor) && random.nextBoolean()) {
                        course.world.destroy(body);
                    }
                });
                scatter(course, random);
                stroll(course, random.nextLong(), 20);
                Snapshot.of(course.world).restore(elsewhere.world);
                assertThat(stroll(elsewhere, seed + round, 200)).isEqualTo(stroll(course, seed + round, 200));
            }
        }
    }

    @Property(seed = "13", tries = 2, shrinking = ShrinkingMode.OFF)
    void aCrowdAmongCratesOnATurntableStaysOutOfWallsAndGoesOnFromASnapshot(@ForAll long seed, @ForAll Up up) {
        Random random = new Random(seed);
        try (Course course = new Course(up);
                Course elsewhere = new Course(up)) {
            List<Obstacle> obstacles = scatter(course, random);
            Entity turntable = course.box(course.point(0, 0, 4), course.point(3, 3, 0.1f));
            course.world.modify(turntable, RigidBody.class, body -> {
                body.type = BodyType.KINEMATIC;
                body.angularVelocity.set(up.up());
            });
            course.teleport(0, 0, 5);
            for (int i = 0; i < 8; i++) {
                Transform pose = new Transform();
                pose.position.set(course.point(random.nextFloat(-2, 2), random.nextFloat(-2, 2), 5));
                Motor motor = new Motor();
                course.world.spawn(pose, motor);
                motor.moveTo(course.point(4, 4, 0));
                Entity crate = course.box(course.point(i % 3, i - 4, 8), new Vector3f(0.3f));
                course.world.modify(crate, RigidBody.class, body -> body.type = BodyType.DYNAMIC);
            }
            stroll(course, seed, 60);
            Snapshot.of(course.world).restore(elsewhere.world);

            assertThat(stroll(elsewhere, seed + 1, 200)).isEqualTo(stroll(course, seed + 1, 200));
            course.world.forEach((Motor motor, @In Transform pose) -> {
                assertThat(clearance(obstacles, pose.position, up)).isGreaterThan(0.28f);
                assertThat(course.place(pose.position).z).isGreaterThan(-0.002f);
            });
            assertThat(course.problems).isEmpty();
        }
    }

    /** Where the player and the eye are after each tick. */
    private static List<Vector3f> stroll(Course course, long seed, int ticks) {
        Random random = new Random(seed);
        course.input.press(Input.FORWARD);
        List<Vector3f> trace = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            fidget(course.input, random);
            course.run(1);
            trace.add(course.world.read(Stage.of(course.world).player, Transform.class).position);
            trace.add(new Vector3f(View.of(course.world).eye));
        }
        return trace;
    }

    private static List<Vector3f> walk(long seed, Up up) {
        Random random = new Random(seed);
        try (Course course = new Course(up)) {
            List<Obstacle> obstacles = scatter(course, random);
            course.motor.moveSpeed = 4;
            course.teleport(0, 0, 4);
            List<Vector3f> trace = new ArrayList<>();
            int ticksInAir = 0;
            for (int tick = 0; tick < 2500; tick++) {
                fidget(course.input, random);
                ticksInAir = course.ticksInAir(1) == 0 ? 0 : ticksInAir + 1;
                Vector3f feet = course.pose().position;
                trace.add(feet);
                assertThat(ticksInAir).as("ticks in the air at %s", feet).isLessThan(300);
                assertThat(course.height()).isGreaterThan(-0.002f);
                assertThat(clearance(obstacles, feet, up)).as("tick %d", tick).isGreaterThan(0.28f);
            }
            assertThat(course.problems).isEmpty();
            return trace;
        }
    }

    private static List<Obstacle> scatter(Course course, Random random) {
        List<Obstacle> obstacles = new ArrayList<>();
        for (int side = -1; side <= 1; side += 2) {
            obstacles.add(new Obstacle(course.point(6 * side, 0, 0), course.point(0.05f, 7, 30), new Quaternionf()));
            obstacles.add(new Obstacle(course.point(0, 6 * side, 0), course.point(7, 0.05f, 30), new Quaternionf()));
        }
        for (int i = 0; i < 25; i++) {
            Quaternionf rotation = new Quaternionf().rotationAxis(random.nextFloat(7), course.up.up());
            obstacles.add(new Obstacle(
                    course.point(random.nextFloat(-6, 6), random.nextFloat(-6, 6), 0),
                    course.point(
                            random.nextFloat(0.05f, 1.5f), random.nextFloat(0.05f, 1), random.nextFloat(0.05f, 0.9f)),
                    rotation.rotateAxis(random.nextBoolean() ? random.nextFloat(1.5f) : 0, course.up.left())));
        }
        for (Obstacle obstacle : obstacles) {
            Entity box = course.box(obstacle.centre, obstacle.halfExtents.absolute());
            course.world.modify(box, Transform.class, t -> t.rotation.set(obstacle.rotation));
        }
        return obstacles;
    }

    private static void fidget(Input input, Random random) {
        String action = ACTIONS.get(random.nextInt(ACTIONS.size()));
        switch (random.nextInt(20)) {
            case 0 -> input.press(action);
            case 1 -> input.release(action);
            case 2 -> input.look(random.nextFloat(-60, 60), 0);
            default -> {}
        }
    }

    /** The least distance from the axis of the capsule to an obstacle. */
    private static float clearance(List<Obstacle> obstacles, Vector3f feet, Up up) {
        float least = Float.MAX_VALUE;
        for (int decimetres = 3; decimetres <= 17; decimetres++) {
            Vector3f point = new Vector3f(feet).fma(decimetres / 10f, up.up());
            for (Obstacle obstacle : obstacles) {
                least = Math.min(least, obstacle.distanceTo(point));
            }
        }
        return least;
    }
}
