package dev.keel.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Samples.Bag;
import dev.keel.ecs.Samples.Frozen;
import dev.keel.ecs.Samples.Item;
import dev.keel.ecs.Samples.Position;
import dev.keel.reflect.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Random operations, also inside nested loops and hooks, on a world and on a map that must agree with it. */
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
        boolean disabled;
        Entity parent;
        String name;

        Entity setOwner;

        boolean hasOwnOwner;

        Entity owner() {
            return hasOwnOwner ? setOwner : parent;
        }
    }

    private static final class Game {
        private final Random random;
        private final World world = new World();
        private final Map<Entity, Thing> things = new LinkedHashMap<>();
        private final List<Entity> dead = new ArrayList<>();

        /** Once for each running body that has its position. */
        private final List<Entity> held = new ArrayList<>();

        private final Query moved = world.query().changed(Position.class).includeDisabled();
        private final Map<Entity, Float> lastSeen = new HashMap<>();

        /** The entities that have a position, going by the hooks alone. */
        private final Set<Entity> heard = new HashSet<>();

        /** Those that hooks are told are going, and which the model therefore leaves alone. */
        private final Set<Entity> going = new HashSet<>();

        private final List<Problem> problems = new ArrayList<>();
        private int loops;
        private int hooksRunning;

        Game(Random random) {
            this.random = random;
            world.onProblem(problems::add);
            world.onAdd(Position.class, entity -> assertThat(heard.add(entity)).isTrue());
            world.onRemove(
                    Position.class, entity -> assertThat(heard.remove(entity)).isTrue());
            world.onRemove(
                    Position.class,
                    entity -> assertThat(world.read(entity, Position.class).x).isEqualTo(things.get(entity).x));
            world.onAdd(Frozen.class, entity -> meddle());
            world.onSet(Bag.class, entity -> meddle());
            world.onRemove(Frozen.class, entity -> meddle());
            world.onDestroy(entity -> meddle());
        }

        private void meddle() {
            if (hooksRunning < 3 && random.nextInt(3) == 0) {
                hooksRunning++;
                act(loops);
                hooksRunning--;
            }
        }

        void spawn() {
            Thing thing = new Thing();
            thing.x = (float) random.nextInt(1000);
            Object[] parts = {new Position(thing.x, 0, 0), new Bag()};
            // The model must know the entity before a hook can meet it.
            world.deferHooks(() -> things.put(
                    random.nextBoolean()
                            ? world.spawn(parts)
                            : world.spawnMany(1, parts).get(0),
                    thing));
        }

        private Entity any() {
            return List.copyOf(things.keySet()).get(random.nextInt(things.size()));
        }

        void act(int depth) {
            if (things.isEmpty()) {
                spawn();
                return;
            }
            Entity entity = any();
            Thing thing = things.get(entity);
            if (going.contains(entity)) {
                return;
            }
            switch (random.nextInt(13)) {
                case 0, 1 -> spawn();
                case 2 -> destroy(entity);
                case 3 -> toggleFrozen(entity, thing);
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
                case 10 -> giveAway(entity, random.nextInt(4) == 0 ? null : any());
                case 11 -> {
                    thing.disabled = random.nextInt(3) == 0;
                    world.setEnabled(entity, !thing.disabled);
                }
                default -> loop(depth);
            }
        }

        private void toggleFrozen(Entity entity, Thing thing) {
            if (!thing.frozen) {
                thing.frozen = true;
                world.set(entity, new Frozen());
                return;
            }
            going.add(entity);
            world.deferHooks(() -> {
                assertThat(world.remove(entity, Frozen.class)).isTrue();
                thing.frozen = false;
                going.remove(entity);
            });
        }

        private void destroy(Entity entity) {
            List<Entity> family = things.keySet().stream()
                    .filter(other -> leadsTo(other, Thing::owner, entity))
                    .toList();
            if (family.stream().anyMatch(going::contains)) {
                return;
            }
            going.addAll(family);
            world.deferHooks(() -> {
                world.destroy(entity);
                family.forEach(things::remove);
                family.forEach(going::remove);
                dead.addAll(family);
                things.values().stream()
                        .filter(thing -> thing.parent != null && family.contains(thing.parent))
                        .forEach(thing -> thing.parent = null);
            });
        }

        private boolean leadsTo(Entity from, Function<Thing, Entity> up, Entity target) {
            Entity at = from;
            while (at != null && !at.equals(target)) {
                at = up.apply(things.get(at));
            }
            return at != null;
        }

        private void reparent(Entity entity, Entity parent) {
            Thing thing = things.get(entity);
            if (leadsTo(parent, other -> other.parent, entity)
                    || (!thing.hasOwnOwner && leadsTo(parent, Thing::owner, entity))) {
                assertThatThrownBy(() -> world.setParent(entity, parent)).hasMessageContaining("Fix:");
            } else if (!going.contains(parent)) {
                thing.parent = parent;
                world.setParent(entity, parent);
            }
        }

        private void giveAway(Entity entity, Entity owner) {
            if (leadsTo(owner, Thing::owner, entity)) {
                assertThatThrownBy(() -> world.setOwner(entity, owner)).hasMessageContaining("own itself");
            } else if (!going.contains(owner)) {
                things.get(entity).setOwner = owner;
                things.get(entity).hasOwnOwner = true;
                world.setOwner(entity, owner);
            }
        }

        private boolean matches(Entity entity) {
            Thing thing = things.get(entity);
            return thing != null && thing.x != null && !thing.frozen && !thing.disabled;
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
            loops++;
            if (random.nextBoolean()) {
                world.query().without(Frozen.class).forEach(body);
            } else {
                world.query(Entity.class, Position.class, Bag.class)
                        .without(Frozen.class)
                        .readOnly(Bag.class)
                        .forEach(body);
            }
            loops--;
            assertThat(owed).isEmpty();
        }

        void compare() {
            assertThat(problems).isEmpty();
            assertThat(dead).noneMatch(world::isAlive).noneMatch(heard::contains);
            assertThat(world.query().includeDisabled().count()).isEqualTo(things.size());
            moved.forEach((Entity entity, @In Position p) -> lastSeen.put(entity, p.x));
            things.forEach((entity, thing) -> {
                Float x = world.has(entity, Position.class) ? world.read(entity, Position.class).x : null;
                Item item = world.read(entity, Bag.class).favourite;
                assertThat(x).isEqualTo(thing.x);
                assertThat(x == null ? null : lastSeen.get(entity)).isEqualTo(thing.x);
                assertThat(item == null ? -1 : item.count).isEqualTo(Math.max(-1, thing.count));
                assertThat(world.has(entity, Frozen.class)).isEqualTo(thing.frozen);
                assertThat(world.parent(entity)).isEqualTo(thing.parent);
                assertThat(world.owner(entity)).isEqualTo(thing.owner());
                assertThat(world.isEnabled(entity)).isEqualTo(!thing.disabled);
                assertThat(heard.contains(entity)).isEqualTo(thing.x != null);
                assertThat(world.name(entity)).isEqualTo(thing.name);
                assertThat(world.find(world.pathOf(entity))).contains(entity);
            });
        }
    }
}
