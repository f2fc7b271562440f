package dev.keel.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Samples.Bag;
import dev.keel.ecs.Samples.Burning;
import dev.keel.ecs.Samples.Door;
import dev.keel.ecs.Samples.Frozen;
import dev.keel.ecs.Samples.Openable;
import dev.keel.ecs.Samples.Pose;
import dev.keel.ecs.Samples.Position;
import dev.keel.ecs.Samples.Score;
import dev.keel.ecs.Samples.TrapDoor;
import dev.keel.ecs.Samples.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class QueryTest {
    private final World world = new World();

    private static List<Entity> visit(Query query) {
        List<Entity> visited = new ArrayList<>();
        query.forEach((Entity entity) -> visited.add(entity));
        return visited;
    }

    @Test
    void aKeptQuerySelectsByItsConditionsAndSeesLaterEntities() {
        Query query = world.query()
                .with(Position.class)
                .withAny(Frozen.class, Openable.class)
                .without(Burning.class);
        assertThat(query.count()).isZero();

        Entity frozen = world.spawn(new Position(), new Frozen());
        Entity trap = world.spawn(new Position(), new TrapDoor());
        world.spawn(new Position());
        world.spawn(new Frozen());
        world.spawn(new Position(), new Frozen(), new Burning());

        assertThat(visit(query)).containsExactly(frozen, trap);
        assertThat(query.count()).isEqualTo(2);
        assertThat(world.query(Position.class)
                        .withAny(Frozen.class, Door.class)
                        .without(Burning.class)
                        .count())
                .isEqualTo(2);
    }

    @Test
    void aBodyTakesUpToEightParametersWithTheEntityAnywhere() {
        Entity entity = world.spawn(
                new Position(), new Velocity(), new Pose(), new Bag(), new Score(5, ""), new Frozen(), new Door());

        world.forEach((Position p, Velocity v, Entity e, Pose pose) -> p.x++);
        world.forEach((Position p, Velocity v, Pose pose, Bag bag, Entity e) -> p.x++);
        world.forEach((Entity e, Velocity v, Pose pose, Bag bag, Score s, Position p) -> p.x++);
        world.forEach((Frozen f, Velocity v, Pose pose, Bag bag, Score s, Door d, Position p) -> p.x++);
        world.forEach((Frozen f, Velocity v, Pose pose, Entity e, Bag bag, Score s, Door d, Position p) ->
                p.y = v.z + (float) s.points() + pose.scale.x);
        world.query(
                        Frozen.class,
                        Velocity.class,
                        Pose.class,
                        Entity.class,
                        Bag.class,
                        Score.class,
                        Door.class,
                        Position.class)
                .forEach((f, v, pose, e, bag, s, d, p) -> p.z = v.y + (float) s.points());

        assertThat(world.read(entity, Position.class))
                .usingRecursiveComparison()
                .isEqualTo(new Position(4, 9, 7));
    }

    @Test
    void changedSkipsWhatWasOnlyReadOrWasWrittenByTheQueryItself() {
        Entity still = world.spawn(new Position(), new Frozen());
        Entity moving = world.spawn(new Position(), new Velocity());
        Query moved = world.query().changed(Position.class);
        assertThat(visit(moved)).containsExactly(still, moving);

        world.forEach((Position p, Velocity v) -> v.x = p.x);
        world.query(Position.class).readOnly(Position.class).forEach(p -> {});
        assertThat(visit(moved)).isEmpty();

        world.forEach(Position::advance);
        assertThat(moved.count()).isEqualTo(1);
        moved.forEach((Position p) -> p.x = 0);
        assertThat(visit(moved)).isEmpty();
    }

    @Test
    void changedSeesEveryKindOfWrite() {
        Entity entity = world.spawn(new Bag());
        Query changed = world.query().changed(Bag.class);
        List<Runnable> writes = List.of(
                () -> world.set(entity, new Bag()),
                () -> world.modify(entity, Bag.class, bag -> bag.label = "new"),
                () -> world.forEach((Bag bag) -> bag.items.add(null)),
                () -> world.query(Bag.class).forEach(bag -> bag.slots[0]++),
                () -> world.setParent(entity, world.spawn()),
                () -> world.markChanged(entity),
                () -> {
                    world.set(entity, new Bag());
                    world.set(entity, new Frozen());
                });

        for (Runnable write : writes) {
            visit(changed);
            assertThat(visit(changed)).isEmpty();
            write.run();
            assertThat(visit(changed)).containsExactly(entity);
        }
    }

    @Test
    void changedSeesAWriteThatAnOuterLoopStoresAfterItRan() {
        Entity entity = world.spawn(new Position());
        Query changed = world.query().changed(Position.class);

        world.forEach((Position p) -> p.x = (float) visit(changed).size());

        assertThat(visit(changed)).containsExactly(entity);
    }

    @Test
    void changesAreOfferedAgainAfterTheBodyThrew() {
        Entity entity = world.spawn(new Position());
        Query changed = world.query().changed(Position.class);

        assertThatThrownBy(() -> changed.forEach((Entity e) -> world.read(e, Velocity.class)))
                .hasMessageContaining("has no Velocity");

        assertThat(visit(changed)).containsExactly(entity);
        assertThatThrownBy(() -> world.query().changed(Door.class)).hasMessageContaining("is a behaviour");
    }

    @Test
    void insideALoopChangesShowAtOnceAndNewMatchesWait() {
        Entity first = world.spawn(new Position());
        Entity destroyed = world.spawn(new Position());
        Entity stripped = world.spawn(new Position());
        Entity tagged = world.spawn(new Position());
        Entity outsider = world.spawn();
        List<Entity> visited = new ArrayList<>();

        world.forEach((Entity entity, Position p) -> {
            visited.add(entity);
            p.x++;
            if (entity.equals(first)) {
                world.destroy(destroyed);
                world.remove(stripped, Position.class);
                world.set(tagged, new Frozen());
                world.set(outsider, new Position(7, 0, 0));
                world.spawn(new Position());
                assertThat(world.isAlive(destroyed)).isFalse();
                assertThat(world.has(stripped, Position.class)).isFalse();
                assertThat(world.read(outsider, Position.class).x).isEqualTo(7);
                assertThat(visit(world.query().with(Position.class))).hasSize(4);
            }
        });

        assertThat(visited).containsExactly(first, tagged);
        assertThat(world.read(tagged, Position.class).x).isEqualTo(1);
    }

    @Test
    void otherReadersSeeTheValueFromBeforeTheBody() {
        Entity entity = world.spawn(new Position(1, 0, 0), new Bag());
        List<Number> seen = new ArrayList<>();

        world.forEach((Position p, Bag bag) -> {
            p.x = 2;
            bag.slots[0] = 2;
            seen.add(world.read(entity, Position.class).x);
            world.forEach((@In Position other) -> seen.add(other.x));
            world.forEach((Bag other) -> seen.add(other.slots[0]));
        });

        assertThat(seen).containsExactly(1f, 1f, 0);
        assertThat(world.read(entity, Position.class).x).isEqualTo(2);
    }

    @Test
    void aSecondWriterThrowsAndTheEntityIsUnchanged() {
        Entity entity = world.spawn(new Position());
        List<Runnable> writers = List.of(
                () -> world.set(entity, new Position(5, 5, 5)),
                () -> world.modify(entity, Position.class, p -> p.y = 5),
                () -> world.forEach((Position p) -> p.y = 5),
                () -> world.query(Position.class).forEach(p -> p.y = 5));

        for (Runnable writer : writers) {
            assertThatThrownBy(() -> world.forEach((Position p) -> {
                        p.x = 1;
                        writer.run();
                    }))
                    .hasMessageContainingAll("Position of Entity #0 has a second writer", "mark it @In");
            assertThatThrownBy(() -> world.modify(entity, Position.class, p -> writer.run()))
                    .hasMessageContaining("second writer");
        }

        assertThat(world.read(entity, Position.class))
                .usingRecursiveComparison()
                .isEqualTo(new Position());
    }

    @Test
    void anInParameterOrAnImmutableRecordCanBeSetFromTheBody() {
        Entity entity = world.spawn(new Position(), new Score(1, ""));

        world.forEach((Entity e, @In Position p, Score score) -> {
            world.set(e, new Position(p.x + 1, 0, 0));
            world.set(e, new Score(score.points() + 1, ""));
        });

        assertThat(world.read(entity, Position.class).x).isEqualTo(1);
        assertThat(world.read(entity, Score.class).points()).isEqualTo(2);
    }

    @Test
    void whenABodyThrowsEarlierEntitiesAndStructuralChangesStay() {
        Entity earlier = world.spawn(new Position());
        Entity failing = world.spawn(new Position());
        Entity later = world.spawn(new Position());

        assertThatThrownBy(() -> world.forEach((Entity entity, Position p) -> {
                    p.x = 1;
                    if (entity.equals(failing)) {
                        world.destroy(later);
                        throw new IllegalStateException("stop");
                    }
                }))
                .hasMessage("stop");

        assertThat(world.read(earlier, Position.class).x).isEqualTo(1);
        assertThat(world.read(failing, Position.class).x).isZero();
        assertThat(visit(world.query())).containsExactly(earlier, failing);
    }

    @Test
    void aBodyThatFillsItsOwnChunkStillHasItsWritesStored() {
        Entity spawner = world.spawn(new Position());

        world.forEach((Position p) -> {
            for (int i = 0; i < 1000; i++) {
                world.spawn(new Position());
            }
            p.x = 3;
        });

        assertThat(world.read(spawner, Position.class).x).isEqualTo(3);
        assertThat(world.query().count()).isEqualTo(1001);
    }

    @Test
    void anOptionalParameterIsNullWhereThePartIsAbsentAndIsStoredWhereItIsNot() {
        Entity still = world.spawn(new Position());
        Entity moving = world.spawn(new Position(), new Velocity(), new TrapDoor());
        Query query = world.query();

        query.forEach((Position p, @Maybe Velocity v, @Maybe Door door) -> {
            p.x = (v == null ? -1 : v.x++) + (door == null ? 0 : 10);
        });

        assertThat(world.read(still, Position.class).x).isEqualTo(-1);
        assertThat(world.has(still, Velocity.class)).isFalse();
        assertThat(world.read(moving, Position.class).x).isEqualTo(11);
        assertThat(world.read(moving, Velocity.class).x).isEqualTo(2);
        assertThat(query.explain()).contains("@Maybe Velocity: reads x; writes x", "On the fast path.");
        assertThatThrownBy(() -> world.forEach((Optional<Velocity> v) -> {}))
                .hasMessageContaining("Fix: write (@Maybe");
    }

    @Test
    void aDisabledEntityIsSeenOnlyByQueriesThatAsk() {
        Entity on = world.spawn(new Position());
        Entity off = world.spawn(new Position());
        Query changed = world.query().changed(Position.class);
        world.setEnabled(off, false);

        assertThat(visit(changed)).containsExactly(on);
        assertThat(visit(world.query().includeDisabled())).containsExactlyInAnyOrder(on, off);
        assertThat(world.query().with(Disabled.class).single()).isEqualTo(off);
        assertThat(world.query(Position.class, Disabled.class).entities()).containsExactly(off);

        world.setEnabled(off, true);
        assertThat(visit(changed)).contains(off);
    }

    @Test
    void singleSaysHowManyMatchIfNotOne() {
        Query query = world.query().withAny(Position.class, Door.class).without(Frozen.class);
        world.spawnMany(2, new Position());

        assertThatThrownBy(query::single).hasMessageContainingAll("[Position or Door, no Frozen], but 2 do", "Fix:");
    }

    @Test
    void theOrderOfALoopDoesNotDependOnWhichArchetypesCameFirst() {
        World other = new World();
        other.destroy(other.spawn(new Score(0, ""), new Frozen()));
        List<List<Integer>> orders = new ArrayList<>();

        for (World each : List.of(world, other)) {
            each.spawn(new Score(1, ""), new Burning());
            each.spawn(new Score(2, ""));
            each.spawn(new Score(3, ""), new Frozen());
            List<Integer> order = new ArrayList<>();
            each.forEach((Score score) -> order.add(score.points()));
            orders.add(order);
        }

        assertThat(orders.get(1)).hasSize(3).isEqualTo(orders.get(0));
    }
}
