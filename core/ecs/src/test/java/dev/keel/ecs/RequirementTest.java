package dev.keel.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Samples.Door;
import dev.keel.ecs.Samples.Openable;
import dev.keel.ecs.Samples.Position;
import dev.keel.ecs.Samples.TrapDoor;
import dev.keel.ecs.Samples.Velocity;
import dev.keel.reflect.Component;
import dev.keel.reflect.Problem;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RequirementTest {
    @Component
    @Requires({Position.class, Velocity.class})
    static class Engine {}

    @Requires(Engine.class)
    static class Pilot extends Behaviour {}

    @Requires(Door.class)
    static class Stowaway extends Pilot {}

    @Component
    @Requires(Openable.class)
    static class Handle {}

    @Component
    @OwnerRequires(Engine.class)
    static class Wheel {}

    @Component
    @Requires(Egg.class)
    static class Hen {}

    @Component
    @Requires(Hen.class)
    static class Egg {}

    private final World world = new World();

    @Test
    void whatIsRequiredComesWithDefaultsAndWhatWasGivenStays() {
        Entity spawned = world.spawn(new Stowaway(), new Position(5, 0, 0));
        Entity built = world.spawn(new Position(5, 0, 0));
        world.set(built, new Stowaway());
        Entity many = world.spawnMany(3, new Engine(), new Position(5, 0, 0)).get(2);

        for (Entity entity : List.of(spawned, built, many)) {
            assertThat(world.read(entity, Position.class).x).isEqualTo(5);
            assertThat(world.read(entity, Velocity.class).y).isEqualTo(2);
        }
        assertThat(world.get(built, Door.class).entity()).isEqualTo(built);
    }

    @Test
    void aRequiredPartCanBeReplacedButNotRemoved() {
        Entity entity = world.spawn(new Handle(), new Engine(), new Door());

        world.set(entity, new Door());
        assertThatThrownBy(() -> world.remove(entity, Velocity.class))
                .hasMessageContainingAll("Engine of " + entity + " requires its Velocity", "Fix: remove the Engine");
        assertThatThrownBy(() -> world.remove(entity, Door.class)).hasMessageContaining("Handle");

        world.remove(entity, Engine.class);
        assertThat(world.remove(entity, Velocity.class)).isTrue();
    }

    @Test
    void oneOfTwoBehavioursThatWouldServeCanGo() {
        Entity entity = world.spawn(new Handle(), new Door(), new TrapDoor());

        assertThat(world.remove(entity, TrapDoor.class)).isTrue();
    }

    @Test
    void whatCannotBeMadeOrOrderedIsRefusedAndNothingIsAdded() {
        Entity entity = world.spawn();

        assertThatThrownBy(() -> world.set(entity, new Handle()))
                .hasMessageContainingAll("Handle requires a part of type Openable", "Fix:");
        assertThatThrownBy(() -> world.spawn(new Hen())).hasMessageContainingAll("Egg -> Hen -> Egg", "Fix:");
        assertThat(world.parts(world.query().single())).isEmpty();
    }

    @Test
    void anOwnerMustHaveAndKeepWhatItsPartsNeed() {
        Entity car = world.spawn(new Engine());
        Entity tree = world.spawn();
        Entity wheel = world.spawn(new Wheel());
        Entity leaf = world.spawn();
        world.setParent(leaf, tree);

        assertThatThrownBy(() -> world.setParent(wheel, tree))
                .hasMessageContainingAll("requires the Engine of its owner", "Fix:");
        assertThatThrownBy(() -> world.set(leaf, new Wheel())).hasMessageContaining("of its owner");
        world.setOwner(wheel, car);
        world.setParent(wheel, tree);
        assertThatThrownBy(() -> world.resetOwner(wheel)).hasMessageContaining("of its owner");
        assertThatThrownBy(() -> world.remove(car, Engine.class)).hasMessageContaining("of its owner");
        assertThat(world.owner(wheel)).isEqualTo(car);
        assertThat(world.has(leaf, Wheel.class)).isFalse();
    }

    @Test
    void havingNoOwnerIsReportedOnceIfItLastsUntilATick() {
        List<Problem> problems = new ArrayList<>();
        world.onProblem(problems::add);
        world.setName(world.spawn(new Wheel()), "Spare");
        world.setParent(world.spawn(new Wheel()), world.spawn(new Engine()));

        world.step(1);
        world.step(1);

        assertThat(problems).singleElement().asString().contains("Spare/Wheel", "[Engine]", "Fix:");
    }

    @Requires({Openable.class, Door.class})
    interface Housed {}

    private static final class Tenant extends Behaviour implements Housed {}

    @Test
    void anInterfaceMayHaveRequirementsAndOneMayServeForAnother() {
        assertThat(world.parts(world.spawn(new Tenant()))).hasSize(2).hasAtLeastOneElementOfType(Door.class);
    }

    @Test
    void aRemovalHookCannotCountOnWhatIsGoing() {
        List<Problem> problems = new ArrayList<>();
        world.onProblem(problems::add);
        Entity wheel = world.spawn(new Wheel());
        Entity car = world.spawn(new Engine());
        world.onRemove(Engine.class, entity -> world.setParent(wheel, entity));
        world.onRemove(Position.class, entity -> world.set(entity, new Engine()));

        world.remove(car, Engine.class);
        world.remove(car, Position.class);

        assertThat(problems).hasSize(2);
        assertThat(world.has(car, Engine.class)).isFalse();
        assertThat(world.parent(wheel)).isNull();
    }
}
