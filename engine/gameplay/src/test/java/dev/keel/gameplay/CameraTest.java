package dev.keel.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.camera.Camera;
import dev.keel.gameplay.camera.FirstPerson;
import dev.keel.gameplay.camera.FreeCamera;
import dev.keel.gameplay.camera.ThirdPerson;
import dev.keel.gameplay.camera.View;
import dev.keel.gameplay.input.Input;
import dev.keel.reflect.Problem;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import dev.keel.scene.Up;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CameraTest extends OnACourse {
    private void thirdPerson(float back, float height) {
        ThirdPerson mode = new ThirdPerson();
        mode.horizontalOffset = back;
        mode.verticalOffset = height;
        mode.fov = 55;
        course.world.set(course.player, new Camera(mode));
    }

    private View view() {
        return View.of(course.world);
    }

    private Vector3f gaze() {
        return view().rotation.transform(new Vector3f(0, 0, -1));
    }

    private void assertAt(Vector3f actual, float ahead, float left, float height) {
        assertThat(course.place(actual).distance(ahead, left, height))
                .as("distance from %s", course.place(actual))
                .isLessThan(0.003f);
    }

    @Test
    void theViewIsBehindThePlayerBeforeTheFirstTick() {
        thirdPerson(3, 1.5f);
        course.teleport(1, 2, 0);

        assertAt(view().eye, -2, 2, 1.5f);
        assertAt(gaze(), 1, 0, 0);
        assertAt(view().rotation.transform(new Vector3f(0, 1, 0)), 0, 0, 1);
        assertThat(view().fov).isEqualTo(55);
    }

    @Test
    void aTiltedViewStartsFromAboveAndLookingGoesOnFromThere() {
        ThirdPerson tilted = new ThirdPerson();
        tilted.verticalOffset = 0;
        tilted.tilt = 30;
        course.world.set(course.player, new Camera(tilted));
        assertAt(view().eye, -3.4641f, 0, 2);

        input.look(0, 80);
        course.run(1);
        input.look(0, -25);
        course.run(1);
        assertAt(view().eye, -2, 0, 3.4641f);
    }

    @Test
    void lookingCirclesAStandingPlayerWhoTurnsOnceItMoves() {
        thirdPerson(3, 1.5f);
        input.look(90, 0);
        course.run(1);
        assertAt(view().eye, 0, 3, 1.5f);
        assertThat(course.pose().rotation).isEqualTo(new Quaternionf());

        input.press(Input.FORWARD);
        course.run(120);
        assertAt(course.pose().position, 0, -3.5167f, 0);
        assertAt(up.forward().rotate(course.pose().rotation, new Vector3f()), 0, -1, 0);
        assertAt(view().eye, 0, -0.5167f, 1.5f);
    }

    @Test
    void lookingDownSwingsTheEyeAboutTheFeet() {
        thirdPerson(3, 1.5f);
        input.look(0, 30);
        course.run(1);

        assertAt(view().eye, -1.848f, 0, 2.799f);
        assertAt(gaze().mul(view().eye.distance(course.point(0, 0, 1.5f))).add(view().eye), 0, 0, 1.5f);
    }

    @ParameterizedTest
    @CsvSource({"3, 1.5, 170", "3, 1.5, -170", "3, 0, 170", "1, 20, 170", "3, -1, -170", "0, 2, 170", "0, 0, 0"})
    void theViewNeverTipsOver(float back, float height, float degreesDown) {
        thirdPerson(back, height);
        input.look(0, degreesDown);
        course.run(1);

        assertThat(course.place(gaze()).x).isPositive();
        assertThat(course.place(view().rotation.transform(new Vector3f(0, 1, 0))).z)
                .isPositive();
    }

    @Test
    void theEyeStaysOutOfWallsFloorsAndCeilings() {
        thirdPerson(3, 2.5f);
        course.block(-1.1f, -1, 0, 9);
        course.run(1);
        assertAt(view().eye, -0.8f, 0, 2.5f);

        course.block(-9, 9, 2.2f, 3);
        course.run(1);
        assertThat(course.place(view().eye).z).isLessThan(2.01f);

        input.look(180, -85);
        course.run(1);
        assertThat(course.place(view().eye).z).isGreaterThan(0.19f);
    }

    @Test
    void theEyeComesInAtOnceAndGoesBackOutGently() {
        thirdPerson(3, 1.5f);
        Entity wall = course.block(-1.1f, -1, 0, 9);
        course.run(1);
        course.world.destroy(wall);
        course.run(6);
        assertAt(view().eye, -1.8f, 0, 1.5f);

        course.run(8);
        assertAt(view().eye, -3, 0, 1.5f);
    }

    @Test
    void aPlayerThatDoesNotStrafeFacesItsWayAndLeavesTheViewAlone() {
        ThirdPerson mode = new ThirdPerson();
        mode.strafes = false;
        course.world.set(course.player, new Camera(mode));
        input.press(Input.LEFT);
        course.run(120);

        assertAt(course.pose().position, 0, 3.5167f, 0);
        assertAt(up.forward().rotate(course.pose().rotation, new Vector3f()), 0, 1, 0);
        assertAt(gaze(), 1, 0, 0);
    }

    @Test
    void theFreeCameraActionLeavesThePlayerAndComesBack() {
        course.run(1);
        course.tap(Input.FREE_CAMERA);
        input.press(Input.LEFT);
        course.run(60);
        assertAt(view().eye, -4, 5, 1.5f);

        input.release(Input.LEFT);
        course.tap(Input.FREE_CAMERA);
        course.run(1);
        assertAt(view().eye, -4, 0, 1.5f);
    }

    @Test
    void underAFixedCameraForwardIsUpThePicture() {
        input.look(90, 30);
        course.run(1);
        Transform pose = new Transform();
        pose.position.set(course.point(0, 9, 9));
        pose.rotation.set(view().rotation).rotateX(up == Up.Y_DOWN ? (float) Math.PI : 0);
        view().camera = course.world.spawn(pose, new Camera());
        course.run(1);
        input.look(45, 0);
        input.press(Input.FORWARD);
        course.run(120);

        assertAt(view().eye, 0, 9, 9);
        assertAt(course.pose().position, 0, -3.5167f, 0);
        assertThat(View.from(course.world, course.player).eye.distance(course.pose().position))
                .isCloseTo(4.272f, within(0.01f));
    }

    @Test
    void theRayThroughThePointerReachesTheCornersOfThePicture() {
        FirstPerson mode = new FirstPerson();
        mode.fov = 90;
        course.world.set(course.player, new Camera(mode));
        input.aspect = 2;
        input.pointer.set(0, 0);
        course.run(1);

        assertAt(view().towardsPointer().mul(1.5f), 1, 1, 0.5f);
    }

    @Test
    void aPlayerWithNoCameraTurnsWithLookInThatTick() {
        course.world.remove(course.player, Camera.class);
        input.look(-90, 0);
        course.run(1);
        assertAt(up.forward().rotate(course.pose().rotation, new Vector3f()), 0, 1, 0);

        input.look(-90, 0);
        input.press(Input.FORWARD);
        course.run(120);
        assertAt(course.pose().position, -3.5167f, 0, 0);
    }

    @Test
    void aFirstPersonViewLooksOutFromThePlayer() {
        course.world.set(course.player, new Camera(new FirstPerson()));
        input.look(90, 30);
        course.run(1);

        assertAt(view().eye, 0, 0, 1.7f);
        assertAt(gaze(), 0, -0.866f, -0.5f);
    }

    @Test
    void aFreeCameraFliesAndLeavesThePlayer() {
        course.world.set(course.player, new Camera(new FreeCamera()));
        Vector3f start = new Vector3f(view().eye);
        input.look(0, -30);
        input.press(Input.FORWARD);
        course.run(60);

        assertAt(view().eye.sub(start, new Vector3f()), 4.33f, 0, 2.5f);
        assertAt(course.pose().position, 0, 0, 0);
    }

    @Test
    void withNoPlayerTheViewOverlooksTheScene() {
        Stage.of(course.world).player = null;
        course.run(1);

        assertThat(course.place(view().eye).z).isPositive();
        assertThat(gaze().angle(view().eye.negate(new Vector3f()))).isLessThan(0.1f);
    }

    @Test
    void theViewOutlivesItsPlayerAndNeedsNoScene() {
        course.run(1);
        course.world.destroy(course.player);
        course.run(1);
        assertAt(view().eye, -4, 0, 1.5f);

        try (World empty = new World()) {
            assertThat(View.of(empty).rotation.isFinite()).isTrue();
        }
    }

    @Test
    void aBadSettingIsReportedOnceAndTheDefaultViewIsUsed() {
        thirdPerson(Float.NaN, 2);
        course.run(3);

        assertThat(course.problems)
                .extracting(Problem::path)
                .containsExactly("Player/Camera.parameter.horizontalOffset");
        assertAt(view().eye, -4, 0, 1.5f);
    }

    @Test
    void lookDownTurnsTheViewDownAndLeavesTheEye() {
        ThirdPerson mode = new ThirdPerson();
        mode.lookDown = 30;
        course.world.set(course.player, new Camera(mode));

        assertAt(view().eye, -4, 0, 1.5f);
        assertAt(gaze(), 0.866f, 0, -0.5f);
    }
}
