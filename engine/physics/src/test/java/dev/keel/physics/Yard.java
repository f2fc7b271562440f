package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3f;

/** A Y-up world with physics, and ways to feel for its bodies. */
final class Yard implements AutoCloseable {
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
        Hit hit = physics().raycast(new Vector3f(x, PROBE_HEIGHT, z), new Vector3f(0, -1, 0), 2 * PROBE_HEIGHT);
        return hit == null ? Float.NaN : hit.point().y;
    }

    Physics physics() {
        return Physics.of(world);
    }

    void run(float seconds) {
        for (int i = Math.round(seconds * 60); i > 0; i--) {
            tick();
        }
    }

    /** A wide box whose top is at 0. */
    Entity floor() {
        return spawn(Transform.at(0, -1, 0), new RigidBody(new Box(100, 1, 100)));
    }

    /** A dynamic cube of one metre, changed by {@code setup}. */
    Entity crate(float x, float y, float z, Consumer<RigidBody> setup) {
        RigidBody body = new RigidBody(BodyType.DYNAMIC, new Box());
        setup.accept(body);
        return spawn(Transform.at(x, y, z), body);
    }

    Entity crate(float x, float y, float z) {
        return crate(x, y, z, body -> {});
    }

    Vector3f position(Entity entity) {
        return Transforms.inWorld(world, entity, new Transform()).position;
    }

    RigidBody body(Entity entity) {
        return world.read(entity, RigidBody.class);
    }

    void edit(Entity entity, Consumer<RigidBody> change) {
        world.modify(entity, RigidBody.class, change);
    }

    @Override
    public void close() {
        world.close();
    }
}
