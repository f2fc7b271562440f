package dev.keel.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.input.Input;
import dev.keel.physics.BodyType;
import dev.keel.physics.RigidBody;
import dev.keel.scene.Transform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Characters among each other. */
class CrowdTest extends OnACourse {
    private Entity walker(float ahead, float left, float height) {
        Transform pose = new Transform();
        pose.position.set(course.point(ahead, left, height));
        return course.world.spawn(pose, new Motor());
    }

    private Motor motorOf(Entity walker) {
        return course.world.get(walker, Motor.class);
    }

    private Vector3f placeOf(Entity walker) {
        return course.place(course.world.read(walker, Transform.class).position);
    }

    @Test
    void twoThatMeetHeadOnStopWithoutShiveringAndHearOfItOnce() {
        Entity other = walker(3, 0, 0);
        List<Entity> met = new ArrayList<>();
        motor.contact.connect(contact -> met.add(contact.other()));
        motorOf(other).move(course.point(-1, 0, 0));
        input.press(Input.FORWARD);
        course.run(50);
        float stop = course.ahead();
        course.run(30);

        assertThat(course.ahead()).isEqualTo(stop);
        assertThat(placeOf(other).x - stop).isCloseTo(0.6f, within(0.005f));
        assertThat(met).containsExactly(course.floor, other);
    }

    @Test
    void itSlidesRoundOneThatStandsAndDoesNotMoveIt() {
        Entity other = walker(1, 0.1f, 0);
        input.press(Input.FORWARD);

        assertThat(course.ticksInAir(120)).isZero();
        assertThat(course.ahead()).isGreaterThan(2);
        assertThat(course.left()).isCloseTo(-0.5f, within(0.02f));
        assertThat(placeOf(other).distance(1, 0.1f, 0)).isZero();
    }

    @Test
    void layersLetItThroughCharactersAndBodies() {
        ((CapsuleController) motorOf(walker(1, 0, 0)).controllerConfig).layers = 2;
        course.world.modify(course.block(2, 2.1f, 0, 3), RigidBody.class, gate -> gate.layers = 2);
        course.block(3, 4, 0, 3);
        course.controller().collidesWith = ~2;
        input.press(Input.FORWARD);
        course.run(130);

        assertThat(course.place(course.pose().position).distance(2.7f, 0, 0)).isLessThan(0.002f);
    }

    @Test
    void thoseSpawnedOnOneSpotEndSideBySideOnTheFloor() {
        List<Entity> all = new ArrayList<>(List.of(course.player));
        while (all.size() < 6) {
            all.add(walker(0, 0, 0));
        }
        course.run(40);

        for (Entity one : all) {
            assertThat(placeOf(one).z).isCloseTo(0, MILLIMETRE);
            assertThat(placeOf(one).length()).isLessThan(2);
            assertThat(all)
                    .filteredOn(other -> placeOf(other).distance(placeOf(one)) < 0.59f)
                    .containsExactly(one);
        }
    }

    @Test
    void aCrowdCannotPressItIntoAWall() {
        course.block(0.3f, 0.32f, 0, 3);
        for (int i = 0; i < 6; i++) {
            motorOf(walker(-1 - i / 3f * 2, i % 3 - 1, 0)).moveTo(course.point(0, 0, 0));
        }

        assertThat(course.ticksInAir(90)).isZero();
        assertThat(course.pose().position.length()).isLessThan(0.01f);
    }

    @Test
    void passengersWhoTouchKeepTheirPlaces() {
        Entity platform = course.box(course.point(0, 0, 4.9f), course.point(3, 3, 0.1f));
        course.teleport(0, 0, 5);
        Entity ahead = walker(0.6f, 0, 5);
        Entity behind = walker(-0.6f, 0, 5);
        course.run(2);
        course.world.modify(platform, RigidBody.class, body -> {
            body.type = BodyType.KINEMATIC;
            body.velocity.set(course.point(12, 0, 0));
        });
        course.run(30);

        assertThat(new float[] {placeOf(behind).x, course.ahead(), placeOf(ahead).x})
                .containsExactly(new float[] {5.4f, 6, 6.6f}, within(0.005f));
    }
}
