package dev.keel.bench.peers;

import dev.keel.bench.peers.Plain.Health;
import dev.keel.bench.peers.Plain.Position;
import dev.keel.bench.peers.Plain.Velocity;
import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.World;
import dev.keel.scene.Transform;

/** Keel, through the calls that its manual teaches. */
final class KeelLibrary implements Library {
    private final World world = new World();
    private final Entity[] handles;

    KeelLibrary(int slots) {
        handles = new Entity[slots];
    }

    @Override
    public void spawn(int count) {
        for (int i = 0; i < count; i++) {
            world.spawn(Plain.position(i), Plain.velocity(i));
        }
    }

    @Override
    public void spawnAlike(int count) {
        world.spawnMany(count, Plain.position(Values.TEMPLATE), Plain.velocity(Values.TEMPLATE));
    }

    @Override
    public void spawnInto(int[] slots) {
        for (int slot : slots) {
            handles[slot] = world.spawn(Plain.position(slot), Plain.velocity(slot));
        }
    }

    @Override
    public void destroy(int[] slots) {
        for (int slot : slots) {
            world.destroy(handles[slot]);
        }
    }

    @Override
    public void addHealth() {
        for (Entity entity : handles) {
            world.set(entity, new Health());
        }
    }

    @Override
    public void removeHealth() {
        for (Entity entity : handles) {
            world.remove(entity, Health.class);
        }
    }

    @Override
    public long totalHealth() {
        long[] sum = {0};
        world.forEach((@In Health health) -> sum[0] += health.points);
        return sum[0];
    }

    @Override
    public float read() {
        float sum = 0;
        for (Entity entity : handles) {
            Position p = world.read(entity, Position.class);
            sum += p.x + p.y + p.z;
        }
        return sum;
    }

    @Override
    public void move() {
        world.forEach((Position p, @In Velocity v) -> {
            p.x += v.x * DT;
            p.y += v.y * DT;
            p.z += v.z * DT;
        });
    }

    @Override
    public long digest() {
        return digestOf(world);
    }

    static long digestOf(World world) {
        long[] sum = {0};
        world.forEach((@In Position p) -> sum[0] += Values.digest(p.x, p.y, p.z));
        return sum[0];
    }

    static final class Transforms implements Mover {
        private final World world = new World();

        Transforms(int count) {
            for (int i = 0; i < count; i++) {
                world.spawn(Plain.transform(i), Plain.velocity(i));
            }
        }

        @Override
        public void move() {
            world.forEach((Transform t, @In Velocity v) -> t.position.add(v.x * DT, v.y * DT, v.z * DT));
        }

        @Override
        public long digest() {
            long[] sum = {0};
            world.forEach((@In Transform t) -> sum[0] += Values.digest(t.position.x, t.position.y, t.position.z));
            return sum[0];
        }
    }
}
