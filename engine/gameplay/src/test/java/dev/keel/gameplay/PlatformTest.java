package dev.keel.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Phase;
import dev.keel.gameplay.input.Input;
import dev.keel.physics.BodyType;
import dev.keel.physics.RigidBody;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import dev.keel.scene.snapshot.Snapshot;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The player starts on a thin platform, 20 m up and 1 m from its middle. */
class PlatformTest extends OnACourse {
    private Entity platform;

    @BeforeEach
    void board() {
        platform = course.box(course.point(0, 0, 19.95f), course.point(3, 3, 0.05f));
        course.teleport(1, 0, 20);
        course.run(2);
    }

    private void drive(BodyType type, float ahead, float left, float rise) {
        Vector3f velocity = course.point(ahead, left, rise);
        course.world.modify(platform, RigidBody.class, body -> {
            body.type = type;
            body.velocity.set(type == BodyType.KINEMATIC ? velocity : new Vector3f());
        });
        if (type == BodyType.STATIC) {
            animate(pose -> pose.position.fma(Course.DT, velocity));
        }
    }

    private void animate(Consumer<Transform> step) {
        course.world.addSystem("platform", Phase.UPDATE, (world, dt) -> world.modify(platform, Transform.class, step));
    }

    private void assertAt(float ahead, float left, float height) {
        Vector3f place = course.place(Transforms.inWorld(course.world, course.player, new Transform()).position);
        assertThat(place.distance(ahead, left, height)).as("from %s", place).isLessThan(0.005f);
    }

    @ParameterizedTest
    @CsvSource({
        "KINEMATIC, 3, -2, 0",
        "KINEMATIC, 0, 0, 40",
        "KINEMATIC, 1, 0, -15",
        "STATIC, 30, 0, 2",
        "STATIC, 0, 0.02, -0.02"
    })
    void itRidesWithoutSlippingOrLeavingTheGround(BodyType type, float ahead, float left, float rise) {
        drive(type, ahead, left, rise);

        assertThat(course.ticksInAir(60)).isZero();
        assertAt(1 + ahead, left, 20 + rise);
        assertThat(motor.standingOn()).isEqualTo(platform);
        assertThat(motor.isMoving).as("by itself").isFalse();
    }

    @Test
    void itWalksOnAMovingPlatformAsOnTheGround() {
        drive(BodyType.KINEMATIC, 5, 0, 3);
        input.press(Input.LEFT);

        assertThat(course.ticksInAir(60)).isZero();
        assertAt(6, 1.5167f, 23);
        assertThat(motor.speed).isCloseTo(2, within(0.01f));
    }

    @ParameterizedTest
    @CsvSource({"5, 0", "5, 3", "0, -2"})
    void aJumpComesDownOnTheSameSpot(float ahead, float rise) {
        drive(BodyType.KINEMATIC, ahead, 0, rise);
        course.run(10);
        input.press(Input.JUMP);

        assertThat(course.ticksInAir(110)).isBetween(43, 70);
        assertAt(1 + 2 * ahead, 0, 20 + 2 * rise);
    }

    @ParameterizedTest
    @CsvSource({"false", "true"})
    void aTurntableTakesItRoundAndTurnsItOnceWhetherOrNotItIsTheParent(boolean isParent) {
        if (isParent) {
            course.world.setParent(course.player, platform);
            course.teleport(1, 0, 0.05f);
            course.run(1);
        }
        animate(pose -> pose.rotation.rotateAxis((float) Math.PI / 120, up.up()));

        assertThat(course.ticksInAir(60)).isZero();
        assertAt(0, 1, 20);
        Transform pose = Transforms.inWorld(course.world, course.player, new Transform());
        assertThat(up.forward().rotate(pose.rotation, new Vector3f()).distance(up.left()))
                .isLessThan(0.001f);
    }

    @Test
    void itHoldsToATiltingPlatformUntilThatIsTooSteep() {
        animate(pose -> pose.rotation.rotateAxis((float) Math.toRadians(0.5), up.left()));

        assertThat(course.ticksInAir(95)).isZero();
        assertThat(course.ticksInAir(30)).isGreaterThan(20);
    }

    @Test
    void aWallSweepsItOff() {
        course.block(2, 2.01f, 20.5f, 30);
        drive(BodyType.KINEMATIC, 6, 0, 0);
        course.run(40);
        assertAt(1.7f, 0, 20);

        course.run(150);
        assertThat(course.height()).isZero();
    }

    @Test
    void aLiftThatSinksIntoTheFloorSetsItDown() {
        course.block(-9, 9, 18, 19);
        drive(BodyType.KINEMATIC, 0, 0, -3);

        assertThat(course.ticksInAir(60)).isZero();
        assertAt(1, 0, 19);
    }

    @Test
    void aTeleportOfEitherPartsThem() {
        course.world.modify(platform, Transform.class, pose -> pose.position.add(course.point(0, 2.5f, 0)));
        course.run(1);
        assertAt(1, 0, 20);

        drive(BodyType.STATIC, 3, 0, 0);
        course.teleport(30, 0, 0);
        course.run(5);
        assertAt(30, 0, 0);
    }

    @Test
    void aMovingWallShovesItAlongAndNoFurther() {
        course.teleport(3.5f, 0, 0);
        course.world.modify(platform, Transform.class, pose -> pose.position.set(course.point(0, 0, 1)));
        course.run(1);
        drive(BodyType.KINEMATIC, 4, 0, 0);

        assertThat(course.ticksInAir(60)).isZero();
        assertAt(7.3f, 0, 0);
    }

    @Test
    void aRideGoesOnExactlyFromASnapshot() {
        drive(BodyType.KINEMATIC, 2, 1, 1);
        course.world.modify(platform, RigidBody.class, body -> body.angularVelocity.set(up.up()));
        course.run(20);
        try (Course elsewhere = new Course(up)) {
            Snapshot.of(course.world).restore(elsewhere.world);
            course.run(40);
            elsewhere.run(40);

            assertThat(elsewhere.pose().position).isEqualTo(course.pose().position);
            assertThat(course.height()).isCloseTo(21, within(0.005f));
        }
    }
}
