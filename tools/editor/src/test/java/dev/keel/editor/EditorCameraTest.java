package dev.keel.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.render.internal.window.Eye;
import dev.keel.scene.Up;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EditorCameraTest {
    private static Picture pictureOf(EditorCamera camera) {
        return new Picture(camera.eye(), 100, 50, 800, 400);
    }

    @ParameterizedTest
    @EnumSource
    void upIsUpAndARayLeadsBackToItsPixel(Up up) {
        EditorCamera camera = new EditorCamera();
        camera.setUp(up);
        camera.frame(new Vector3f(3, 4, 5), 2, 2);
        for (boolean flat : List.of(false, true)) {
            camera.setFlat(flat);
            Picture picture = pictureOf(camera);
            assertThat(picture.locate(camera.pivot).orElseThrow().distance(500, 250))
                    .isLessThan(0.1f);
            assertThat(picture.locate(new Vector3f(camera.pivot).add(up.up())).orElseThrow().y)
                    .isLessThan(240);
            assertThat(picture.locate(picture.rayThrough(180, 90).at(7))
                            .orElseThrow()
                            .distance(180, 90))
                    .isLessThan(0.1f);
        }
    }

    @Test
    void lookingKeepsTheEyeAndAFlatZoomKeepsWhatIsUnderThePointer() {
        EditorCamera camera = new EditorCamera();
        Eye before = camera.eye();
        camera.look(1, 0.3f);
        assertThat(camera.eye().position().distance(before.position())).isLessThan(1e-4f);

        camera.setFlat(true);
        Vector3f point = pictureOf(camera).rayThrough(700, 150).at(1000);
        camera.zoom(0.5f, 0.25f, 0.125f);
        assertThat(pictureOf(camera).locate(point).orElseThrow().distance(700, 150))
                .isLessThan(0.1f);
    }
}
