package dev.keel.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.visual.Debug;
import dev.keel.physics.BodyType;
import dev.keel.physics.Box;
import dev.keel.physics.ConvexHull;
import dev.keel.physics.PhysicsModule;
import dev.keel.physics.PhysicsSettings;
import dev.keel.physics.RigidBody;
import dev.keel.physics.Sphere;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import java.awt.Rectangle;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class DebugTest extends FlatStudio {
    /** A line that lies between two rows of pixels may take either. */
    private static void assertOutline(Shot shot, String color, int x, int y, int width, int height) {
        Rectangle found = boundsOf(shot, color);
        Rectangle outer = new Rectangle(x - 1, y - 1, width + 2, height + 2);
        Rectangle inner = new Rectangle(x + 1, y + 1, width - 2, height - 2);
        assertThat(found).as(color).matches(outer::contains).matches(bounds -> bounds.contains(inner));
    }

    @Test
    void collidersAreOutlinedWherePhysicsHasThemInTheColourOfTheirKind() {
        PhysicsSettings pixels = new PhysicsSettings();
        pixels.flat = true;
        pixels.metresPerUnit = 0.01f;
        world.setSingleton(pixels);
        world.install(new PhysicsModule());
        Stage.of(world).gravity.zero();
        Transform turned = at(-69.5f, 0.5f, 0);
        turned.rotation.rotationZ((float) Math.PI / 2);
        Entity wall = world.spawn(turned, new RigidBody(new Box(30, 10, 1)));
        Transform stretched = at(0.5f, 20.5f, 0);
        stretched.scale.set(1, 3, 1);
        world.spawn(stretched, new RigidBody(BodyType.DYNAMIC, new Sphere(10)));
        RigidBody zone = new RigidBody(
                new ConvexHull(List.of(new Vector3f(0, 0, 0), new Vector3f(40, 0, 0), new Vector3f(0, 20, 0))));
        zone.trigger = true;
        world.spawn(at(50.5f, -29.5f, 0), zone);
        assertThat(boundsOf(shoot(), "green", "red", "yellow").isEmpty()).isTrue();

        Debug.of(world).colliders = true;
        Shot shot = shoot();
        assertOutline(shot, "green", 20, 19, 21, 61);
        assertOutline(shot, "red", 80, 9, 41, 41);
        assertOutline(shot, "yellow", 150, 59, 40, 21);
        assertThat(color(shot, 30, 50)).isEqualTo("black");

        world.modify(wall, RigidBody.class, body -> body.shapes.get(0).geometry = new Box(5, 10, 1));
        for (int tick = 0; tick < 60; tick++) {
            studio.tick();
        }
        shot = shoot();
        assertOutline(shot, "green", 20, 44, 21, 11);
        assertOutline(shot, "blue", 80, 9, 41, 41);

        world.destroy(wall);
        assertThat(boundsOf(studio.shoot(), "green").isEmpty()).isTrue();
        assertThat(studio.problems).isEmpty();
    }

    @Test
    void timingsAreWrittenAtTheTopRightUntilSwitchedOff() {
        Debug.of(world).timings = true;
        Rectangle writing = boundsOf(shoot(), "white");
        assertThat(writing.y).isBetween(12, 24);
        assertThat(writing.x + writing.width).isBetween(180, 190);

        Debug.of(world).timings = false;
        assertThat(boundsOf(shoot(), "white").isEmpty()).isTrue();
    }
}
