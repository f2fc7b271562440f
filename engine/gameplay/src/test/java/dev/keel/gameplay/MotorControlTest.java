package dev.keel.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.Motor.JumpState;
import dev.keel.gameplay.input.Input;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The aids that a game can switch on, and driving a motor from code. */
class MotorControlTest extends OnACourse {
    private Vector3f facing() {
        return course.place(up.forward().rotate(course.pose().rotation, new Vector3f()));
    }

    @Test
    void aJumpRisesThenFallsThenLandsAndSaysSo() {
        List<Object> heard = new ArrayList<>();
        motor.jumped.connect(unused -> heard.add("jumped"));
        motor.landed.connect(speed -> heard.add(Math.round(speed)));
        input.press(Input.JUMP);
        for (int tick = 0; tick < 60; tick++) {
            course.run(1);
            if (!heard.contains(motor.jumpState)) {
                heard.add(motor.jumpState);
            }
        }

        assertThat(heard).containsExactly("jumped", JumpState.RISING, JumpState.FALLING, 6, JumpState.IDLE);
    }

    @Test
    void airControlSteersAStandingJump() {
        motor.airControl = 0.5f;
        input.press(Input.JUMP);
        course.run(1);
        input.press(Input.LEFT);

        assertThat(course.flight()).hasSize(44);
        // Half of 4 m/s², for 44 ticks.
        assertThat(course.left()).isCloseTo(0.55f, MILLIMETRE);
    }

    @ParameterizedTest
    @CsvSource({"0, 1, false", "0.1, 1, true", "0.1, 5, true", "0.1, 6, false"})
    void coyoteTimeAllowsOneLateJump(float coyoteTime, int ticksFallen, boolean jumps) {
        motor.coyoteTime = coyoteTime;
        Entity ledge = course.block(-1, 1, 0, 5);
        course.teleport(0, 0, 5);
        course.run(2);
        course.world.destroy(ledge);
        course.run(ticksFallen);
        course.tap(Input.JUMP);
        course.run(1);
        assertThat(motor.jumpState == JumpState.RISING).isEqualTo(jumps);

        float speed = motor.verticalSpeed;
        course.tap(Input.JUMP);
        course.run(1);
        assertThat(motor.verticalSpeed).isLessThan(speed);
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 1", "0.1, 1, 2", "0.1, 6, 2", "0.1, 7, 1"})
    void aBufferedJumpWaitsForTheLanding(float bufferTime, int ticksEarly, int jumps) {
        motor.jumpBufferTime = bufferTime;
        course.tap(Input.JUMP);
        int inAir = course.ticksInAir(45 - ticksEarly);
        course.tap(Input.JUMP);

        assertThat(inAir + course.ticksInAir(150)).isEqualTo(44 * jumps);
    }

    @Test
    void aStickHalfOverWalksAtHalfSpeed() {
        input.hold(Input.FORWARD, 0.5f);
        course.run(60);

        assertThat(motor.speed).isCloseTo(1, MILLIMETRE);
    }

    @Test
    void codeMovesAndTurnsAMotorUntilItHaltsIt() {
        motor.obeysInput = false;
        input.press(Input.FORWARD);
        motor.move(course.point(0, 7, 3));
        course.run(120);
        assertThat(course.left()).isCloseTo(3.5167f, MILLIMETRE);
        assertThat(facing().y).isCloseTo(1, MILLIMETRE);

        motor.halt();
        course.run(60);
        motor.face(course.point(-1, 0, 0));
        assertThat(course.pose().position.distance(course.point(0, 4, 0))).isLessThan(0.001f);
        assertThat(facing().x).isCloseTo(-1, MILLIMETRE);
    }

    @ParameterizedTest
    @CsvSource({"2, false", "2, true", "50, true"})
    void moveToStopsAtThePointWithoutPassingIt(float speed, boolean sprints) {
        motor.moveSpeed = speed;
        motor.sprinting = sprints;
        motor.moveTo(course.point(3, 4, 9));
        for (int tick = 0; tick < 240; tick++) {
            course.run(1);
            assertThat(course.ahead()).isLessThan(3.001f);
        }

        assertThat(course.pose().position.distance(course.point(3, 4, 0))).isLessThan(0.021f);
        assertThat(motor.destination).isNull();
    }

    @Test
    void aLaunchThrowsItAndDiesAwayOnTheGround() {
        motor.launch(course.point(3, 0, 7.5f));
        assertThat(course.flight()).hasSize(61);
        assertThat(course.ahead()).isCloseTo(3.05f, within(0.01f));

        course.run(30);
        assertThat(course.ahead()).isBetween(3.2f, 3.4f);
        assertThat(motor.isMoving).isFalse();
    }

    @Test
    void aTeleportEndsAFall() {
        course.teleport(0, 0, 100);
        course.run(60);
        motor.teleport(course.point(5, 0, 1));

        assertThat(course.flight()).hasSize(22).endsWith(0f);
    }

    @Test
    void aVectorThatIsNotFiniteIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> motor.launch(new Vector3f(Float.NaN)))
                .withMessageStartingWith("the velocity must be finite");
    }

    @Test
    void aPausedMotorHangsInTheAirAndDropsWhatIsPressedMeanwhile() {
        course.tap(Input.JUMP);
        course.run(10);
        float height = course.height();
        course.world.clockOf(course.player).setPaused(true);
        course.tap(Input.JUMP);
        course.run(10);
        assertThat(course.height()).isEqualTo(height);

        course.world.clockOf(course.player).setPaused(false);
        assertThat(course.ticksInAir(100)).isEqualTo(34);
    }
}
