package dev.keel.editor;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Query;
import dev.keel.ecs.World;
import dev.keel.inspector.SafeText;
import dev.keel.render.internal.window.Preview;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import imgui.ImDrawList;
import imgui.ImGui;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2f;

/** Dots for the objects that draw nothing, such as lights and triggers, so that they can be seen and clicked. */
final class Pins {
    /** A scene with more objects gets none. */
    private static final int MOST_OBJECTS = 3000;

    private Pins() {}

    /** Draws them, and returns the one under the pointer. */
    static Optional<Entity> draw(World world, Preview preview, Picture picture) {
        Query all = world.query().with(Transform.class);
        Entity pointedAt = null;
        float radius = Widgets.em(0.3f);
        for (Entity object : all.count() > MOST_OBJECTS ? List.<Entity>of() : all.entities()) {
            if (!world.children(object).isEmpty() || !preview.boxes(object).isEmpty()) {
                continue;
            }
            Vector2f at = picture.locate(Transforms.inWorld(world, object, new Transform()).position)
                    .orElse(null);
            if (at != null) {
                ImDrawList list = ImGui.getWindowDrawList();
                list.addCircleFilled(at.x, at.y, radius + 1.5f, 0xB0000000);
                list.addCircleFilled(at.x, at.y, radius, Theme.packed(Theme.TEXT));
                if (at.distance(ImGui.getMousePosX(), ImGui.getMousePosY()) < 2 * radius) {
                    list.addText(
                            at.x + 2 * radius,
                            at.y - Widgets.em(0.5f),
                            Theme.packed(Theme.TEXT),
                            SafeText.shown(Trees.nameOf(world, object)));
                    pointedAt = object;
                }
            }
        }
        return Optional.ofNullable(pointedAt);
    }
}
