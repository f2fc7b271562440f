package dev.keel.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.scene.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whatever is done to a world, its cached poses are exactly those that walking up the tree gives. */
class RandomHierarchyTest {
    @Property(seed = "11", tries = 60)
    void theCacheAgreesWithInWorld(@ForAll long seed) {
        Game game = new Game(new Random(seed));
        game.change(40);
        WorldTransforms transforms = WorldTransforms.of(game.world);
        WorldTransforms.Moves moves = transforms.moves();
        Map<Entity, List<Object>> before = new HashMap<>();
        Snapshot earlier = Snapshot.of(game.world);

        for (int round = 0; round < 30; round++) {
            if (round % 3 == 0) {
                game.world.deferHooks(() -> game.changeAndRefresh(transforms));
            } else {
                game.changeAndRefresh(transforms);
            }
            game.change(4);
            if (round % 7 == 3) {
                // Taken with changes that the cache has not seen, and restored over others.
                Snapshot now = Snapshot.of(game.world);
                earlier.restore(game.world);
                earlier = now;
            }

            List<Entity> moved = moves.take();
            before.keySet().retainAll(game.alive());
            for (Entity entity : game.alive()) {
                List<Object> exact = values(Transforms.inWorld(game.world, entity, new Transform()));
                assertThat(values(transforms.pose(entity, new Transform()))).isEqualTo(exact);
                if (game.world.has(entity, WorldTransform.class)) {
                    WorldTransform pose = game.world.read(entity, WorldTransform.class);
                    assertThat(List.<Object>of(pose.position, pose.rotation, pose.scale))
                            .isEqualTo(exact);
                }
                if (!exact.equals(before.getOrDefault(entity, values(new Transform())))) {
                    assertThat(moved).contains(entity);
                }
                before.put(entity, exact);
            }
        }
    }

    private static List<Object> values(Transform pose) {
        return List.of(pose.position, pose.rotation, pose.scale);
    }

    private static final class Game {
        final World world = new World();
        private final Random random;

        Game(Random random) {
            this.random = random;
        }

        List<Entity> alive() {
            List<Entity> entities = new ArrayList<>();
            world.query().includeDisabled().forEach((Entity entity) -> entities.add(entity));
            return entities;
        }

        void changeAndRefresh(WorldTransforms transforms) {
            change(3);
            transforms.refresh();
            change(3);
        }

        void change(int times) {
            for (int i = 0; i < times; i++) {
                if (alive().size() < 8 || random.nextInt(6) == 0) {
                    world.spawn(random.nextInt(3) == 0 ? new Object[0] : new Object[] {TransformsTest.anyPose(random)});
                } else {
                    change(any());
                }
            }
        }

        private void change(Entity entity) {
            switch (random.nextInt(12)) {
                case 0 -> world.destroy(entity);
                case 1 -> world.remove(entity, Transform.class);
                case 2 -> world.set(entity, new WorldTransform());
                case 3 -> world.setEnabled(entity, random.nextBoolean());
                case 4 -> world.setParent(entity, null);
                case 5 ->
                    world.forEach((Entity each, Transform local) -> local.position.x += each.equals(entity) ? 1 : 0);
                case 6, 7 -> world.set(entity, TransformsTest.anyPose(random));
                default -> adopt(entity, any());
            }
        }

        /** Half of the children have another owner, and so outlive their parents. */
        private void adopt(Entity child, Entity parent) {
            if (leadsTo(parent, child, world::parent) || leadsTo(parent, child, world::owner)) {
                return;
            }
            world.setParent(child, parent);
            if (random.nextBoolean()) {
                world.setOwner(child, world.spawn());
            }
        }

        private static boolean leadsTo(Entity from, Entity to, UnaryOperator<Entity> step) {
            return Stream.iterate(from, Objects::nonNull, step).anyMatch(to::equals);
        }

        private Entity any() {
            List<Entity> entities = alive();
            return entities.get(random.nextInt(entities.size()));
        }
    }
}
