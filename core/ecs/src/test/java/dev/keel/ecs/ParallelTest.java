package dev.keel.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Samples.Bag;
import dev.keel.ecs.Samples.Burning;
import dev.keel.ecs.Samples.Door;
import dev.keel.ecs.Samples.Frozen;
import dev.keel.ecs.Samples.Item;
import dev.keel.ecs.Samples.Position;
import dev.keel.ecs.Samples.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ParallelTest {
    private final World world = new World();
    private final List<Entity> entities = populate(world, 1000);

    private static List<Entity> populate(World world, int count) {
        List<Entity> entities = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            entities.add(world.spawn(new Position(i, 0, 0), new Velocity(), new Bag()));
        }
        return entities;
    }

    /** The limit only turns a hang into a failure. */
    private static void await(CountDownLatch latch) {
        try {
            assertThat(latch.await(60, TimeUnit.SECONDS)).isTrue();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private static List<String> play(boolean parallel) {
        World world = new World();
        populate(world, 9000);
        Queryable all = parallel ? world.parallel() : world;
        for (int tick = 0; tick < 5; tick++) {
            all.forEach((Entity entity, Position p, Bag bag, @Maybe Frozen frozen, Commands commands) -> {
                p.x = p.x * 31 % 1009;
                bag.favourite = p.x % 5 == 0 ? null : new Item((int) p.x);
                if (p.x % 7 == 0) {
                    commands.destroy(entity);
                } else if (p.x % 7 == 1) {
                    commands.spawn(p, bag);
                } else if (frozen == null) {
                    commands.set(entity, new Frozen());
                } else {
                    commands.remove(entity, Frozen.class);
                }
            });
        }
        List<String> lines = new ArrayList<>();
        world.forEach((Entity entity, Position p, Bag bag) ->
                lines.add(entity + " " + p.x + " " + (bag.favourite == null ? "none" : bag.favourite.count)));
        return lines;
    }

    @Test
    void aGameIsTheSameEntityForEntityWithOrWithoutParallel() {
        assertThat(play(true)).hasSizeGreaterThan(5000).isEqualTo(play(false));
    }

    @Test
    void theWorkIsSharedAmongThreads() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        CountDownLatch twoAtWork = new CountDownLatch(2);

        world.parallel().forEach((Position p) -> {
            if (threads.add(Thread.currentThread())) {
                twoAtWork.countDown();
            }
            await(twoAtWork);
            p.y = 1;
        });

        assertThat(entities).allMatch(entity -> world.read(entity, Position.class).y == 1);
    }

    @Test
    void commandsThatDestroyAnEntityAndAddToItLeaveItDead() {
        Entity target = entities.get(500);

        world.parallel().forEach((@In Position p, Commands commands) -> {
            commands.set(target, new Burning());
            if (p.x == 300) {
                commands.destroy(target);
            }
        });

        assertThat(world.isAlive(target)).isFalse();
        assertThat(world.query().with(Burning.class).count()).isZero();
    }

    @Test
    void aCommandCopiesItsComponentAndKeepsTheLoopOnTheFastPath() {
        Query query = world.query();
        Velocity shared = new Velocity();

        query.forEach((Entity entity, @In Position p, Commands commands) -> {
            shared.x = p.x;
            commands.set(entity, shared);
        });

        assertThat(world.read(entities.get(7), Velocity.class).x).isEqualTo(7);
        assertThat(query.explain()).endsWith("On the fast path.");
    }

    @Test
    void aParallelBodyMayNotUseTheWorld() {
        Entity first = entities.get(0);
        List<Consumer<World>> uses = List.of(
                World::spawn,
                w -> w.destroy(first),
                w -> w.read(first, Velocity.class),
                w -> w.set(first, new Velocity()),
                w -> w.setName(first, "Bob"),
                w -> w.random().nextInt(),
                w -> w.clock().after(1, () -> {}),
                w -> w.query().count(),
                w -> w.forEach((Velocity v) -> v.x++));

        for (Consumer<World> use : uses) {
            assertThatThrownBy(() -> world.parallel().forEach((Position p) -> use.accept(world)))
                    .hasMessageContainingAll("parallel loop", "Fix: take a Commands");
        }
        world.parallel().forEach((Position p) -> p.y = world.isAlive(first) && world.has(first, Bag.class) ? 1 : 0);

        assertThat(world.query().count()).isEqualTo(1000);
        assertThat(world.read(first, Position.class).y).isEqualTo(1);
    }

    @Test
    void theFirstFailureIsThrownAndEarlierWorkAndCommandsStay() {
        Query changed = world.query().changed(Position.class);

        assertThatThrownBy(() -> changed.parallel().forEach((Entity entity, Position p, Commands commands) -> {
                    p.y = 1;
                    commands.set(entity, new Burning());
                    if (p.x == 400 || p.x == 900) {
                        throw new IllegalStateException("at " + p.x);
                    }
                }))
                .hasMessage("at 400.0");

        assertThat(entities.subList(0, 400))
                .allMatch(entity -> world.read(entity, Position.class).y == 1 && world.has(entity, Burning.class));
        assertThat(world.read(entities.get(400), Position.class).y).isZero();
        assertThat(changed.count()).isEqualTo(1000);
    }

    @Test
    void aParallelLoopsWritesAreChangesToOthersButNotToItself() {
        Query writer = world.query().changed(Position.class);
        Query reader = world.query().changed(Position.class);
        reader.forEach((@In Position p) -> {});

        writer.parallel().forEach((Position p) -> p.y++);

        assertThat(List.of(writer.count(), reader.count())).containsExactly(0, 1000);
    }

    @Test
    void insideAnotherLoopItStillRuns() {
        Entity door = world.spawn(new Door());

        world.forEach((Door outer) -> {
            world.destroy(entities.get(0));
            world.parallel().forEach((Position p) -> p.y++);
            world.schedule((Position p) -> p.y *= 5).await();
            world.parallel().forEach(Door::open);
        });

        assertThat(world.read(entities.get(999), Position.class).y).isEqualTo(5);
        assertThat(world.get(door, Door.class).opened).isEqualTo(1);
    }

    @Test
    void jobsThatConflictRunInTheOrderTheyWereScheduled() {
        for (int round = 0; round < 300; round++) {
            world.schedule((Position p, @In Velocity v) -> p.y = (p.y * 3 + v.x) % 1000);
            world.query(Velocity.class, Position.class).readOnly(Position.class).schedule((v, p) -> v.x = p.y + 1);
        }
        float y = 0;
        for (int round = 0, x = 1; round < 300; round++, x = (int) y + 1) {
            y = (y * 3 + x) % 1000;
        }

        assertThat(world.read(entities.get(999), Position.class).y).isEqualTo(y);
    }

    @Test
    void onlyWhatConflictsWithAJobWaitsForIt() {
        CountDownLatch gate = new CountDownLatch(1);
        Entity last = entities.get(999);
        Job held = world.schedule((Position p, @In Velocity v) -> {
            await(gate);
            p.y = v.y;
        });

        assertThat(world.read(last, Velocity.class).y).isEqualTo(2);
        world.forEach((Bag bag, @In Velocity v) -> bag.label = "free");
        world.schedule((Bag bag) -> bag.label += "!").await();
        assertThat(world.read(last, Bag.class).label).isEqualTo("free!");
        assertThat(held.isDone()).isFalse();

        gate.countDown();
        world.modify(last, Velocity.class, v -> v.y = 9);
        assertThat(held.isDone()).isTrue();
        assertThat(world.read(last, Position.class).y).isEqualTo(2);
    }

    @Test
    void aJobsCommandsAndFailureWaitForTheEndOfTheTick() {
        List<Integer> seen = new ArrayList<>();
        world.addSystem("burn", Phase.UPDATE, (w, dt) -> {
            w.schedule((Entity entity, @In Position p, Commands commands) -> commands.destroy(entity));
            w.destroy(entities.get(3));
        });
        world.addSystem("look", Phase.LATE, (w, dt) -> seen.add(w.query().count()));
        world.schedule((Velocity v) -> {
            throw new IllegalStateException("jammed");
        });

        assertThatThrownBy(() -> world.step(1)).hasMessage("jammed");

        assertThat(seen).containsExactly(999);
        assertThat(world.query().count()).isZero();
    }

    @Test
    void misuseIsRefused() {
        List<Commands> kept = new ArrayList<>();
        Entity foreign = new World().spawn();
        world.forEach((Commands commands) -> kept.add(commands));

        assertThatThrownBy(() -> kept.get(0).spawn()).hasMessageContaining("loop that has ended");
        assertThatThrownBy(() -> world.forEach((Commands commands) -> commands.destroy(foreign)))
                .hasMessageContaining("another world");
        assertThatThrownBy(() -> world.schedule(Door::open)).hasMessageContainingAll("Door is a behaviour", "Fix:");
    }

    @Test
    void commandsThatModifyOneTargetAddUp() {
        Entity target = entities.get(0);

        world.parallel().forEach((@In Position p, Commands commands) -> {
            commands.modify(target, Velocity.class, v -> v.x++);
        });

        assertThat(world.read(target, Velocity.class).x).isEqualTo(1001);
    }

    @Test
    void askingWhatHasChangedWaitsForTheJobsThatWriteIt() {
        Query changed = world.query().changed(Velocity.class);
        changed.forEach((Entity entity) -> {});

        world.schedule((Velocity v) -> v.x++);

        assertThat(changed.count()).isEqualTo(1000);
    }
}
