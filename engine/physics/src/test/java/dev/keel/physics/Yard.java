package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** A Y-up world with physics, and ways to feel for its bodies. */
final class Yard implements AutoCloseable {
    private static final float PROBE_RADIUS = 0.01f;
    private static final float PROBE_HEIGHT = 20;

    final World world = new World();
    final List<Problem> problems = new ArrayList<>();

    Yard() {
        world.onProblem(problems::add);
        world.install(new PhysicsModule());
    }

    Entity spawn(Object... parts) {
        Entity entity = world.spawn(parts);
        world.setName(entity, "Crate");
        return entity;
    }

    void tick() {
        world.step(1 / 60f);
    }

    /** The height of the topmost surface over a spot, or NaN if there is none. */
    float topAt(float x, float z) {
        float clear = Physics.of(world)
                .sweepSphere(new Vector3f(x, PROBE_HEIGHT, z), new Vector3f(x, -PROBE_HEIGHT, z), PROBE_RADIUS, null);
        return clear == 1 ? Float.NaN : PROBE_HEIGHT * (1 - 2 * clear) - PROBE_RADIUS;
    }

    @Override
    public void close() {
        world.close();
    }
}
