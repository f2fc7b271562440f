package dev.keel.bench.peers;

import dev.keel.bench.peers.Plain.Position;
import dev.keel.bench.peers.Plain.Velocity;
import dev.keel.ecs.Query;
import dev.keel.ecs.World;

/** A body that is all arithmetic: each entity falls around the origin, in several steps a pass. */
final class Orbits implements Mover {
    private static final int STEPS = 8;

    private final World world = new World();
    private final Query query;

    Orbits(int count, boolean parallel) {
        for (int i = 0; i < count; i++) {
            world.spawn(Plain.position(i), Plain.velocity(i));
        }
        query = parallel ? world.query().parallel() : world.query();
    }

    @Override
    public void move() {
        query.forEach((Position p, Velocity v) -> {
            for (int step = 0; step < STEPS; step++) {
                float squared = p.x * p.x + p.y * p.y + p.z * p.z + 1;
                float pull = DT / (squared * (float) Math.sqrt(squared));
                v.x -= p.x * pull;
                v.y -= p.y * pull;
                v.z -= p.z * pull;
                p.x += v.x * DT;
                p.y += v.y * DT;
                p.z += v.z * DT;
            }
        });
    }

    @Override
    public long digest() {
        return KeelLibrary.digestOf(world);
    }
}
