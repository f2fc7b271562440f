package dev.keel.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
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

        for (int round = 0; round < 30; round++) {
            if (round % 3 == 0) {
                game.world.deferHooks(() -> game.changeAndRefresh(transforms));
            } else {
                game.changeAndRefresh(transforms);
            }
            game.change(4);

            List<Entity> moved = moves.take();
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
        private final List<Entity> entities = new ArrayList<>();

        Game(Random random) {
            this.random = random;
        }

        List<Entity> alive() {
            entities.removeIf(entity -> !world.isAlive(entity));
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
                    entities.add(random.nextInt(3) == 0 ? world.spawn() : world.spawn(TransformsTest.anyPose(random)));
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
            for (Entity above = parent; above != null; above = world.parent(above)) {
                if (above.equals(child)) {
                    return;
                }
            }
            world.setParent(child, parent);
            if (random.nextBoolean()) {
                world.setOwner(child, world.spawn());
            }
        }

        private Entity any() {
            return entities.get(random.nextInt(entities.size()));
        }
    }
}
