package dev.keel.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.sprites.Sprite;
import dev.keel.gameplay.visual.Mesh;
import dev.keel.physics.Sphere;
import dev.keel.render.internal.frame.Probe;
import dev.keel.scene.Transform;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** What a ray meets is what the picture shows there. */
class PickingTest extends FlatStudio {
    private void assertPicksAreAsDrawn(Map<String, Entity> byColor) {
        Shot shot = shoot();
        Set<Entity> picked = new HashSet<>();
        for (int x = 2; x < 198; x += 3) {
            for (int y = 2; y < 98; y += 3) {
                String color = color(shot, x, y);
                boolean isInside = Stream.of(
                                color(shot, x - 2, y - 2),
                                color(shot, x + 2, y - 2),
                                color(shot, x - 2, y + 2),
                                color(shot, x + 2, y + 2))
                        .allMatch(color::equals);
                if (isInside) {
                    Probe probe = new Probe(new Vector3f(x - 99.5f, 49.5f - y, 500), new Vector3f(0, 0, -1));
                    studio.painter().pick(probe);
                    assertThat(probe.nearest())
                            .as("at %d, %d, which is %s", x, y, color)
                            .isEqualTo(byColor.get(color));
                    picked.add(probe.nearest());
                }
            }
        }
        assertThat(picked).containsAll(byColor.values());
    }

    @Test
    void spritesThatAreTurnedPivotedAndCoverEachOther() {
        Transform turned = at(-30, 5, 0);
        turned.rotation.rotateZ(0.5f);
        turned.scale.set(2, -1, 1);
        Sprite cornered = square(30, GREEN);
        cornered.pivot.zero();
        assertPicksAreAsDrawn(Map.of(
                "red", world.spawn(turned, square(40, RED)),
                "green", world.spawn(at(-20, 10, 0), cornered),
                "blue", world.spawn(at(20, -10, -1), square(60, BLUE))));
    }

    @Test
    void aMeshIsMetAtItsTrianglesAndNotAtItsBounds() {
        Transform stretched = at(20, 10, 0);
        stretched.scale.set(60, 30, 5);
        Mesh mesh = new Mesh();
        mesh.subMeshes.add(DeepStudio.piece(new Sphere(1)));
        Entity ball = world.spawn(stretched, mesh);
        shoot();

        Probe middle = new Probe(new Vector3f(20, 10, 100), new Vector3f(0, 0, -1));
        Probe corner = new Probe(new Vector3f(70, 35, 100), new Vector3f(0, 0, -1));
        List<Matrix4fc> boxes = new ArrayList<>();
        studio.painter().pick(middle);
        studio.painter().pick(corner);
        studio.painter().enclose(ball, boxes::add);

        assertThat(middle.nearest()).isEqualTo(ball);
        assertThat(middle.distance()).isCloseTo(95, within(0.1f));
        assertThat(corner.nearest()).isNull();
        assertThat(boxes.get(0).transformPosition(new Vector3f(1)).distance(80, 40, 5))
                .isLessThan(0.01f);
    }
}
