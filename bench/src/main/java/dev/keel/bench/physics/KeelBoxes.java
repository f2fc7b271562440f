package dev.keel.bench.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.physics.BodyType;
import dev.keel.physics.Box;
import dev.keel.physics.PhysicsModule;
import dev.keel.physics.RigidBody;
import dev.keel.scene.Transform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/** The cubes as a game has them. A tick leaves their transforms, world poses and velocities up to date. */
final class KeelBoxes implements AutoCloseable {
    private final World world = new World();
    private final List<Entity> boxes = new ArrayList<>();

    KeelBoxes(Arrangement arrangement) {
        float half = Arrangement.FLOOR_HALF_WIDTH;
        world.spawn(Transform.at(0, -1, 0), new RigidBody(new Box(half, 1, half)));
        for (Transform pose : arrangement.poses()) {
            RigidBody body = new RigidBody(BodyType.DYNAMIC, new Box());
            body.canSleep = false;
            boxes.add(world.spawn(pose, body));
        }
        world.install(new PhysicsModule());
    }

    void tick() {
        world.step(PhysicsBenchmark.DT);
    }

    List<Vector3f> positions() {
        return boxes.stream()
                .map(box -> world.read(box, Transform.class).position)
                .toList();
    }

    @Override
    public void close() {
        world.close();
    }
}
