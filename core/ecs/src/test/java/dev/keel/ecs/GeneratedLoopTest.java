package dev.keel.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Samples.Bag;
import dev.keel.ecs.Samples.Item;
import dev.keel.ecs.Samples.Pose;
import dev.keel.ecs.Samples.Position;
import dev.keel.ecs.Samples.Velocity;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class GeneratedLoopTest {
    private final World world = new World();
    private final Entity entity = world.spawn(new Position(), new Velocity(), new Pose(), new Bag());
    private final Query query = world.query();
    private final Vector3f temporary = new Vector3f();

    @TestFactory
    Stream<DynamicTest> everyShapeOfBodyGivesWhatThePlainLoopGives() {
        List<String> untouched = new Arena(false).describe();
        return Arrays.stream(Shapes.class.getDeclaredMethods())
                .filter(method -> !method.isSynthetic()
                        && List.of(method.getParameterTypes()).equals(List.of(Arena.class)))
                .sorted(Comparator.comparing(Method::getName))
                .map(shape -> DynamicTest.dynamicTest(shape.getName(), () -> {
                    Arena generated = new Arena(true);
                    Arena plain = new Arena(false);

                    shape.invoke(null, generated);
                    shape.invoke(null, plain);

                    assertThat(generated.describe())
                            .as(shape.getName())
                            .isEqualTo(plain.describe())
                            .isNotEqualTo(untouched);
                }));
    }

    @Test
    void aHotLoopOverSeveralChunksLosesNoWrite() {
        for (int i = 1; i < 20_000; i++) {
            world.spawn(new Position(i, 0, 0), new Velocity());
        }

        for (int pass = 0; pass < 500; pass++) {
            world.forEach(Position::advance);
        }

        double[] sums = new double[2];
        world.query(Position.class).forEach(p -> {
            sums[0] += p.x;
            sums[1] += p.z;
        });
        assertThat(sums).containsExactly(19_999 * 10_000.0 + 500 * 20_000, 1500 * 20_000);
    }

    @Test
    void explainListsTheFieldsOfALoopOnTheFastPath() {
        assertThat(query.explain()).contains("has not run");
        float dt = (float) world.frame();

        query.forEach((Position p, @In Velocity v) -> p.x += Math.abs(v.z) * dt);

        assertThat(query.explain()).isEqualTo("""
                Position: reads x; writes x
                @In Velocity: reads z; writes nothing
                On the fast path.""");
    }

    void drift(Position p, @In Velocity v) {
        p.y = v.y;
    }

    @Test
    void theAnalysisFollowsMethodsThatCouldBeOverridden() {
        query.forEach(this::drift);

        assertThat(query.explain())
                .contains("Position: reads nothing; writes y\n", "@In Velocity: reads y;", "On the fast path");
    }

    @Test
    void theAnalysisFollowsJoml() {
        query.forEach((Pose pose) -> pose.position.add(temporary.set(pose.scale).rotate(pose.rotation)));

        assertThat(query.explain())
                .contains("writes position.x, position.y, position.z\n")
                .doesNotContain("moves", "cannot be followed", "might change the world");
    }

    @Test
    void aListThatIsOnlyReadIsNotCopied() {
        query.forEach((Bag bag, Position p) -> {
            for (Item item : bag.items) {
                p.x += (float) (item.count + bag.slots[0]);
            }
        });

        assertThat(query.explain())
                .contains("Bag: reads items, slots; writes nothing")
                .doesNotContain("copied");
    }

    @Test
    void fieldsThatTheBodyLeavesAloneDoNotSlowIt() {
        query.forEach((Bag bag, Pose pose) -> bag.label = "moved " + pose.moves++ + bag.label.length());

        assertThat(query.explain()).endsWith("On the fast path.");
        assertThat(world.read(entity, Bag.class).label).isEqualTo("moved 00");
    }

    @Test
    void anInterfaceThatOnlyComponentsImplementIsRefused() {
        assertThatThrownBy(() -> world.forEach(Samples.Resettable::reset))
                .hasMessageContainingAll("only components, such as Position, implement Resettable", "Fix:");
    }

    @Test
    void explainSaysWhyALoopIsSlow() {
        List<Object> kept = new ArrayList<>();
        world.modify(entity, Bag.class, bag -> bag.favourite = null);

        query.forEach((Position p, Bag bag) -> {
            kept.add(p);
            bag.slots[0]++;
        });

        assertThat(kept).hasSize(1);
        assertThat(query.explain())
                .contains(
                        "Not on the fast path",
                        "Position is passed to List.add, which cannot be followed",
                        "Bag.slots is copied for each entity",
                        "in 1 of the entities a nested field of Bag is null or of a subclass");
    }

    @Test
    void aBodySeenToWriteAnInParameterIsRefusedBeforeItRuns() {
        long wide = world.frame();
        String text = world.pathOf(entity);

        assertThatThrownBy(() -> world.forEach((Position p, @In Velocity v) -> {
                    p.x = (float) wide + (float) text.length();
                    v.y = 0;
                }))
                .hasMessageContainingAll("marks its Velocity @In, but writes Velocity.y", "Fix: remove @In");
        assertThatThrownBy(() -> world.forEach((@In Pose pose) -> pose.scale.mul(2)))
                .hasMessageContaining("writes Pose.scale.x");
        assertThatThrownBy(() -> world.forEach((@In Bag bag) -> bag.items.clear()))
                .hasMessageContaining("writes Bag.items");
        assertThatThrownBy(() -> world.forEach((@In Position p) -> p.resetTwice()))
                .hasMessageContaining("writes Position.y");
        assertThat(world.read(entity, Position.class).x).isZero();
    }

    @Test
    void anInParameterThatEscapesIsTrustedAndIsStillACopy() {
        List<Bag> kept = new ArrayList<>();

        world.forEach((@In Bag bag) -> kept.add(bag));
        kept.get(0).slots[0] = 5;

        assertThat(world.read(entity, Bag.class).slots[0]).isZero();
    }

    @Test
    void wrongParametersAreRefusedWithTheFix() {
        assertThatThrownBy(() -> world.forEach((a, b) -> {})).hasMessageContaining("Fix: write the parameter types");
        assertThatThrownBy(() -> world.forEach((Position a, Position b) -> {}))
                .hasMessageContainingAll("takes Position twice", "Fix:");
        assertThatThrownBy(() -> world.forEach((Item item) -> {}))
                .hasMessageContainingAll("Item is neither a component nor a behaviour", "Fix:");
    }
}
