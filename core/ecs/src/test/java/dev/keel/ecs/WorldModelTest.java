package dev.keel.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Samples.Bag;
import dev.keel.ecs.Samples.Frozen;
import dev.keel.ecs.Samples.Item;
import dev.keel.ecs.Samples.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Random operations, also inside nested loops, on a world and on a map that must agree with it. */
class WorldModelTest {
    @Property(seed = "20240229", tries = 60, shrinking = ShrinkingMode.OFF)
    void aWorldAgreesWithAMap(@ForAll long seed) {
        Game game = new Game(new Random(seed));
        for (int i = 0; i < 40; i++) {
            game.spawn();
        }
        for (int i = 0; i < 60; i++) {
            game.act(0);
            game.compare();
        }
    }

    /** An entity in the model. A null {@code x} means no position; a negative {@code count}, a bag without its item. */
    private static final class Thing {
        Float x;
        int count;
        boolean frozen;
        Entity parent;
        String name;
    }

    private static final class Game {
        private final Random random;
        private final World world = new World();
        private final Map<Entity, Thing> things = new LinkedHashMap<>();
        private final List<Entity> dead = new ArrayList<>();

        /** Once for each running body that has its position. */
        private final List<Entity> held = new ArrayList<>();

        private final Query moved = world.query().changed(Position.class);
        private final Map<Entity, Float> lastSeen = new HashMap<>();

        Game(Random random) {
            this.random = random;
        }

        void spawn() {
            Thing thing = new Thing();
            thing.x = (float) random.nextInt(1000);
            things.put(world.spawn(new Position(thing.x, 0, 0), new Bag()), thing);
        }

        private Entity any() {
            return List.copyOf(things.keySet()).get(random.nextInt(things.size()));
        }

        void act(int depth) {
            if (things.isEmpty()) {
                spawn();
            }
            Entity entity = any();
            Thing thing = things.get(entity);
            switch (random.nextInt(11)) {
                case 0, 1 -> spawn();
                case 2 -> {
                    world.destroy(entity);
                    bury(entity);
                }
                case 3 -> {
                    thing.frozen = !world.remove(entity, Frozen.class);
                    if (thing.frozen) {
                        world.set(entity, new Frozen());
                    }
                }
                case 4 -> {
                    assertThat(world.remove(entity, Position.class)).isEqualTo(thing.x != null);
                    thing.x = null;
                    held.removeIf(entity::equals);
                }
                case 5, 6 -> {
                    if (!held.contains(entity)) {
                        thing.x = (float) random.nextInt(1000);
                        world.set(entity, new Position(thing.x, 0, 0));
                    }
                }
                case 7 -> {
                    thing.count = random.nextInt(-2, 5);
                    world.modify(
                            entity, Bag.class, bag -> bag.favourite = thing.count < 0 ? null : new Item(thing.count));
                }
                case 8 -> reparent(entity, any());
                case 9 -> {
                    thing.name = random.nextInt(5) == 0 ? null : "Wall" + random.nextInt(2);
                    world.setName(entity, thing.name);
                }
                default -> loop(depth);
            }
        }

        private void bury(Entity entity) {
            things.remove(entity);
            dead.add(entity);
            List.copyOf(things.keySet()).stream()
                    .filter(other -> things.containsKey(other) && entity.equals(things.get(other).parent))
                    .forEach(this::bury);
        }

        private void reparent(Entity entity, Entity parent) {
            Entity ancestor = parent;
            while (ancestor != null && !ancestor.equals(entity)) {
                ancestor = things.get(ancestor).parent;
            }
            things.get(entity).parent = ancestor == null ? parent : null;
            world.setParent(entity, things.get(entity).parent);
        }

        private boolean matches(Entity entity) {
            Thing thing = things.get(entity);
            return thing != null && thing.x != null && !thing.frozen;
        }

        /** The outer loop writes positions; one nested in it only reads them. */
        private void loop(int depth) {
            if (depth > 1) {
                return;
            }
            Set<Entity> allowed = new HashSet<>(things.keySet());
            allowed.removeIf(entity -> !matches(entity));
            Set<Entity> owed = new HashSet<>(allowed);
            Body.Of3<Entity, Position, Bag> body = (Entity entity, Position p, @In Bag bag) -> {
                assertThat(matches(entity) && allowed.remove(entity)).isTrue();
                owed.remove(entity);
                Thing thing = things.get(entity);
                assertThat(p.x).isEqualTo(thing.x);
                assertThat(bag.favourite == null).isEqualTo(thing.count < 0);
                held.add(entity);
                if (depth == 0) {
                    p.x += 1;
                }
                while (random.nextInt(depth == 0 ? 2 : 8) == 0) {
                    act(depth + 1);
                    owed.removeIf(other -> !matches(other));
                }
                if (held.remove(entity) && depth == 0) {
                    thing.x = p.x;
                }
            };
            if (random.nextBoolean()) {
                world.query().without(Frozen.class).forEach(body);
            } else {
                world.query(Entity.class, Position.class, Bag.class)
                        .without(Frozen.class)
                        .readOnly(Bag.class)
                        .forEach(body);
            }
            assertThat(owed).isEmpty();
        }

        void compare() {
            assertThat(dead).noneMatch(world::isAlive);
            assertThat(world.query().count()).isEqualTo(things.size());
            moved.forEach((Entity entity, @In Position p) -> lastSeen.put(entity, p.x));
            things.forEach((entity, thing) -> {
                Float x = world.has(entity, Position.class) ? world.read(entity, Position.class).x : null;
                Item item = world.read(entity, Bag.class).favourite;
                assertThat(x).isEqualTo(thing.x);
                assertThat(x == null ? null : lastSeen.get(entity)).isEqualTo(thing.x);
                assertThat(item == null ? -1 : item.count).isEqualTo(Math.max(-1, thing.count));
                assertThat(world.has(entity, Frozen.class)).isEqualTo(thing.frozen);
                assertThat(world.parent(entity)).isEqualTo(thing.parent);
                assertThat(world.name(entity)).isEqualTo(thing.name);
                assertThat(world.find(world.pathOf(entity))).contains(entity);
            });
        }
    }
}
