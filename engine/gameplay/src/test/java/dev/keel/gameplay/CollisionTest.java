package dev.keel.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.input.Input;
import dev.keel.scene.Transform;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CollisionTest extends OnACourse {
    private void setOff(float speed) {
        motor.moveSpeed = speed;
        motor.moveAcceleration = 1000;
        input.press(Input.FORWARD);
    }

    @Test
    void itSlidesAlongAWallWithoutLosingSpeedAlongIt() {
        course.block(1, 2, 0, 3);
        input.press(Input.LEFT);
        setOff(2);
        course.run(120);

        assertThat(course.ahead()).isCloseTo(0.7f, MILLIMETRE);
        assertThat(course.left()).isCloseTo(4 / (float) Math.sqrt(2), within(0.005f));
    }

    @Test
    void itComesToRestInACorner() {
        course.block(1, 2, 0, 3);
        course.box(course.point(0, 3, 1), course.point(9, 1, 1));
        input.press(Input.LEFT);
        setOff(4);
        course.run(60);
        Vector3f corner = course.pose().position;
        course.run(60);

        assertThat(corner.distance(course.point(0.7f, 1.7f, 0))).isLessThan(0.002f);
        assertThat(course.pose().position).isEqualTo(corner);
        assertThat(motor.isMoving).isFalse();
    }

    @Test
    void aJumpIntoASharpCornerComesDownAgain() {
        for (int side = -1; side <= 1; side += 2) {
            float turn = (float) Math.toRadians(-3 * side);
            Entity wall = course.box(course.point(0, 0.45f * side, 0), course.point(5, 0.1f, 5));
            course.world.modify(wall, Transform.class, t -> t.rotation.rotationAxis(turn, up.up()));
        }
        setOff(4);
        course.run(1);
        input.press(Input.JUMP);

        assertThat(course.flight()).hasSize(45).endsWith(0f);
        assertThat(course.ahead()).isBetween(0.5f, 1.5f);
    }

    @Test
    void aJumpIntoAWallKeepsItsArc() {
        course.block(1, 2, 0, 9);
        setOff(2);
        course.run(10);
        input.press(Input.JUMP);
        List<Float> heights = course.flight();

        assertThat(heights).hasSize(45).endsWith(0f);
        assertThat(Collections.max(heights)).isCloseTo(1.04582f, MILLIMETRE);
    }

    @ParameterizedTest
    @CsvSource({"0.3, 0", "2, 0", "8, 0", "0.5, 60", "4, 75"})
    void itTakesALowStepButNotAHighOneAtAnySpeedAndAngle(float speed, float degrees) {
        course.block(1, 9, 0, 0.3f);
        course.block(2, 9, 0, 0.65f);
        input.look(degrees, 0);
        setOff(speed);

        assertThat(course.ticksInAir((int) (180 / speed / Math.cos(Math.toRadians(degrees)))))
                .isZero();
        assertThat(course.height()).isEqualTo(0.3f);
        assertThat(course.ahead()).isCloseTo(1.7f, within(0.002f));
    }

    @ParameterizedTest
    @ValueSource(floats = {0.5f, 2, 4, 12})
    void itKeepsItsFeetAndSpeedUpAndDownStairs(float speed) {
        for (int step = 1; step <= 8; step++) {
            course.block(0.25f * step + 0.75f, 9, 0, 0.25f * step);
        }
        int ticks = (int) (240 / speed);
        setOff(speed);
        assertThat(course.ticksInAir(ticks)).isZero();
        assertThat(course.height()).isEqualTo(2);
        assertThat(course.ahead()).isCloseTo(4, within(0.05f));

        input.look(180, 0);
        assertThat(course.ticksInAir(ticks)).isZero();
        assertThat(course.height()).isZero();
    }

    private void ramp(float degrees) {
        Entity ramp = course.box(course.point(1, 0, 0), course.point(20, 5, 0.001f));
        course.world.modify(
                ramp, Transform.class, t -> t.rotation.rotationAxis((float) -Math.toRadians(degrees), up.left()));
    }

    @Test
    void itWalksUpAndDownASlopeAndStandsStillOnIt() {
        ramp(45);
        setOff(4);
        assertThat(course.ticksInAir(60)).isZero();
        assertThat(course.height()).isGreaterThan(3);

        input.release(Input.FORWARD);
        Vector3f onSlope = course.pose().position;
        course.run(60);
        assertThat(course.pose().position).isEqualTo(onSlope);

        input.press(Input.BACK);
        assertThat(course.ticksInAir(60)).isZero();
        assertThat(course.height()).isZero();
    }

    @Test
    void itCannotClimbASteepSlopeAndSlidesOffIt() {
        ramp(60);
        setOff(4);
        course.run(60);
        assertThat(course.height()).isZero();

        input.release(Input.FORWARD);
        course.teleport(3, 0, 5);
        course.flight();
        assertThat(course.height()).isCloseTo(0, MILLIMETRE);
    }

    @ParameterizedTest
    @CsvSource({"30, 30, true", "30, 32, false", "65, 65, true", "65, 67, false"})
    void theSlopeLimitDecidesWhatItClimbs(float limit, float degrees, boolean climbs) {
        course.controller().slopeLimit = limit;
        ramp(degrees);
        setOff(4);

        assertThat(course.ticksInAir(60)).isZero();
        assertThat(course.height()).isBetween(climbs ? 1.5f : 0, climbs ? 8 : 0.01f);
        input.look(180, 0);
        assertThat(course.ticksInAir(60)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0.6, 0.6, true", "0.6, 0.65, false", "0.15, 0.15, true", "0.15, 0.2, false", "0, 0.15, false"})
    void theStepHeightDecidesWhatItStepsOnto(float limit, float step, boolean climbs) {
        course.controller().stepHeight = limit;
        course.block(1, 9, 0, step);
        setOff(2);

        assertThat(course.ticksInAir(60)).isZero();
        assertThat(course.height()).isEqualTo(climbs ? step : 0);
    }

    @Test
    void itJumpsOntoAPlatformAndKeepsItsSpeedOffTheFarEdge() {
        course.block(1, 3, 0, 0.8f);
        setOff(2);
        course.run(5);
        input.press(Input.JUMP);
        course.flight();
        course.run(10);
        assertThat(course.height()).isEqualTo(0.8f);

        float before = course.ahead();
        assertThat(course.ticksInAir(120)).isPositive();
        assertThat(course.ahead() - before).isCloseTo(4, within(0.02f));
        assertThat(course.height()).isZero();
    }

    @Test
    void itFallsWhenItsPlatformIsDestroyed() {
        Entity platform = course.block(-1, 1, 0, 2);
        course.teleport(0, 0, 2);
        assertThat(course.ticksInAir(5)).isZero();

        course.world.destroy(platform);
        assertThat(course.flight()).endsWith(0f);
    }

    @Test
    void aCeilingEndsTheRise() {
        course.block(-5, 5, 2.5f, 3);
        motor.jumpHeight = 10;
        input.press(Input.JUMP);
        List<Float> heights = course.flight();

        assertThat(Collections.max(heights)).isCloseTo(0.5f, within(0.002f));
        assertThat(heights).hasSizeLessThan(20);
    }

    @Test
    void itDoesNotStepUpIntoAGapLowerThanItself() {
        course.block(1, 5, 0, 0.25f);
        course.block(-5, 5, 2.1f, 3);
        setOff(2);
        course.run(120);

        assertThat(course.ahead()).isLessThan(1);
        assertThat(course.height()).isLessThan(0.102f);
    }

    @Test
    void itIsPushedOutOfOverlaps() {
        course.block(0.1f, 2, 0, 3);
        course.teleport(0, 0, -0.2f);
        course.run(2);

        assertThat(course.pose().position.distance(course.point(-0.2f, 0, 0))).isLessThan(0.002f);
    }

    @ParameterizedTest
    @ValueSource(floats = {200, 100_000})
    void itPassesThroughNothingAtSpeed(float speed) {
        course.block(30, 30.002f, 0, 3);
        course.block(25, 31, 50, 50.002f);
        setOff(speed);
        course.run(30);
        assertThat(course.ahead()).isCloseTo(29.7f, within(0.005f));

        input.release(Input.FORWARD);
        course.run(1);
        course.teleport(27, 0, 2000);
        assertThat(course.flight()).last().isEqualTo(50.002f);
    }

    @Test
    void getOffStuckDeadFreesOnlyATrappedPlayer() {
        motor.getOffStuckDead();
        course.run(1);
        assertThat(motor.isMoving).isFalse();

        course.block(0.1f, 2, 0, 9);
        course.block(-3, -0.1f, 0, 9);
        course.run(10);
        assertThat(course.ahead()).isBetween(-3f, 2f);

        motor.getOffStuckDead();
        course.run(1);
        assertThat(course.ahead()).isBetween(2.29f, 3.2f);
        assertThat(course.height()).isCloseTo(0, MILLIMETRE);
    }
}
