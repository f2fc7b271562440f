package dev.keel.physics;

import dev.keel.ecs.World;
import dev.keel.physics.internal.JoltBody;
import dev.keel.physics.internal.JoltWorld;
import dev.keel.physics.internal.RefusedValue;
import dev.keel.reflect.Reflect;
import dev.keel.scene.Stage;
import dev.keel.scene.Up;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps a body in step with the world's {@link GroundPlane}. */
final class Floor {
    @Reflect(name = "SavedFloor")
    record Plane(Up up, float height) {}

    private final World world;
    private final JoltWorld jolt;
    private final Space space;
    private @Nullable Plane plane;
    private @Nullable JoltBody solid;

    Floor(World world, JoltWorld jolt, Space space) {
        this.world = world;
        this.jolt = jolt;
        this.space = space;
    }

    @Nullable
    Plane plane() {
        return plane;
    }

    /** -1 if there is no floor. */
    int slot() {
        return solid == null ? -1 : solid.slot();
    }

    /** Returns whether it has changed. */
    boolean catchUp() {
        Plane wanted = world.findSingleton(GroundPlane.class)
                .map(ground -> new Plane(Stage.of(world).up, ground.height))
                .orElse(null);
        boolean hasChanged = !Objects.equals(wanted, plane);
        if (hasChanged) {
            build(wanted);
        }
        return hasChanged;
    }

    void build(@Nullable Plane wanted) {
        plane = wanted;
        if (solid != null) {
            jolt.bodies().remove(solid);
            solid = null;
        }
        if (wanted != null) {
            try {
                solid = jolt.bodies()
                        .addFloor("GroundPlane.height", wanted.up.up(), wanted.height * space.metresPerUnit());
            } catch (RefusedValue refusal) {
                Refusals.reportOnce(world, null, refusal);
            }
        }
    }
}
