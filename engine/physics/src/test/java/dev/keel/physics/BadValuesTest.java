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
import java.util.function.Consumer;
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

    static Stream<Arguments> badSettings() {
        Vector3f nan = new Vector3f(Float.NaN);
        return Stream.of(
                setting("RigidBody.mass", body -> body.mass = 0),
                setting("RigidBody.mass", body -> body.mass = Float.NaN),
                setting("RigidBody.friction", body -> body.friction = -1),
                setting("RigidBody.bounce", body -> body.bounce = Float.NaN),
                setting("RigidBody.linearDamping", body -> body.linearDamping = Float.POSITIVE_INFINITY),
                setting("RigidBody.angularDamping", body -> body.angularDamping = -1),
                setting("RigidBody.gravityScale", body -> body.gravityScale = Float.NaN),
                setting("RigidBody.velocity", body -> body.velocity.set(nan)),
                setting("RigidBody.angularVelocity", body -> body.angularVelocity.x = Float.MAX_VALUE),
                setting("RigidBody", body -> body.addForce(nan)),
                setting("RigidBody", body -> body.addAngularImpulse(nan)),
                setting("RigidBody.shapes[1].geometry", body -> body.shapes.add(new Shape(new TriangleMesh()))),
                setting("RigidBody.shapes[1].geometry.points", body -> body.shapes.add(new Shape(new ConvexHull()))),
                setting(
                        "RigidBody.shapes[1].geometry.points",
                        body -> body.shapes.add(new Shape(new ConvexHull(List.of(nan))))),
                setting(
                        "RigidBody.shapes[1].geometry",
                        body -> body.shapes.add(new Shape(new ConvexHull(List.of(new Vector3f(), new Vector3f(1)))))));
    }

    private static Arguments setting(String path, Consumer<RigidBody> spoil) {
        return arguments(path, spoil);
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("badSettings")
    void aBadSettingIsReportedOnceAndTheStackStands(String path, Consumer<RigidBody> spoil) {
        try (Yard yard = new Yard()) {
            Entity lower = yard.crate(0, 0.5f, 0);
            yard.floor();
            Entity upper = yard.crate(0, 1.5f, 0);
            for (int tick = 0; tick < 30; tick++) {
                yard.edit(lower, tick == 1 ? spoil : body -> {});
                yard.tick();
            }

            assertThat(yard.problems).extracting(Problem::path).containsExactly("Crate/" + path);
            assertThat(yard.position(upper).distance(0, 1.5f, 0)).isLessThan(0.03f);
        }
    }

    @Test
    void tooManyContactsAreReported() {
        try (Yard yard = new Yard()) {
            for (int i = 0; i < 400; i++) {
                yard.spawn(at(i * 0.001f, 0, 0), new RigidBody(BodyType.DYNAMIC, new Sphere(1)));
            }
            yard.tick();

            assertThat(yard.problems).singleElement().asString().contains("more than 65536 pairs of shapes touch");
        }
    }

    @Test
    void aBodyPastTheLastCombinationOfLayersIsReported() {
        try (Yard yard = new Yard()) {
            for (int i = 1; i <= 257; i++) {
                RigidBody body = new RigidBody(new Box());
                body.layers = i;
                yard.spawn(at(2 * i, 0, 0), body);
            }
            yard.tick();

            assertThat(yard.problems).singleElement().asString().contains("at most 256 combinations");
            assertThat(yard.topAt(512, 0)).isCloseTo(0.5f, within(0.002f));
        }
    }

    @Test
    void whatFallsOutOfRangeIsReportedAndComesBackWhenMoved() {
        try (Yard yard = new Yard()) {
            Entity crate = yard.crate(0, -99_999, 0, body -> body.velocity.y = -100);
            yard.run(0.1f);
            assertThat(yard.problems).singleElement().asString().contains("left the range of physics");

            yard.world.set(crate, at(0, 0, 0));
            yard.tick();
            assertThat(yard.position(crate).y).isNegative().isGreaterThan(-2);
        }
    }

    @Property(seed = "11", tries = 300)
    void noNumbersInOneBodySpreadNaNToItsNeighbour(@ForAll("numbers") List<Float> n) {
        try (Yard yard = new Yard()) {
            yard.floor();
            Entity neighbour = yard.crate(0, 0.5f, 0);
            Entity odd = yard.crate(0.1f, 1, 0, body -> {
                body.type = n.hashCode() % 4 == 0 ? BodyType.KINEMATIC : BodyType.DYNAMIC;
                body.shapes.set(0, new Shape(new Box(n.get(0), n.get(1), n.get(2))));
                body.shapes.add(new Shape(new Capsule(n.get(3), n.get(4))));
                body.shapes.get(1).localTransform.position.x = n.get(5);
                body.mass = n.get(6);
                body.friction = n.get(7);
                body.gravityScale = n.get(8);
                body.velocity.set(n.get(9), n.get(10), 0);
                body.angularVelocity.set(n.get(11), 0, n.get(12));
                body.continuous = n.get(13) > 1;
                body.addImpulseAt(new Vector3f(n.get(14), n.get(15), 0), new Vector3f(n.get(16), 0, n.get(17)));
                body.addTorque(new Vector3f(n.get(18)));
            });
            yard.world.modify(odd, Transform.class, pose -> pose.scale.set(n.get(19), n.get(20), 1));
            yard.run(0.1f);

            assertThat(yard.position(neighbour).isFinite()).isTrue();
            assertThat(yard.body(neighbour).velocity.isFinite()).isTrue();
            assertThat(yard.position(odd).isFinite()).isTrue();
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
