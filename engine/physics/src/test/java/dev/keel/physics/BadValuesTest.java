package dev.keel.physics;

import static dev.keel.scene.Transform.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.keel.ecs.Entity;
import dev.keel.reflect.Problem;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BadValuesTest {
    private static final String SHAPE = "RigidBody.shapes[0].";

    private static Arguments fault(String path, BiConsumer<Transform, Shape> spoil) {
        return arguments(path, spoil);
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                fault("Transform.position", (t, s) -> t.position.x = Float.NaN),
                fault("Transform.position", (t, s) -> t.position.y = 1e30f),
                fault("Transform.rotation", (t, s) -> t.rotation.set(0, 0, 0, 0)),
                fault("Transform.rotation", (t, s) -> t.rotation.x = Float.POSITIVE_INFINITY),
                fault("Transform.scale", (t, s) -> t.scale.z = 0),
                fault("Transform.scale", (t, s) -> t.scale.z = Float.NaN),
                fault(SHAPE + "geometry.halfExtents", (t, s) -> t.scale.x = 1e20f),
                fault(SHAPE + "geometry.halfExtents", (t, s) -> s.geometry = new Box(1, 0, 1)),
                fault(SHAPE + "geometry.halfExtents", (t, s) -> s.geometry = new Box(-1, 1, Float.NaN)),
                fault(SHAPE + "geometry.radius", (t, s) -> s.geometry = new Sphere(Float.POSITIVE_INFINITY)),
                fault(SHAPE + "geometry.radius", (t, s) -> s.geometry = new Capsule(0, 1)),
                fault(SHAPE + "geometry.halfHeight", (t, s) -> s.geometry = new Capsule(1, -1)),
                fault(SHAPE + "localTransform.position", (t, s) -> s.localTransform.position.z = Float.NaN),
                fault(SHAPE + "localTransform.rotation", (t, s) -> s.localTransform.rotation.w = 0),
                fault(SHAPE + "localTransform.scale", (t, s) -> s.localTransform.scale.zero()));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("faults")
    void aBadValueIsReportedOnceAndItsBodyReturnsWhenMended(String path, BiConsumer<Transform, Shape> spoil) {
        try (Yard yard = new Yard()) {
            Entity crate = yard.spawn(at(0, 0, 0), new RigidBody(new Box()));
            yard.world.spawn(at(5, 0, 0), new RigidBody(new Box()));
            yard.tick();
            Transform pose = at(0, 0, 0);
            RigidBody body = new RigidBody(new Box());
            spoil.accept(pose, body.shapes.get(0));
            yard.world.set(crate, body);
            for (int tick = 0; tick < 3; tick++) {
                pose.position.z += 0.01f;
                yard.world.set(crate, pose);
                yard.tick();
            }
            assertThat(yard.problems).extracting(Problem::path).containsExactly("Crate/" + path);
            assertThat(yard.topAt(0, 0)).isNaN();
            assertThat(yard.topAt(5, 0)).isCloseTo(0.5f, within(0.002f));

            yard.world.set(crate, at(0, 0, 0));
            yard.world.set(crate, new RigidBody(new Box()));
            yard.tick();
            assertThat(yard.topAt(0, 0)).isCloseTo(0.5f, within(0.002f));
        }
    }

    @Test
    void aBadShapeLeavesTheBodysOthersSolid() {
        try (Yard yard = new Yard()) {
            RigidBody body = new RigidBody(new Box());
            body.shapes.add(new Shape(new Sphere(-2)));
            yard.spawn(at(0, 0, 0), body);
            yard.tick();

            assertThat(yard.topAt(0, 0)).isCloseTo(0.5f, within(0.002f));
            assertThat(yard.problems)
                    .singleElement()
                    .hasToString("Crate/RigidBody.shapes[1].geometry.radius: -2.0 is not a size."
                            + " Fix: give a number of metres above 0");
        }
    }

    @Test
    void badGravityGroundAndStepAreEachReportedOnce() {
        try (Yard yard = new Yard()) {
            Stage.of(yard.world).gravity.set(0, -3, 0);
            yard.tick();
            Stage.of(yard.world).gravity.y = Float.NaN;
            GroundPlane ground = new GroundPlane();
            ground.height = Float.NEGATIVE_INFINITY;
            yard.world.setSingleton(ground);
            yard.world.step(1e9f);
            yard.world.step(1e9f);

            assertThat(yard.problems)
                    .extracting(Problem::path)
                    .containsExactlyInAnyOrder("Stage.gravity", "GroundPlane.height", "dt");
            assertThat(Physics.of(yard.world).gravity()).isEqualTo(3);
            assertThat(Physics.of(yard.world).stepSeconds()).isZero();
        }
    }

    @Test
    void aSweepRefusesABadRadius() {
        try (Yard yard = new Yard()) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Physics.of(yard.world).sweepSphere(new Vector3f(), 0, new Vector3f(1), 1))
                    .withMessageContaining("radius");
        }
    }

    @Provide
    Arbitrary<List<Float>> numbers() {
        Arbitrary<Float> extreme = Arbitraries.of(
                0f,
                -0f,
                Float.NaN,
                Float.POSITIVE_INFINITY,
                -Float.MAX_VALUE,
                Float.MIN_VALUE,
                1e-20f,
                9999f,
                -99_999f);
        return Arbitraries.frequencyOf(
                        Tuple.of(1, extreme), Tuple.of(7, Arbitraries.floats().between(0.01f, 3)))
                .list()
                .ofSize(21);
    }

    @Property(seed = "7", tries = 400)
    void noNumbersAtAllMakeACharactersPositionInfinite(@ForAll("numbers") List<Float> n) {
        try (Yard yard = new Yard()) {
            Transform pose = at(n.get(0), n.get(1), n.get(2));
            pose.rotation.set(n.get(3), n.get(4), 0, n.get(5));
            pose.scale.set(n.get(6), n.get(7), n.get(8));
            RigidBody body = new RigidBody(new Box(n.get(9), n.get(10), n.get(11)));
            body.shapes.add(new Shape(new Capsule(n.get(12), n.get(13))));
            yard.spawn(pose, body);
            yard.tick();

            CharacterBody character =
                    Physics.of(yard.world).character(yard.spawn(), new Capsule(n.get(14), n.get(15)), "Hero.shape");
            character.place(new Vector3f(n.get(16), n.get(17), 0));
            character.escape();
            character.walk(new Vector3f(n.get(18), 0, n.get(19)));
            character.fly(new Vector3f(0, -n.get(20), 0));

            assertThat(character.feet().isFinite()).isTrue();
        }
    }
}
