package dev.keel.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Samples.Aim;
import dev.keel.ecs.Samples.Bag;
import dev.keel.ecs.Samples.Door;
import dev.keel.ecs.Samples.Everything;
import dev.keel.ecs.Samples.Frozen;
import dev.keel.ecs.Samples.Item;
import dev.keel.ecs.Samples.Mood;
import dev.keel.ecs.Samples.Openable;
import dev.keel.ecs.Samples.Pose;
import dev.keel.ecs.Samples.Position;
import dev.keel.ecs.Samples.RareItem;
import dev.keel.ecs.Samples.Score;
import dev.keel.ecs.Samples.Span;
import dev.keel.ecs.Samples.Velocity;
import dev.keel.reflect.Component;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class WorldTest {
    private final World world = new World();

    @Test
    void aLoopMovesEveryEntityThatHasItsParameters() {
        Entity moving = world.spawn(new Position(), new Velocity());
        Entity still = world.spawn(new Position());
        float dt = 0.5f;

        world.forEach((Position p, @In Velocity v) -> p.y += v.y * dt);

        assertThat(world.read(moving, Position.class).y).isEqualTo(1);
        assertThat(world.read(still, Position.class).y).isZero();
    }

    @Test
    void everyInstanceFieldIsStoredWhetherReflectedOrNot() {
        Everything value = new Everything();
        value.flag = true;
        value.tiny = -3;
        value.small = 300;
        value.letter = 'é';
        value.whole = 70_000;
        value.large = Long.MAX_VALUE;
        value.single = -0f;
        value.precise = Math.PI;
        value.text = "text";
        value.mood = Mood.ANGRY;
        value.target = world.spawn();
        value.span = new Span(4, 5);
        value.cached = 8;
        value.hidden = 9;
        value.inherit(10);

        Entity entity = world.spawn(value);
        world.set(entity, new Frozen());

        assertThat(world.read(entity, Everything.class))
                .isNotSameAs(value)
                .usingRecursiveComparison()
                .isEqualTo(value);
    }

    @Test
    void neitherWhatWasGivenNorWhatWasReadIsConnectedToTheWorld() {
        Bag given = new Bag();
        given.items.add(new Item(1));
        Entity entity = world.spawn(given, new Pose());

        given.items.get(0).count = 2;
        given.slots[0] = 2;
        world.read(entity, Bag.class).items.get(0).count = 3;
        world.read(entity, Pose.class).position.x = 3;

        assertThat(world.read(entity, Bag.class).items.get(0).count).isEqualTo(1);
        assertThat(world.read(entity, Bag.class).slots).containsOnly(0);
        assertThat(world.read(entity, Pose.class).position.x).isZero();
    }

    @Test
    void aNestedFieldKeepsANullOrASubclass() {
        Bag empty = new Bag();
        empty.favourite = null;
        empty.label = "empty";
        Bag rich = new Bag();
        RareItem crown = new RareItem();
        crown.title = "crown";
        rich.favourite = crown;
        Entity first = world.spawn(empty);
        Entity second = world.spawn(rich);

        world.set(first, new Frozen());
        crown.title = "changed afterwards";

        assertThat(world.read(first, Bag.class)).usingRecursiveComparison().isEqualTo(empty);
        assertThat(((RareItem) world.read(second, Bag.class).favourite).title).isEqualTo("crown");
        world.set(second, new Bag());
        assertThat(world.read(second, Bag.class).favourite).isExactlyInstanceOf(Item.class);
    }

    @Test
    void recordsAndTagsAreComponents() {
        Aim aim = new Aim(new Vector3f(1, 2, 3), new Span(1, 9), List.of("high"));
        Entity entity = world.spawn(new Score(3, "ann"), aim, new Frozen());

        world.set(entity, new Score(4, "bo"));

        assertThat(world.read(entity, Score.class)).isEqualTo(new Score(4, "bo"));
        assertThat(world.read(entity, Aim.class)).isEqualTo(aim);
        assertThat(world.remove(entity, Frozen.class)).isTrue();
        assertThat(world.remove(entity, Frozen.class)).isFalse();
        assertThat(world.parts(entity)).containsExactly(aim, new Score(4, "bo"));
    }

    @Component
    static class Ticket {
        static int issued;
        int number = issue();
        List<String> stamps = new ArrayList<>();

        private static int issue() {
            return ++issued;
        }
    }

    @Test
    void anInitialiserWithAnEffectRunsOnlyForTheUsersOwnNew() {
        Entity entity = world.spawn(new Ticket());
        int issued = Ticket.issued;
        List<Ticket> kept = new ArrayList<>();

        world.forEach((Ticket ticket) -> ticket.number *= 1);
        world.forEach((Ticket ticket) -> kept.add(ticket));
        world.query(Ticket.class).forEach(ticket -> ticket.stamps.add("seen"));

        assertThat(world.read(entity, Ticket.class).number).isEqualTo(issued);
        assertThat(kept.get(0).number).isEqualTo(issued);
        assertThat(Ticket.issued).isEqualTo(issued);
    }

    @Test
    void modifyStoresNothingIfItThrows() {
        Entity entity = world.spawn(new Position());
        world.modify(entity, Position.class, p -> p.x = 1);

        assertThatThrownBy(() -> world.modify(entity, Position.class, p -> {
                    p.x = 2;
                    throw new IllegalStateException("halfway");
                }))
                .hasMessage("halfway");

        assertThat(world.read(entity, Position.class).x).isEqualTo(1);
    }

    @Component
    static class Chain {
        Chain next;
    }

    @Test
    void aValueThatCannotBeCopiedLeavesNoHalfBuiltEntity() {
        Chain loop = new Chain();
        loop.next = loop;
        Entity entity = world.spawn();

        assertThatThrownBy(() -> world.spawn(new Position(), loop)).hasMessageContaining("contains itself");
        assertThatThrownBy(() -> world.set(entity, loop)).hasMessageContaining("contains itself");

        assertThat(world.query().count()).isEqualTo(1);
        assertThat(world.parts(entity)).isEmpty();
    }

    @Test
    void staleHandleStaysDeadAfterItsSlotIsReused() {
        Entity old = world.spawn(new Position());
        world.destroy(old);
        Entity young = world.spawn(new Position());

        assertThat(young.index()).isEqualTo(old.index());
        assertThat(world.isAlive(old)).isFalse();
        assertThatThrownBy(() -> world.read(old, Position.class))
                .hasMessageContainingAll("Entity #0 is dead", "Fix: ask world.isAlive");
    }

    @Test
    void anEntityOfAnotherWorldIsRefused() {
        world.spawn(new Position());
        Entity foreign = new World().spawn(new Position());

        assertThat(world.isAlive(foreign)).isFalse();
        assertThatThrownBy(() -> world.destroy(foreign)).hasMessageContainingAll("another world", "Fix:");
    }

    @Test
    void wrongPartsAreRefusedWithTheFix() {
        Entity entity = world.spawn(new Position(), new Door());

        assertThatThrownBy(() -> world.spawn("text"))
                .hasMessageContainingAll("java.lang.String is neither", "@Component");
        assertThatThrownBy(() -> world.spawn(new Item())).hasMessageContainingAll("Item is neither", "@Component");
        assertThatThrownBy(() -> world.spawn(Position.class)).hasMessageContaining("Fix: pass new Position()");
        assertThatThrownBy(() -> world.spawn(new Position(), new Position()))
                .hasMessageContainingAll("Position is given twice", "Fix:");
        assertThatThrownBy(() -> world.read(entity, Velocity.class))
                .hasMessageContainingAll("has no Velocity", "[Door, Position]");
        assertThatThrownBy(() -> world.read(entity, Door.class)).hasMessageContaining("Fix: use get");
        assertThat(world.query().count()).isEqualTo(1);
    }

    @Test
    void aSingletonIsTheObjectItselfAndIsFoundByItsInterface() {
        Door door = new Door();
        assertThat(world.findSingleton(Door.class)).isEmpty();
        assertThatThrownBy(() -> world.singleton(Door.class)).hasMessageContainingAll("no Door", "setSingleton");

        world.setSingleton(door);

        assertThat(world.singleton(Door.class)).isSameAs(door);
        assertThat(world.singleton(Openable.class)).isSameAs(door);
    }

    @Test
    void theWorldKnowsTheTypesOnItsClassPath() {
        assertThat(world.types().find("Velocity").orElseThrow().javaClass()).isEqualTo(Velocity.class);
    }

    @Test
    void whatCouldHaveNoEffectIsRefused() {
        Entity entity = world.spawn(new Score(1, ""));

        assertThatThrownBy(() -> world.modify(entity, Score.class, score -> {}))
                .hasMessageContaining("Fix: replace it with set");
        assertThatThrownBy(() -> world.query().without(Score.class).forEach((Score score) -> {}))
                .hasMessageContaining("nothing could match");
        assertThatThrownBy(() -> world.spawn(List.of(new Position()))).hasMessageContaining("Fix: pass its toArray()");
    }
}
