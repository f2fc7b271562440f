package dev.keel.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Samples.Door;
import dev.keel.ecs.Samples.Frozen;
import dev.keel.ecs.Samples.Openable;
import dev.keel.ecs.Samples.Position;
import dev.keel.ecs.Samples.TrapDoor;
import dev.keel.ecs.Samples.Velocity;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HookTest {
    private final World world = new World();
    private final List<String> log = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();

    @BeforeEach
    void collectProblems() {
        world.onProblem(problems::add);
    }

    @AfterEach
    void noProblemWentUnnoticed() {
        assertThat(problems).isEmpty();
    }

    private void logPositions() {
        world.onAdd(Position.class, entity -> log.add("add " + x(entity)));
        world.onSet(Position.class, entity -> log.add("set " + x(entity)));
        world.onRemove(Position.class, entity -> log.add("remove " + x(entity)));
    }

    private int x(Entity entity) {
        return (int) world.read(entity, Position.class).x;
    }

    @Test
    void eachWayOfWritingIsHeardExceptALoopsOwn() {
        logPositions();

        Entity entity = world.spawn(new Position(1, 0, 0));
        world.set(entity, new Position(2, 0, 0));
        world.modify(entity, Position.class, p -> p.x = 3);
        PartAccessor.of(Type.of(Position.class), "x").setDouble(world, entity, 4);
        world.forEach((Position p) -> p.x = 5);
        world.remove(entity, Position.class);
        world.set(entity, new Position(6, 0, 0));
        world.destroy(entity);

        assertThat(log)
                .containsExactly("add 1", "set 1", "set 2", "set 3", "set 4", "remove 5", "add 6", "set 6", "remove 6");
    }

    @Test
    void anAddHookSeesTheWholeEntityAlsoInBulk() {
        world.onAdd(Position.class, entity -> log.add("moves " + world.has(entity, Velocity.class)));

        world.spawn(new Position(), new Velocity());
        world.spawnMany(2, new Position(), new Velocity());

        assertThat(log).containsExactly("moves true", "moves true", "moves true");
    }

    @Test
    void aBehaviourIsHeardOfByItsInterface() {
        world.onAdd(Openable.class, entity -> world.get(entity, Door.class).open());
        world.onRemove(Door.class, entity -> log.add("opened " + world.get(entity, Door.class).opened));
        Entity entity = world.spawn(new TrapDoor());

        world.set(entity, new TrapDoor());
        world.destroy(entity);

        assertThat(log).containsExactly("opened 1", "opened 1");
    }

    @Test
    void aDestroyHookMayRemoveAnotherPartAndTheDeadEntityRejoinsNoQuery() {
        logPositions();
        Query unfrozen = world.query().without(Frozen.class);
        world.onDestroy(entity -> {
            world.remove(entity, Frozen.class);
            world.remove(entity, Position.class);
            world.set(entity, new Velocity());
        });
        Entity entity = world.spawn(new Position(7, 0, 0), new Frozen());

        world.destroy(entity);

        assertThat(log).containsExactly("add 7", "set 7", "remove 7");
        assertThat(world.isAlive(entity)).isFalse();
        assertThat(unfrozen.count()).isZero();
    }

    @Test
    void everyRemovalHookHearsOnceEvenIfTheFirstDestroysTheEntity() {
        world.onRemove(Position.class, world::destroy);
        logPositions();
        Entity entity = world.spawn(new Position(7, 0, 0));

        world.remove(entity, Position.class);

        assertThat(log).containsExactly("add 7", "set 7", "remove 7");
        assertThat(world.isAlive(entity)).isFalse();
    }

    @Test
    void aHookThatCorrectsItsOwnPartIsNotCalledAgainButOthersAre() {
        logPositions();
        world.onSet(Position.class, entity -> world.modify(entity, Position.class, p -> p.x = Math.min(p.x, 10)));

        world.spawn(new Position(50, 0, 0));

        assertThat(log).containsExactly("add 50", "set 50", "set 10");
    }

    @Test
    void hooksThatNeverSettleAreStoppedAndReported() {
        world.onSet(Position.class, entity -> world.set(entity, new Velocity()));
        world.onSet(Velocity.class, entity -> world.set(entity, new Position()));

        Entity entity = world.spawn(new Position());

        assertThat(problems.remove(0).toString()).contains("setting each other off", "Fix:");
        assertThat(world.has(entity, Velocity.class)).isTrue();
    }

    @Test
    void aLongChainOfHooksNeedsNoStack() {
        List<Entity> chain = world.spawnMany(20_000, new Position());
        world.onSet(Position.class, entity -> {
            if (entity.index() + 1 < chain.size()) {
                world.set(chain.get(entity.index() + 1), new Position(x(entity) + 1, 0, 0));
            }
        });
        world.onDestroy(entity -> {
            if (entity.index() + 1 < chain.size()) {
                world.destroy(chain.get(entity.index() + 1));
            }
        });

        world.set(chain.get(0), new Position());
        assertThat(x(chain.get(19_999))).isEqualTo(19_999);

        world.destroy(chain.get(0));
        assertThat(world.query().count()).isZero();
    }

    @Test
    void deferredHooksHearOfWhatIsLeftAtTheEnd() {
        logPositions();

        world.deferHooks(() -> {
            world.destroy(world.spawn(new Position(1, 0, 0)));
            world.set(world.spawn(new Position(2, 0, 0)), new Position(3, 0, 0));
            log.add("built");
        });

        assertThat(log).containsExactly("built", "add 3", "set 3");
    }

    @Test
    void aHookThatThrowsIsReportedOnceAndStopsNothing() {
        world.onRemove(Position.class, entity -> {
            throw new IllegalStateException("jammed");
        });
        logPositions();
        Entity first = world.spawn(new Position(1, 0, 0));
        world.setName(first, "Crate");

        world.destroy(first);
        world.destroy(world.spawn(new Position(2, 0, 0)));

        assertThat(log).contains("remove 1", "remove 2");
        assertThat(world.query().count()).isZero();
        assertThat(problems.remove(0).toString())
                .startsWith("HookTest.java:")
                .contains("Crate/Position: the remove hook threw java.lang.IllegalStateException: jammed");
    }

    @Test
    void aRemovedHookIsNotCalled() {
        Hook hook = world.onAdd(Position.class, entity -> log.add("heard"));
        world.spawn(new Position());

        hook.remove();
        world.spawn(new Position());

        assertThat(log).containsExactly("heard");
    }

    @Test
    void aChildThatOutlivesItsParentIsHeardToMove() {
        Entity parent = world.spawn();
        Entity child = world.spawn();
        world.onReparent(entity -> log.add(entity + " under " + world.parent(entity)));

        world.setParent(child, parent);
        world.setOwner(child, null);
        world.destroy(parent);

        assertThat(log).containsExactly(child + " under " + parent, child + " under null");
    }

    @Test
    void aHookSetOffInALoopMayWriteWhatTheBodyHeld() {
        world.onAdd(Frozen.class, entity -> world.modify(entity, Position.class, p -> p.x *= 10));
        List<Entity> entities = world.spawnMany(2, new Position(1, 0, 0));

        world.modify(entities.get(0), Position.class, p -> {
            world.set(entities.get(0), new Frozen());
            p.x++;
        });
        world.forEach((Entity entity, Position p) -> {
            world.set(entity, new Frozen());
            p.x += 2;
        });

        assertThat(entities).map(this::x).containsExactly(22, 30);
    }

    @Test
    void aRemovalHookThatIsASecondWriterFailsTheBody() {
        world.onRemove(Frozen.class, entity -> world.modify(entity, Position.class, p -> p.x++));
        Entity doomed = world.spawn(new Position(), new Frozen());
        world.forEach((Entity entity, Position p) -> world.destroy(entity));
        Entity thawed = world.spawn(new Position(), new Frozen());

        assertThatThrownBy(() -> world.forEach((Entity entity, Position p) -> world.remove(entity, Frozen.class)))
                .hasMessageContaining("second writer");

        assertThat(world.isAlive(doomed) || world.has(thawed, Frozen.class)).isFalse();
    }

    @Test
    void noHookHearsOfARemovalWithoutTheAddition() {
        world.onAdd(Position.class, world::destroy);
        logPositions();

        world.spawn(new Position(1, 0, 0));

        assertThat(log).containsExactly("add 1", "remove 1");
    }

    @Test
    void ownersDestroyedByTheHooksOfWhatTheyOwnStayUntilThoseHaveHeard() {
        List<Entity> chain = world.spawnMany(20_000, new Position());
        for (int i = 1; i < chain.size(); i++) {
            world.setParent(chain.get(i - 1), chain.get(i));
        }
        List<Entity> heard = new ArrayList<>();
        world.onDestroy(entity -> {
            Entity parent = world.parent(entity);
            if (parent != null) {
                world.destroy(parent);
                assertThat(world.parent(entity)).isEqualTo(parent);
            }
            heard.add(entity);
        });

        world.destroy(chain.get(0));

        assertThat(heard).isEqualTo(chain);
        assertThat(world.query().count()).isZero();
    }

    @Test
    void aDestroyHookThatNeverSettlesIsStoppedAndReported() {
        world.onDestroy(entity -> world.setParent(world.spawn(), entity));

        world.destroy(world.spawn());

        assertThat(problems.remove(0).toString()).contains("setting each other off");
        assertThat(world.query().count()).isZero();
    }

    @Test
    void aProblemHandlerThatThrowsCutsNoChangeShort() {
        world.onProblem(problem -> {
            throw new IllegalStateException("strict");
        });
        world.onRemove(Position.class, entity -> world.read(entity, Velocity.class));
        logPositions();
        Entity parent = world.spawn(new Position(1, 0, 0));
        world.setParent(world.spawn(new Position(2, 0, 0)), parent);

        assertThatThrownBy(() -> world.destroy(parent)).hasMessage("strict");

        assertThat(log).endsWith("remove 2", "remove 1");
        assertThat(world.query().count()).isZero();
    }
}
