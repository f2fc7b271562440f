package dev.keel.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.input.Input;
import dev.keel.physics.BodyType;
import dev.keel.physics.RigidBody;
import dev.keel.physics.Sphere;
import dev.keel.scene.Transform;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PushingTest extends OnACourse {
    private Entity loose(Entity body, float mass) {
        course.world.modify(body, RigidBody.class, made -> {
            made.type = BodyType.DYNAMIC;
            made.mass = mass;
        });
        return body;
    }

    private Entity crate(float ahead, float mass) {
        return loose(course.box(course.point(ahead, 0, 0.5f), new Vector3f(0.5f)), mass);
    }

    private Vector3f placeOf(Entity body) {
        return course.place(course.world.read(body, Transform.class).position);
    }

    private float speedOf(Entity body) {
        return course.world.read(body, RigidBody.class).velocity.length();
    }

    @ParameterizedTest
    @ValueSource(floats = {0.1f, 1, 30})
    void itPushesACrateSteadilyAtItsOwnPace(float mass) {
        Entity crate = crate(1.5f, mass);
        input.press(Input.FORWARD);
        course.run(70);
        for (int tick = 0; tick < 60; tick++) {
            course.run(1);
            assertThat(motor.speed).as("tick %d", tick).isBetween(1.8f, 2.01f);
            assertThat(placeOf(crate).x - course.ahead()).isCloseTo(0.8f, within(0.02f));
        }

        assertThat(placeOf(crate).z).as("upright").isCloseTo(0.5f, within(0.01f));
        assertThat(course.height()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"200, 500, false", "200, 5000, true", "1, 0, false"})
    void itsStrengthDecidesWhatMoves(float mass, float force, boolean moves) {
        course.controller().pushForce = force;
        Entity crate = crate(1.5f, mass);
        input.press(Input.FORWARD);
        course.run(120);

        assertThat(placeOf(crate).x).isBetween(moves ? 3.5f : 1.49f, moves ? 4.4f : 1.52f);
    }

    @Test
    void itCannotPushACrateIntoAWall() {
        Entity crate = crate(1.5f, 1);
        course.block(3, 3.05f, 0, 3);
        input.press(Input.FORWARD);
        course.run(240);

        assertThat(placeOf(crate).x).isCloseTo(2.5f, within(0.02f));
        assertThat(course.ahead()).isCloseTo(1.7f, within(0.02f));
    }

    @Test
    void itRollsALightBallWithoutFlingingItOrClimbingIt() {
        Transform pose = new Transform();
        pose.position.set(course.point(2, 0, 0.15f));
        Entity ball = loose(course.world.spawn(pose, new RigidBody(new Sphere(0.15f))), 0.05f);
        input.press(Input.FORWARD);
        for (int tick = 0; tick < 150; tick++) {
            course.run(1);
            assertThat(speedOf(ball)).isLessThan(3);
            assertThat(course.height()).isLessThan(0.02f);
        }

        assertThat(placeOf(ball).x).isGreaterThan(4);
    }

    @Test
    void itStandsStillOnALightCrateAndWalksOffWithoutKickingIt() {
        Entity crate = crate(0, 1);
        course.teleport(0.3f, 0.2f, 1.5f);
        course.run(60);
        assertThat(course.ticksInAir(60)).isZero();
        assertThat(course.pose().position.distance(course.point(0.3f, 0.2f, 1))).isLessThan(0.02f);
        assertThat(motor.standingOn()).isEqualTo(crate);

        input.press(Input.BACK);
        course.run(120);
        assertThat(placeOf(crate).distance(0, 0, 0.5f)).isLessThan(0.05f);
    }

    @ParameterizedTest
    @CsvSource({"70, true", "0, false"})
    void itsWeightTipsAPlankThatSticksOut(float mass, boolean tips) {
        course.controller().mass = mass;
        course.block(-5, 0.5f, 0, 3);
        loose(course.box(course.point(0, 0, 3.05f), course.point(2, 0.5f, 0.05f)), 20);
        course.teleport(1.8f, 0, 3.1f);
        course.run(120);

        assertThat(course.height() < 3).isEqualTo(tips);
    }
}
