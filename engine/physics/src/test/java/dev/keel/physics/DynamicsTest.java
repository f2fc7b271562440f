package dev.keel.physics;

import static dev.keel.scene.Transform.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import dev.keel.scene.Up;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.assertj.core.data.Offset;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DynamicsTest {
    private static final Offset<Float> CLOSE = within(0.01f);

    private final Yard yard = new Yard();

    @AfterEach
    void nothingWasReported() {
        yard.close();
        assertThat(yard.problems).isEmpty();
    }

    private void weightless() {
        Stage.of(yard.world).gravity.zero();
    }

    private Entity undamped(float x, Consumer<RigidBody> setup) {
        return yard.crate(x, 0, 0, setup.andThen(body -> body.linearDamping = body.angularDamping = 0));
    }

    @ParameterizedTest
    @EnumSource(Up.class)
    void aBodyFallsToTheGroundAndSleepsThere(Up up) {
        Stage stage = Stage.of(yard.world);
        stage.up = up;
        up.up().mul(-9.81f, stage.gravity);
        yard.world.setSingleton(new GroundPlane());
        Vector3f start = up.up().mul(10, new Vector3f());
        Entity crate = yard.crate(start.x, start.y, start.z, body -> body.linearDamping = 0);

        yard.run(1);
        assertThat(yard.body(crate).velocity.dot(up.up())).isCloseTo(-9.81f, CLOSE);
        assertThat(yard.position(crate).dot(up.up())).isCloseTo(10 - 9.81f / 2, within(0.1f));

        yard.run(3);
        assertThat(yard.position(crate).dot(up.up())).isCloseTo(0.5f, CLOSE);
        assertThat(yard.body(crate).sleeping).isTrue();
        assertThat(yard.body(crate).velocity.length()).isZero();
    }

    @Test
    void everyKindOfDynamicShapeRestsOnAMeshAtItsScaledSize() {
        Transform wide = at(0, 0, 0);
        wide.scale.set(50, 1, -50);
        List<Vector3f> square =
                List.of(new Vector3f(-1, 0, -1), new Vector3f(-1, 0, 1), new Vector3f(1, 0, 1), new Vector3f(1, 0, -1));
        yard.spawn(wide, new RigidBody(new TriangleMesh(square, 0, 1, 2, 0, 2, 3)));
        List<Vector3f> pyramid = new ArrayList<>(square);
        pyramid.add(new Vector3f(0, 1, 0));
        RigidBody table = new RigidBody(BodyType.DYNAMIC, new Box(1, 0.1f, 1));
        for (Vector3f corner : square) {
            Shape leg = new Shape(new Sphere(0.2f));
            leg.localTransform.position.set(corner).y = -0.5f;
            table.shapes.add(leg);
        }
        List<Entity> dropped = new ArrayList<>();
        for (RigidBody body : List.of(
                new RigidBody(BodyType.DYNAMIC, new Box()),
                new RigidBody(BodyType.DYNAMIC, new Sphere(0.25f)),
                new RigidBody(BodyType.DYNAMIC, new Capsule(0.25f, 0)),
                new RigidBody(BodyType.DYNAMIC, new ConvexHull(pyramid)),
                table)) {
            Transform pose = at(8 * dropped.size(), 2, 3);
            pose.scale.set(2);
            dropped.add(yard.spawn(pose, body));
        }
        yard.run(3);

        assertThat(dropped.stream()
                        .mapToDouble(entity -> yard.position(entity).y)
                        .toArray())
                .containsExactly(new double[] {1, 0.5, 0.5, 0, 1.4}, within(0.01));
        assertThat(yard.world.read(dropped.get(0), Transform.class).scale).isEqualTo(new Vector3f(2));
    }

    @Test
    void forcesAndImpulsesFollowNewton() {
        weightless();
        Entity struck = undamped(0, body -> body.mass = 4);
        Entity pushed = undamped(10, body -> body.mass = 2);
        Entity spun = undamped(20, body -> body.mass = 6);
        Entity clipped = undamped(30, body -> body.mass = 6);
        yard.edit(struck, body -> body.addImpulse(new Vector3f(0, 8, 0)));
        yard.edit(clipped, body -> body.addImpulseAt(new Vector3f(0, 6, 0), new Vector3f(30.5f, 0, 0)));
        for (int tick = 0; tick < 60; tick++) {
            yard.edit(pushed, body -> body.addForce(new Vector3f(0, 0, 6)));
            yard.edit(spun, body -> body.addTorque(new Vector3f(0, 2, 0)));
            yard.tick();
        }
        yard.run(0.5f);

        assertThat(yard.body(struck).velocity.y).isCloseTo(2, CLOSE);
        assertThat(yard.body(pushed).velocity.z).isCloseTo(3, CLOSE);
        // A cube's moment of inertia is a sixth of its mass.
        assertThat(yard.body(spun).angularVelocity.y).isCloseTo(2, CLOSE);
        assertThat(yard.body(clipped).velocity.y).isCloseTo(1, CLOSE);
        assertThat(yard.body(clipped).angularVelocity.z).isCloseTo(3, CLOSE);
    }

    @Test
    void frictionStopsASlideWhereCoulombSays() {
        yard.floor();
        Entity rough = yard.crate(0, 0.5f, 0, body -> body.linearDamping = 0);
        Entity icy = yard.crate(0, 0.5f, 5, body -> body.linearDamping = body.friction = 0);
        yard.world.forEach((RigidBody body) -> body.velocity.x = 5);
        yard.run(2);

        assertThat(yard.position(rough).x).isCloseTo(25 / (2 * 0.5f * 9.81f), within(0.1f));
        assertThat(yard.position(icy).x).isCloseTo(10, CLOSE);
    }

    @Test
    void bounceGivesBackItsShareOfTheSpeed() {
        weightless();
        yard.floor();
        Entity ball = yard.crate(0, 2, 0, body -> {
            body.shapes.get(0).geometry = new Sphere();
            body.linearDamping = 0;
            body.bounce = 0.75f;
            body.velocity.y = -4;
        });
        yard.run(1);

        assertThat(yard.body(ball).velocity.y).isCloseTo(3, CLOSE);
    }

    @Test
    void bodiesMeetOnlyIfEachNamesALayerOfTheOther() {
        yard.edit(yard.floor(), body -> body.collidesWith = 0b011);
        Entity named = yard.crate(0, 1, 0, body -> body.layers = 0b110);
        Entity unnamed = yard.crate(3, 1, 0, body -> body.layers = 0b100);
        Entity unwilling = yard.crate(6, 1, 0, body -> body.collidesWith = 0b10);
        yard.run(1.5f);

        assertThat(yard.position(named).y).isCloseTo(0.5f, CLOSE);
        assertThat(yard.position(unnamed).y).isLessThan(-5);
        assertThat(yard.position(unwilling).y).isLessThan(-5);
    }

    @Test
    void lockedAxesDoNotMove() {
        Entity bead = yard.crate(0, 0, 0, body -> body.locks.y = body.locks.rotationX = body.locks.rotationY = true);
        Entity pinned = yard.crate(9, 0, 0, body -> {
            body.locks.x = body.locks.y = body.locks.z = true;
            body.locks.rotationX = body.locks.rotationY = body.locks.rotationZ = true;
        });
        yard.world.forEach((RigidBody body) -> {
            body.velocity.set(0, 1, 1);
            body.addAngularImpulse(new Vector3f(0.1f));
        });
        yard.run(1);

        Transform pose = yard.world.read(bead, Transform.class);
        assertThat(new float[] {pose.position.y, pose.rotation.x, pose.rotation.y})
                .containsExactly(new float[3], within(1e-6f));
        assertThat(new float[] {pose.position.z, pose.rotation.z}).doesNotContain(0);
        assertThat(yard.position(pinned)).isEqualTo(new Vector3f(9, 0, 0));
    }

    @Test
    void aFlatWorldInPixelsCollidesWhateverTheDepth() {
        PhysicsSettings settings = new PhysicsSettings();
        settings.flat = true;
        settings.metresPerUnit = 0.01f;
        yard.world.setSingleton(settings);
        Stage.of(yard.world).gravity.set(0, 981, 0);
        yard.spawn(at(0, 300, 5000), new RigidBody(new Box(400, 10, 0)));
        Transform tilted = at(0, 0, -7);
        tilted.rotation.rotationZ(0.4f);
        Entity tile = yard.spawn(tilted, new RigidBody(BodyType.DYNAMIC, new Box(16, 16, 0)));
        yard.run(0.5f);
        assertThat(yard.body(tile).velocity.y).isCloseTo(485, within(5f));

        yard.run(3);
        Transform pose = yard.world.read(tile, Transform.class);
        assertThat(pose.position.y).isCloseTo(274, within(0.6f));
        assertThat(new float[] {pose.position.z, pose.rotation.x, pose.rotation.y})
                .containsExactly(new float[] {-7, 0, 0}, within(1e-6f));
        assertThat(yard.physics()
                        .raycast(new Vector3f(200, 0, 0), new Vector3f(0, 1, 0), 999)
                        .distance())
                .isCloseTo(290, CLOSE);
    }

    @Test
    void aContinuousBodyPassesThroughNoThinWall() {
        weightless();
        yard.spawn(at(10, 0, 0), new RigidBody(new Box(0.01f, 5, 5)));
        Entity bullet = yard.crate(0, 0, 0, body -> {
            body.shapes.get(0).geometry = new Sphere(0.02f);
            body.continuous = true;
            body.velocity.x = 400;
        });
        yard.run(0.2f);

        assertThat(yard.position(bullet).x).isCloseTo(9.97f, within(0.02f));
    }

    @Test
    void aLongTickIsDividedSoThatNothingFallsThrough() {
        yard.spawn(at(0, -0.1f, 0), new RigidBody(new Box(5, 0.1f, 5)));
        Entity crate = yard.crate(0, 3, 0);
        yard.world.step(3);

        assertThat(yard.position(crate).y).isCloseTo(0.5f, CLOSE);
    }

    @Test
    void aKinematicBodyCarriesWhatRestsOnItByVelocityOrByTransform() {
        Entity driven = yard.spawn(at(0, -0.5f, 0), new RigidBody(BodyType.KINEMATIC, new Box(3, 0.5f, 3)));
        Entity placed = yard.spawn(at(0, -0.5f, 10), new RigidBody(BodyType.KINEMATIC, new Box(3, 0.5f, 3)));
        List<Entity> loads = List.of(yard.crate(0, 0.5f, 0), yard.crate(0, 0.5f, 10));
        yard.run(1);

        yard.edit(driven, body -> body.velocity.set(1, 0.5f, 0));
        for (int tick = 0; tick < 120; tick++) {
            yard.world.modify(placed, Transform.class, pose -> pose.position.add(1 / 60f, 0.5f / 60, 0));
            yard.tick();
        }
        yard.edit(driven, body -> body.velocity.zero());
        yard.run(1);

        assertThat(yard.position(driven).distance(2, 0.5f, 0)).isLessThan(1e-3f);
        for (Entity load : loads) {
            assertThat(yard.position(load).x).isCloseTo(2, within(0.15f));
            assertThat(yard.position(load).y).isCloseTo(1.5f, CLOSE);
        }
    }

    @Test
    void aSleepingBodyWakesWhenItsSupportGoes() {
        List<Entity> posts = new ArrayList<>();
        List<Entity> loads = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            posts.add(yard.spawn(at(5 * i, -0.5f, 0), new RigidBody(new Box())));
            loads.add(yard.crate(5 * i, 0.5f, 0));
        }
        yard.run(1.5f);
        assertThat(loads).allMatch(load -> yard.body(load).sleeping);

        yard.world.destroy(posts.get(0));
        yard.world.setEnabled(posts.get(1), false);
        yard.world.set(posts.get(2), at(0, 0, 50));
        yard.edit(posts.get(3), body -> body.trigger = true);
        yard.run(1);

        assertThat(loads).allMatch(load -> yard.position(load).y < -3 && !yard.body(load).sleeping);
    }

    @Test
    void aBodyFollowsATeleportAChangeOfTypeAndAPause() {
        Entity crate = yard.crate(0, 0, 0, body -> body.linearDamping = 0);
        yard.run(1);
        yard.world.set(crate, at(7, 100, 0));
        yard.edit(crate, body -> body.friction = 0.9f);
        yard.tick();
        assertThat(yard.position(crate).distance(7, 100 - 9.81f * 61 / 3600, 0)).isLessThan(1e-3f);

        Vector3f held = yard.position(crate);
        yard.world.clock().setPaused(true);
        yard.run(0.1f);
        yard.world.clock().setPaused(false);
        yard.world.setEnabled(crate, false);
        yard.run(0.1f);
        yard.world.setEnabled(crate, true);
        yard.edit(crate, body -> body.type = BodyType.STATIC);
        yard.run(0.1f);
        assertThat(yard.position(crate)).isEqualTo(held);

        yard.edit(crate, body -> body.type = BodyType.DYNAMIC);
        yard.tick();
        assertThat(yard.body(crate).velocity.y).isCloseTo(-9.81f * 62 / 60, CLOSE);
    }

    @Test
    void aDynamicChildMovesInWorldSpaceAndSleeps() {
        yard.floor();
        Transform skewed = at(3, 4, 5);
        skewed.rotation.rotationXYZ(0.3f, 0.7f, 0.1f);
        skewed.scale.set(3);
        Entity child = yard.crate(0, 0, 0, body -> body.shapes.get(0).geometry = new Sphere(0.1f));
        yard.world.setParent(child, yard.spawn(skewed));
        yard.run(3);

        assertThat(yard.position(child).distance(3, 0.3f, 5)).isLessThan(0.01f);
        assertThat(yard.body(child).sleeping).isTrue();
    }
}
