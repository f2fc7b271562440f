package dev.keel.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Samples.Door;
import dev.keel.ecs.Samples.Openable;
import dev.keel.ecs.Samples.Position;
import dev.keel.ecs.Samples.TrapDoor;
import dev.keel.reflect.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BehaviourTest {
    private final World world = new World();
    private final List<String> log = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();

    private class Spy extends Behaviour {
        private final String name;
        Consumer<Spy> onUpdate = spy -> {};
        Consumer<Spy> onStop = spy -> {};

        Spy(String name) {
            this.name = name;
        }

        @Override
        protected void start() {
            log.add(name + " start");
        }

        @Override
        protected void loaded() {
            log.add(name + " loaded");
        }

        @Override
        protected void update(float dt) {
            log.add(name + " update");
            onUpdate.accept(this);
        }

        @Override
        protected void stop() {
            log.add(name + " stop");
            onStop.accept(this);
        }
    }

    private final class OtherSpy extends Spy {
        OtherSpy(String name) {
            super(name);
        }
    }

    @BeforeEach
    void collectProblems() {
        world.onProblem(problems::add);
    }

    @AfterEach
    void noProblemWentUnnoticed() {
        assertThat(problems).isEmpty();
    }

    @Test
    void aBehaviourStartsOnceUpdatesEachTickAndStops() {
        Entity entity = world.spawn(new Spy("a"));
        world.markLoaded(entity);
        assertThat(log).isEmpty();

        world.step(1);
        world.step(1);
        world.markLoaded(entity);
        world.step(1);
        world.destroy(entity);
        world.step(1);

        assertThat(log)
                .containsExactly("a start", "a loaded", "a update", "a update", "a loaded", "a update", "a stop");
    }

    @Test
    void oneThatNeverStartedIsNotStopped() {
        world.destroy(world.spawn(new Spy("a")));
        world.step(1);

        assertThat(log).isEmpty();
    }

    @Test
    void behavioursUpdateClassByClassAndStopInReverse() {
        world.spawn(new Spy("a"));
        world.spawn(new OtherSpy("b"));
        world.spawn(new Spy("c"));
        world.step(1);
        world.close();

        assertThat(log).endsWith("b update", "a update", "c update", "c stop", "a stop", "b stop");
    }

    @Test
    void itIsFoundByItsBaseClassOrInterface() {
        TrapDoor trap = new TrapDoor();
        Entity entity = world.spawn(trap);

        world.get(entity, Door.class).open();
        Openable openable = world.get(entity, Openable.class);
        world.forEach(Openable::open);

        assertThat(openable).isSameAs(trap);
        assertThat(trap.opened).isEqualTo(2);
        assertThat(trap.entity()).isEqualTo(entity);
        assertThat(world.remove(entity, Openable.class)).isTrue();
        assertThatThrownBy(trap::entity).hasMessageContaining("belongs to no entity");
    }

    @Test
    void oneObjectCannotServeTwoEntities() {
        Door door = new Door();
        Entity owner = world.spawn(door);

        assertThatThrownBy(() -> world.spawn(door)).hasMessageContainingAll("already belongs to " + owner, "Fix:");
    }

    @Test
    void aReplacedBehaviourStopsAndItsSuccessorStarts() {
        Entity entity = world.spawn(new Spy("old"));
        world.step(1);
        world.set(entity, new Spy("new"));
        world.step(1);

        assertThat(log).endsWith("old stop", "new start", "new update");
    }

    @Test
    void oneThatThrowsIsReportedOnceAndSwitchedOff() {
        Spy faulty = new Spy("faulty");
        faulty.onUpdate = spy -> {
            throw new IllegalStateException("jammed");
        };
        world.setName(world.spawn(faulty), "Gate");
        world.spawn(new Spy("sound"));

        world.step(1);
        world.step(1);

        assertThat(log).endsWith("faulty update", "sound update", "sound update");
        assertThat(problems.remove(0).toString())
                .startsWith("BehaviourTest.java:")
                .contains("Gate/Spy: update() threw java.lang.IllegalStateException: jammed");
    }

    @Test
    void anUpdateMayDestroyAndSpawn() {
        Spy killer = new Spy("killer");
        world.spawn(killer);
        Entity victim = world.spawn(new Spy("victim"));
        killer.onUpdate = spy -> {
            world.destroy(victim);
            world.spawn(new Spy("heir"));
            world.destroy(spy.entity());
        };

        world.step(1);
        world.step(1);

        assertThat(log).endsWith("killer update", "victim stop", "killer stop", "heir start", "heir update");
    }

    @Test
    void stopSeesTheWholeFamilyAndMayDoAnythingToIt() {
        Entity grandparent = world.spawn(new Spy("grandparent"));
        Entity parent = world.spawn(new Position(3, 0, 0), new Spy("parent"));
        Spy spy = new Spy("child");
        Entity child = world.spawn(spy);
        world.setParent(parent, grandparent);
        world.setParent(child, parent);
        spy.onStop = self -> {
            log.add("x " + world.read(parent, Position.class).x);
            world.setParent(world.spawn(new Door()), child);
            world.remove(child, Spy.class);
            world.destroy(parent);
            world.destroy(grandparent);
        };
        world.step(1);

        world.destroy(parent);

        assertThat(log).endsWith("child stop", "x 3.0", "parent stop", "grandparent stop");
        assertThat(world.query().count()).isZero();
    }

    @Order(after = Rear.class)
    private final class Audience extends Spy {
        Audience() {
            super("audience");
        }
    }

    @Order(before = Openable.class)
    private final class Rear extends Spy {
        Rear() {
            super("rear");
        }
    }

    @Order(before = Rear.class)
    private static final class Loop extends Door {}

    @Test
    void classesUpdateInTheirDeclaredOrderAndACycleIsRefused() {
        world.spawn(new Audience());
        world.spawn(new Rear());

        assertThatThrownBy(() -> world.spawn(new Loop())).hasMessageContainingAll("Rear -> Loop -> Rear", "Fix:");
        world.step(1);

        assertThat(log).endsWith("rear update", "audience update");
        assertThat(world.query().count()).isEqualTo(2);
    }

    @Test
    void whileDisabledItNeitherStartsNorUpdates() {
        Entity entity = world.spawn(new Spy("a"), new Disabled());
        world.step(1);
        assertThat(log).isEmpty();

        world.setEnabled(entity, true);
        world.step(1);
        world.setEnabled(entity, false);
        world.step(1);

        assertThat(log).containsExactly("a start", "a update");
    }
}
