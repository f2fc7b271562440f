package dev.keel.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Phase;
import dev.keel.gameplay.camera.View;
import dev.keel.gameplay.input.Input;
import dev.keel.physics.Box;
import dev.keel.physics.GroundPlane;
import dev.keel.physics.RigidBody;
import dev.keel.reflect.Problem;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import dev.keel.testing.Slow;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Slow
class MotorTest extends OnACourse {
    @Test
    void aStandingPlayerStaysExactlyWhereItWasPut() {
        course.teleport(3.1f, -2.7f, 0);
        course.block(3.4f, 4, 0, 3);
        course.run(100);

        assertThat(course.pose().position).isEqualTo(course.point(3.1f, -2.7f, 0));
        assertThat(motor.isMoving).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1, 1.04582, 22, 45", "5, 5.10208, 49, 99", "10, 10.14476, 70, 140"})
    void aJumpOnTheFirstTickFollowsPiccolosArc(float jumpHeight, float apex, int apexTick, int landingTick) {
        motor.jumpHeight = jumpHeight;
        input.press(Input.JUMP);
        List<Float> heights = course.flight();

        assertThat(Collections.max(heights)).isCloseTo(apex, MILLIMETRE);
        assertThat(heights.indexOf(Collections.max(heights)) + 1).isEqualTo(apexTick);
        assertThat(heights).hasSize(landingTick);
        assertThat(course.height()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"false, 15, 0.1333", "false, 120, 3.5167", "true, 120, 6.0333"})
    void aRunCoversPiccolosDistance(boolean sprints, int ticks, float distance) {
        input.press(Input.FORWARD);
        if (sprints) {
            input.press(Input.SPRINT);
        }
        course.run(ticks);

        assertThat(course.ahead()).isCloseTo(distance, MILLIMETRE);
        assertThat(course.height()).isZero();
        assertThat(motor.isMoving).isTrue();
    }

    @Test
    void goingDiagonallyIsNoFaster() {
        input.press(Input.BACK);
        input.press(Input.LEFT);
        course.run(120);

        assertThat(course.left()).isCloseTo(3.5167f / (float) Math.sqrt(2), MILLIMETRE);
        assertThat(course.ahead()).isCloseTo(-course.left(), MILLIMETRE);
    }

    @Test
    void itCoastsToAStopAlsoWhileSprintIsHeld() {
        input.press(Input.FORWARD);
        course.run(120);
        input.release(Input.FORWARD);
        input.press(Input.SPRINT);
        course.run(30);

        assertThat(course.ahead()).isCloseTo(4, MILLIMETRE);
        assertThat(motor.isMoving).isFalse();
    }

    @Test
    void holdingJumpOrPressingItInTheAirJumpsOnce() {
        input.press(Input.JUMP);
        course.run(10);
        input.release(Input.JUMP);
        input.press(Input.JUMP);
        course.flight();
        input.press(Input.JUMP);

        assertThat(course.ticksInAir(60)).isZero();
    }

    @Test
    void aPressShorterThanATickCounts() {
        course.tap(Input.RIGHT);
        course.run(1);
        assertThat(course.left()).isNegative();

        course.tap(Input.JUMP);
        assertThat(course.flight()).hasSize(45);
    }

    @Test
    void aPressMadeAfterTheMotorsMovedCountsInTheNextTick() {
        course.world.addSystem("late jump", Phase.LATE, (world, dt) -> input.press(Input.JUMP));

        assertThat(course.ticksInAir(2)).isEqualTo(1);
    }

    @Test
    void whatAScriptSetsCountsInTheSameTick() {
        course.world.addSystem("script", Phase.UPDATE, (world, dt) -> {
            motor.jumpHeight = 5;
            input.press(Input.JUMP);
        });

        assertThat(course.flight()).hasSize(99);
    }

    @Test
    void thereIsNoSteeringInTheAir() {
        input.press(Input.FORWARD);
        course.run(120);
        input.press(Input.JUMP);
        input.release(Input.FORWARD);
        input.press(Input.LEFT);
        course.flight();

        assertThat(course.ahead()).isCloseTo(3.5167f + 1.5f, MILLIMETRE);
        assertThat(course.left()).isCloseTo(0, MILLIMETRE);
    }

    @Test
    void jumpInitSpeedReplacesJumpHeight() {
        motor.jumpHeight = 0;
        motor.jumpInitSpeed = 9;
        input.press(Input.JUMP);
        course.run(1);

        assertThat(course.height()).isCloseTo(9 * Course.DT, MILLIMETRE);
    }

    @Test
    void withNoJumpHeightItCannotJumpButStillFalls() {
        motor.jumpHeight = 0;
        course.teleport(0, 0, 3);
        course.flight();
        assertThat(course.height()).isZero();

        input.press(Input.JUMP);
        assertThat(course.ticksInAir(5)).isZero();
    }

    @Test
    void withNoControllerItPassesThroughBodiesAndLandsWhereItTookOff() {
        motor.controllerConfig = null;
        course.block(1, 2, 0, 20);
        course.teleport(0, 0, 7);
        input.press(Input.FORWARD);
        course.run(120);
        assertThat(course.ahead()).isCloseTo(3.5167f, MILLIMETRE);

        input.press(Input.JUMP);
        assertThat(course.flight()).hasSize(45).endsWith(7f);
    }

    @Test
    void aGroundPlaneBearsThePlayerAndItsSteps() {
        course.world.destroy(course.floor);
        course.world.setSingleton(new GroundPlane());
        course.block(2, 9, 0, 0.3f);
        input.press(Input.JUMP);
        assertThat(course.flight()).hasSize(45).endsWith(0f);

        input.press(Input.FORWARD);
        course.run(120);
        assertThat(course.height()).isEqualTo(0.3f);
    }

    @Test
    void settingTheTransformTeleportsAndTurnsThePlayer() {
        course.block(5, 6, 0, 9);
        course.run(5);
        course.teleport(20, 0, 0);
        course.world.modify(course.player, Transform.class, t -> t.rotation.rotationAxis((float) Math.PI / 2, up.up()));
        input.press(Input.FORWARD);
        course.run(120);

        assertThat(course.ahead()).isCloseTo(20, MILLIMETRE);
        assertThat(course.left()).isCloseTo(3.5167f, MILLIMETRE);
    }

    @Test
    void aPlayerWithAParentMovesInWorldSpace() {
        Transform turned = new Transform();
        turned.position.set(course.point(0, 0, 1));
        turned.rotation.rotationAxis((float) Math.PI, up.up());
        turned.scale.set(2);
        course.world.setParent(course.player, course.world.spawn(turned));
        course.teleport(0, 0, -0.5f);
        input.press(Input.FORWARD);
        course.run(120);

        Vector3f position = Transforms.inWorld(course.world, course.player, new Transform()).position;
        assertThat(position.distance(course.point(-3.5167f, 0, 0))).isLessThan(0.001f);
    }

    @Test
    void aPlayerDoesNotCollideWithItsOwnBodies() {
        course.world.set(course.player, new RigidBody(new Box()));
        course.world.setParent(course.box(course.point(0.2f, 0, 1), new Vector3f(0.5f)), course.player);
        input.press(Input.FORWARD);
        course.run(120);

        assertThat(course.ahead()).isCloseTo(3.5167f, MILLIMETRE);
    }

    @Test
    void anotherMotorFallsButIgnoresTheInput() {
        Transform pose = new Transform();
        pose.position.set(course.point(5, 5, 2));
        Entity other = course.world.spawn(pose, new Motor());
        input.press(Input.FORWARD);
        course.run(60);

        assertThat(course.world.read(other, Transform.class).position.distance(course.point(5, 5, 0)))
                .isLessThan(0.001f);
    }

    @Test
    void aBadSettingIsReportedOnceAndTheMotorResumesWhenMended() {
        motor.moveAcceleration = Float.NaN;
        input.press(Input.FORWARD);
        course.run(5);
        motor.moveAcceleration = 2;
        course.run(15);

        assertThat(course.problems).extracting(Problem::path).containsExactly("Player/Motor.moveAcceleration");
        assertThat(course.ahead()).isCloseTo(0.1333f, MILLIMETRE);
    }

    @Test
    void aBadCapsuleOrRotationIsReportedOnceAndThePlayerWalksOn() {
        course.controller().capsuleShape.radius = -1;
        course.world.modify(course.player, Transform.class, t -> t.rotation.set(0, 0, 0, 0));
        course.block(2, 3, 0, 3);
        input.press(Input.FORWARD);
        course.run(120);

        assertThat(course.problems)
                .extracting(Problem::path)
                .containsExactlyInAnyOrder(
                        "Player/Transform.rotation", "Player/Motor.controllerConfig.capsuleShape.radius");
        assertThat(course.ahead()).isCloseTo(1.7f, within(0.002f));
    }

    @Test
    void aBadPositionIsReportedOnceAndTheViewStaysUsable() {
        course.teleport(Float.NaN, 0, 0);
        course.run(3);
        course.teleport(1e30f, 0, 0);
        course.run(3);

        assertThat(course.problems).extracting(Problem::path).containsExactly("Player/Transform.position");
        assertThat(View.of(course.world).eye.isFinite()).isTrue();
    }

    @Test
    void fallingOutOfTheWorldIsReportedOnce() {
        course.world.destroy(course.floor);
        Stage.of(course.world).gravity.mul(600);
        course.run(15_000);

        assertThat(course.problems).singleElement().asString().contains("outside the range of physics");
    }
}
