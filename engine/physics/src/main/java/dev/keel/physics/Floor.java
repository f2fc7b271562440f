package dev.keel.physics;

import dev.keel.ecs.World;
import dev.keel.physics.internal.JoltWorld;
import dev.keel.physics.internal.RefusedValue;
import dev.keel.scene.Stage;
import dev.keel.scene.Up;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps a body in step with the world's {@link GroundPlane}. */
final class Floor {
    private record Plane(Up up, float height) {}

    private final World world;
    private final JoltWorld jolt;
    private @Nullable Plane built;
    private @Nullable Integer id;

    Floor(World world, JoltWorld jolt) {
        this.world = world;
        this.jolt = jolt;
    }

    @Nullable
    Integer id() {
        return id;
    }

    void catchUp() {
        Plane wanted = world.findSingleton(GroundPlane.class)
                .map(plane -> new Plane(Stage.of(world).up, plane.height))
                .orElse(null);
        if (Objects.equals(wanted, built)) {
            return;
        }
        built = wanted;
        if (id != null) {
            jolt.removeBody(id);
            id = null;
        }
        if (wanted != null) {
            try {
                id = jolt.addFloor("GroundPlane.height", wanted.up.up(), wanted.height);
            } catch (RefusedValue refusal) {
                Refusals.reportOnce(world, null, refusal);
            }
        }
    }
}
