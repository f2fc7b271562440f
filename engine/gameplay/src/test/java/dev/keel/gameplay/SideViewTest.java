package dev.keel.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.gameplay.camera.Camera;
import dev.keel.gameplay.camera.Orthographic;
import dev.keel.gameplay.camera.View;
import dev.keel.gameplay.input.Input;
import dev.keel.physics.Capsule;
import dev.keel.physics.PhysicsSettings;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import dev.keel.scene.Up;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A motor under flat physics, as in a platformer. */
class SideViewTest {
    private static Course flat(Up up, float unitsPerMetre) {
        Course course = new Course(up);
        PhysicsSettings settings = new PhysicsSettings();
        settings.flat = true;
        settings.metresPerUnit = 1 / unitsPerMetre;
        course.world.setSingleton(settings);
        return course;
    }

    @ParameterizedTest
    @CsvSource({"Y, 1", "Y, 32", "Y_DOWN, 100"})
    void itRunsStepsAndJumpsInItsPlaneAndNeverTurns(Up up, float metre) {
        try (Course course = flat(up, metre)) {
            course.world.set(course.player, new Camera(new Orthographic()));
            Stage.of(course.world).gravity.mul(metre);
            course.motor.moveSpeed *= metre;
            course.motor.jumpHeight *= metre;
            course.controller().stepHeight *= metre;
            course.controller().capsuleShape = new Capsule(0.3f * metre, 0.7f * metre);
            course.world.destroy(course.floor);
            course.box(course.point(0, 0, -metre), new Vector3f(9 * metre, metre, 0.01f));
            course.box(course.point(40, -4 * metre, 0), new Vector3f(3 * metre, 0.25f * metre, 0.01f));
            course.box(course.point(0, -4 * metre, 0), new Vector3f(metre, metre, 0.01f));
            course.teleport(5, 0, 0);
            course.input.press(Input.RIGHT);
            course.input.press(Input.FORWARD);
            course.input.look(40, 10);

            assertThat(course.ticksInAir(60)).isZero();
            assertThat(course.pose().position.x / metre).isCloseTo(1.5167f, within(0.01f));
            course.run(50);
            assertThat(course.pose().position.x / metre).isCloseTo(2.7f, within(0.003f));
            assertThat(course.height() / metre).isCloseTo(0.25f, within(0.001f));
            course.tap(Input.JUMP);
            course.flight();

            Transform pose = course.pose();
            assertThat(course.height() / metre).isCloseTo(1, within(0.001f));
            assertThat(course.ahead()).isEqualTo(5);
            assertThat(pose.rotation).isEqualTo(new Quaternionf());
            assertThat(View.of(course.world).eye).isEqualTo(pose.position);
            assertThat(View.of(course.world).followsLook()).isFalse();
            assertThat(course.problems).isEmpty();
        }
    }

    @Test
    void aThirdPersonCameraStaysAtTheSideOfAHeroThatFacesItsWay() {
        try (Course course = flat(Up.Y, 1)) {
            course.motor.face(new Vector3f(1, 0, 0));
            course.motor.moveTo(new Vector3f(2, 0, 7));
            course.run(120);

            assertThat(course.motor.destination).isNull();
            assertThat(View.of(course.world).eye.distance(2, 1.5f, 4)).isLessThan(0.03f);
        }
    }

    @Test
    void withZUpThereIsNoFloorAndItSaysSo() {
        try (Course course = flat(Up.Z, 1)) {
            course.run(3);

            assertThat(course.problems).singleElement().asString().contains("Player/Motor", "flat physics has no Z");
        }
    }
}
