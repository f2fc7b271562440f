package dev.keel.bench.peers;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.keel.bench.peers.Plain.Health;
import dev.keel.bench.peers.Plain.Position;
import dev.keel.bench.peers.Plain.Velocity;
import dev.keel.scene.Transform;

/** Dominion, with prepared compositions and modifiers, and the query that leaves out the entity. */
final class DominionLibrary implements Library {
    private final Dominion world = create();
    private final Composition.Of2<Position, Velocity> moving =
            world.composition().of(Position.class, Velocity.class);
    private final Composition.ByAdding1AndRemoving<Health> adding =
            world.composition().byAdding1AndRemoving(Health.class);
    private final Composition.ByRemoving removing = world.composition().byRemoving(Health.class);
    private final Entity[] handles;

    DominionLibrary(int slots) {
        handles = new Entity[slots];
    }

    private static Dominion create() {
        System.setProperty("dominion.show-banner", "false");
        return Dominion.create();
    }

    private Entity spawnOne(int number) {
        return world.createPreparedEntity(moving.withValue(Plain.position(number), Plain.velocity(number)));
    }

    @Override
    public void spawn(int count) {
        for (int i = 0; i < count; i++) {
            spawnOne(i);
        }
    }

    @Override
    public void spawnAlike(int count) {
        for (int i = 0; i < count; i++) {
            spawnOne(Values.TEMPLATE);
        }
    }

    @Override
    public void spawnInto(int[] slots) {
        for (int slot : slots) {
            handles[slot] = spawnOne(slot);
        }
    }

    @Override
    public void destroy(int[] slots) {
        for (int slot : slots) {
            world.deleteEntity(handles[slot]);
        }
    }

    @Override
    public void addHealth() {
        for (Entity entity : handles) {
            world.modifyEntity(adding.withValue(entity, new Health()));
        }
    }

    @Override
    public void removeHealth() {
        for (Entity entity : handles) {
            world.modifyEntity(removing.withValue(entity));
        }
    }

    @Override
    public long totalHealth() {
        return world.findCompositionsWith(Health.class).stream()
                .mapToLong(health -> health.points)
                .sum();
    }

    @Override
    public float read() {
        float sum = 0;
        for (Entity entity : handles) {
            Position p = entity.get(Position.class);
            sum += p.x + p.y + p.z;
        }
        return sum;
    }

    @Override
    public void move() {
        for (var found : world.findCompositionsWith(Position.class, Velocity.class)) {
            Position p = found.comp1();
            Velocity v = found.comp2();
            p.x += v.x * DT;
            p.y += v.y * DT;
            p.z += v.z * DT;
        }
    }

    @Override
    public long digest() {
        return world.findCompositionsWith(Position.class).stream()
                .mapToLong(p -> Values.digest(p.x, p.y, p.z))
                .sum();
    }

    @Override
    public void close() {
        world.close();
    }

    static final class Transforms implements Mover {
        private final Dominion world = create();

        Transforms(int count) {
            var moving = world.composition().of(Transform.class, Velocity.class);
            for (int i = 0; i < count; i++) {
                world.createPreparedEntity(moving.withValue(Plain.transform(i), Plain.velocity(i)));
            }
        }

        @Override
        public void move() {
            for (var found : world.findCompositionsWith(Transform.class, Velocity.class)) {
                Velocity v = found.comp2();
                found.comp1().position.add(v.x * DT, v.y * DT, v.z * DT);
            }
        }

        @Override
        public long digest() {
            return world.findCompositionsWith(Transform.class).stream()
                    .mapToLong(t -> Values.digest(t.position.x, t.position.y, t.position.z))
                    .sum();
        }

        @Override
        public void close() {
            world.close();
        }
    }
}
