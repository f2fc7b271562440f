package dev.keel.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.camera.Camera;
import dev.keel.gameplay.camera.FirstPerson;
import dev.keel.gameplay.camera.Orthographic;
import dev.keel.gameplay.camera.View;
import dev.keel.gameplay.input.Input;
import dev.keel.gameplay.screen.LiveTexture;
import dev.keel.gameplay.screen.OnScreen;
import dev.keel.gameplay.screen.Viewport;
import dev.keel.gameplay.sprites.Billboard;
import dev.keel.gameplay.sprites.Rect;
import dev.keel.gameplay.sprites.Sprite;
import dev.keel.gameplay.visual.Color;
import dev.keel.gameplay.visual.Mesh;
import dev.keel.gameplay.visual.SubMesh;
import dev.keel.physics.Box;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import dev.keel.scene.Up;
import java.awt.Rectangle;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewportTest extends FlatStudio {
    private Entity viewport(Entity from, Rect area, Color background) {
        Viewport viewport = new Viewport();
        viewport.camera = from;
        viewport.area = area;
        viewport.background = background;
        return world.spawn(viewport);
    }

    /** At 100 units ahead, a unit is a pixel. */
    private static Camera perspective() {
        FirstPerson mode = new FirstPerson();
        mode.fov = 90;
        return new Camera(mode);
    }

    @ParameterizedTest
    @CsvSource({"Y, true", "Z, true", "Y_DOWN, true", "Y, false", "Z, false", "Y_DOWN, false"})
    void upIsUpAndNearIsNearOnAnyAxes(Up up, boolean flat) {
        Stage.of(world).up = up;
        Transform standing = new Transform();
        standing.rotation.rotateX(up == Up.Z ? (float) Math.PI / 2 : 0);
        world.set(camera, standing);
        world.set(camera, flat ? new Camera(new Orthographic()) : perspective());
        Vector3f ahead = up.up().cross(1, 0, 0, new Vector3f());
        standing.position.set(40, 0, 0).fma(20, up.up()).fma(100, ahead);
        world.spawn(standing, new Sprite(QUARTERS));
        standing.position.add(ahead);
        world.spawn(standing, square(30, new Color(1, 0, 1)));

        Shot shot = shoot();

        assertThat(around(shot, 140, 30)).isEqualTo(UPRIGHT);
        assertThat(color(shot, 151, 30)).isEqualTo("magenta");
    }

    @Test
    void aBillboardFacesTheCameraAndHidesBehindAMesh() {
        Transform aside = at(100, 0, 0);
        aside.rotation.rotateY((float) Math.PI / 2);
        world.set(camera, aside);
        world.set(camera, perspective());
        world.spawn(new Transform(), new Sprite(QUARTERS), new Billboard());
        assertThat(around(shoot(), 100, 50)).isEqualTo(UPRIGHT);

        SubMesh wall = new SubMesh();
        wall.shape = new Box();
        wall.color = new Color(0, 0, 0);
        wall.transform.scale.set(1, 20, 20);
        Mesh mesh = new Mesh();
        mesh.subMeshes.add(wall);
        world.spawn(at(10, 0, 10), mesh);

        assertThat(around(shoot(), 100, 50)).containsExactly("black", "green", "black", "yellow");
    }

    @Test
    void aFlatCameraKeepsItsShapeBetweenBarsAndZooms() {
        world.spawn(new Transform(), square(2, RED));
        world.spawn(at(0, 0, -1), square(1000, BLUE));
        world.set(camera, new Camera(new Orthographic(10, 10)));

        Shot shot = shoot();
        assertThat(boundsOf(shot, "blue")).isEqualTo(new Rectangle(50, 0, 100, 100));
        assertThat(boundsOf(shot, "red")).isEqualTo(new Rectangle(90, 40, 20, 20));

        world.modify(camera, Camera.class, lens -> {
            lens.orthographic.width = 0;
            lens.orthographic.zoom = 2;
        });
        shot = shoot();
        assertThat(boundsOf(shot, "blue")).isEqualTo(new Rectangle(0, 0, 200, 100));
        assertThat(boundsOf(shot, "red")).isEqualTo(new Rectangle(80, 30, 40, 40));
    }

    @Test
    void aSceneOfSpritesWithNoCameraIsSeenFlatAboutTheOrigin() {
        world.destroy(camera);
        world.spawn(at(30, 10, 0), square(10, RED));

        assertThat(boundsOf(shoot(), "red")).isEqualTo(new Rectangle(125, 35, 10, 10));
    }

    @Test
    void aPlayerWithoutAMotorJustCarriesItsFlatCamera() {
        Stage.of(world).player = camera;
        world.set(camera, at(500, 300, 0));
        world.set(camera, new Sprite(QUARTERS));
        Input.of(world).look(40, 20);

        assertThat(around(shoot(), 100, 50)).isEqualTo(UPRIGHT);
    }

    @Test
    void aFlatCameraSeesFromNearToFarInclusive() {
        Orthographic lens = new Orthographic();
        lens.near = 0;
        lens.far = 2;
        world.set(camera, new Camera(lens));
        List<Float> depths = List.of(-0.01f, 0f, 2f, 2.01f);
        for (int i = 0; i < depths.size(); i++) {
            world.spawn(at(10 * i, 0, -depths.get(i)), square(10, RED));
        }

        assertThat(boundsOf(shoot(), "red")).isEqualTo(new Rectangle(105, 45, 20, 10));
    }

    @Test
    void eachViewportHasItsCameraRectangleAndBackground() {
        world.spawn(new Transform(), square(10, RED));
        Entity inset = viewport(world.spawn(at(5, 0, 0), new Camera(new Orthographic())), new Rect(1, 0, 0, 0), GREEN);
        world.modify(inset, Viewport.class, viewport -> {
            viewport.pixels = new Rect(-50, 10, 40, 20);
            viewport.order = 1;
        });
        viewport(camera, new Rect(0.5f, 0, 0.5f, 1), BLUE);

        Shot shot = shoot();

        assertThat(boundsOf(shot, "blue")).isEqualTo(new Rectangle(100, 0, 100, 100));
        assertThat(boundsOf(shot, "green")).isEqualTo(new Rectangle(150, 10, 40, 20));
        assertThat(List.of(color(shot, 150, 50), color(shot, 161, 20), color(shot, 171, 20)))
                .containsExactly("red", "red", "green");
    }

    @ParameterizedTest
    @CsvSource({"Y, 0", "Y, 50", "Y_DOWN, 50", "Y, -1", "Y_DOWN, -1"})
    void whatIsPutOnThePointersRayAppearsUnderThePointer(Up up, float flatSide) {
        Stage.of(world).up = up;
        Transform pose = at(7, 9, 0);
        pose.rotation.rotateZ(0.5f);
        pose.scale.set(1.5f);
        Orthographic lens = new Orthographic(flatSide, flatSide);
        lens.zoom = 2;
        Entity second = world.spawn(pose, flatSide < 0 ? perspective() : new Camera(lens));
        viewport(second, new Rect(0, 0, 0.25f, 0.5f), BLUE);
        world.modify(
                viewport(second, new Rect(0.25f, 0, 0.75f, 1), BLUE), Viewport.class, right -> right.pixels.x = 10);
        studio.size(600, 200);
        Input.of(world).aspect = 3;
        Input.of(world).pointer.set(0.7f, 0.25f);

        View view = View.from(world, second);
        Transform pointedAt = new Transform();
        view.underPointer().fma(100, view.towardsPointer(), pointedAt.position);
        world.spawn(pointedAt, square(4, RED));

        Rectangle mark = boundsOf(new Shot(shoot().image().getSubimage(200, 0, 400, 200)), "red");
        assertThat(Math.hypot(mark.getCenterX() - 220, mark.getCenterY() - 50)).isLessThan(1);
    }

    @Test
    void aViewportWithoutABackgroundShowsWhatWasDrawnBefore() {
        viewport(camera, new Rect(0, 0, 1, 1), BLUE);
        viewport(world.spawn(at(1000, 0, 0), new Camera(new Orthographic())), new Rect(0, 0, 1, 1), null);
        world.spawn(at(1000, 0, 0), square(10, RED));

        Shot shot = shoot();

        assertThat(List.of(color(shot, 100, 50), color(shot, 10, 10))).containsExactly("red", "blue");
    }

    @Test
    void aViewportDrawsIntoATextureThatSpritesShowUpright() {
        world.spawn(at(1000, 0, 0), new Sprite(QUARTERS));
        Entity far = world.spawn(at(1000, 0, 0), new Camera(new Orthographic()));
        Entity monitor = viewport(far, new Rect(0, 0, 1, 1), new Color(0, 1, 1));
        world.modify(monitor, Viewport.class, viewport -> {
            viewport.textureWidth = 40;
            viewport.textureHeight = 20;
        });
        Entity shown = world.spawn(new Transform(), new Sprite(), new LiveTexture(monitor));
        world.spawn(new Sprite(), new LiveTexture(monitor), new OnScreen());

        Shot shot = shoot();
        assertThat(around(shot, 100, 50)).isEqualTo(UPRIGHT);
        assertThat(around(shot, 20, 10)).isEqualTo(UPRIGHT);
        assertThat(boundsOf(shot, "cyan")).isEqualTo(new Rectangle(0, 0, 120, 60));

        assertThat(studio.problems).isEmpty();

        world.set(shown, square(160, new Color()));
        assertThat(shoot().pixel(100, 30) >> 16).as("enlarged smoothly").isBetween(50, 200);
        world.set(shown, new Sprite());

        world.destroy(monitor);
        assertThat(around(shoot(), 100, 50)).contains("magenta");
        assertThat(studio.problems).singleElement().asString().contains("LiveTexture.viewport: it names no viewport");
    }
}
