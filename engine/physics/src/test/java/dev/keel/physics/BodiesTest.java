package dev.keel.physics;

import static dev.keel.scene.Transform.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.scene.Transform;
import dev.keel.scene.WorldTransform;
import dev.keel.scene.WorldTransforms;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BodiesTest {
    private static final Offset<Float> CLOSE = within(0.002f);

    private final Yard yard = new Yard();

    @AfterEach
    void close() {
        yard.close();
    }

    @Test
    void eachGeometryIsSolidAtItsSize() {
        yard.spawn(at(0, 1, 0), new RigidBody(new Box(1, 2, 1)));
        yard.spawn(at(5, 1, 0), new RigidBody(new Sphere(1.5f)));
        yard.spawn(at(10, 1, 0), new RigidBody(new Capsule(0.5f, 2)));
        yard.spawn(at(15, 1, 0), new RigidBody(new Capsule(0.5f, 0)));
        yard.spawn(at(20, 1, 0), new RigidBody(new Box(1, 1e-7f, 1)));
        yard.tick();

        assertThat(new float[] {
                    yard.topAt(0, 0), yard.topAt(5, 0), yard.topAt(10, 0), yard.topAt(15, 0), yard.topAt(20, 0)
                })
                .containsExactly(new float[] {3, 2.5f, 3.5f, 1.5f, 1}, CLOSE);
        assertThat(yard.topAt(1.1f, 0)).isNaN();
        assertThat(yard.problems).isEmpty();
    }

    @Test
    void aDisabledBodyIsNotSolidAndComesBackWhereItWasMovedTo() {
        Entity crate = yard.spawn(at(0, 1, 0), new RigidBody(new Box(1, 1, 1)));
        yard.tick();

        yard.world.setEnabled(crate, false);
        yard.tick();
        assertThat(yard.topAt(0, 0)).isNaN();

        yard.world.set(crate, at(0, 3, 0));
        yard.tick();
        yard.world.setEnabled(crate, true);
        yard.tick();
        assertThat(yard.topAt(0, 0)).isCloseTo(4, CLOSE);
    }

    @Test
    void aCapsuleIsScaledAlongItsOwnAxis() {
        Transform pose = at(0, 0, 0);
        pose.scale.set(1, 3, 2);
        yard.spawn(pose, new RigidBody(new Capsule(1, 1)));
        yard.tick();

        assertThat(yard.topAt(0, 0)).isCloseTo(3 + 1.5f, CLOSE);
    }

    @Test
    void aShapesOffsetTakesTheObjectsScaleButNotItsOwn() {
        RigidBody body = new RigidBody(new Box());
        body.shapes.add(new Shape(new Box()));
        body.shapes.add(new Shape());
        body.shapes.get(1).localTransform.position.set(3, 0, 0);
        body.shapes.get(1).localTransform.scale.set(0.5f, 4, 1);
        Transform mirrored = at(0, 0, 0);
        mirrored.scale.set(-2, 0.5f, 1);
        yard.spawn(mirrored, body);
        yard.tick();

        assertThat(yard.topAt(0.9f, 0)).isCloseTo(0.25f, CLOSE);
        assertThat(yard.topAt(-6.4f, 0)).isCloseTo(1, CLOSE);
        assertThat(yard.topAt(-6.6f, 0)).isNaN();
        assertThat(yard.topAt(6, 0)).isNaN();
    }

    @Test
    void aRotationNeedNotHaveUnitLength() {
        Transform onEnd = at(0, 0, 0);
        onEnd.rotation.set(0, 0, 0.72f, 0.72f);
        yard.spawn(onEnd, new RigidBody(new Box(5, 1, 1)));
        yard.tick();

        assertThat(yard.topAt(0.9f, 0)).isCloseTo(5, CLOSE);
    }

    @Test
    void aBodyFollowsItsParent() {
        Entity parent = yard.spawn(at(0, 1, 0));
        yard.world.setParent(yard.spawn(at(2, 1, 0), new RigidBody(new Box())), parent);
        yard.tick();
        assertThat(yard.topAt(2, 0)).isCloseTo(2.5f, CLOSE);

        yard.world.modify(parent, Transform.class, t -> t.scale.set(2));
        yard.tick();
        assertThat(yard.topAt(4, 0)).isCloseTo(4, CLOSE);

        Entity grandparent = yard.spawn(at(0, 5, 0));
        yard.world.setParent(parent, grandparent);
        yard.tick();
        assertThat(yard.topAt(4, 0)).isCloseTo(9, CLOSE);

        yard.world.destroy(grandparent);
        yard.tick();
        assertThat(yard.topAt(4, 0)).isNaN();
    }

    @Test
    void aBodyGivenToAnOlderObjectIsWhereThatIs() {
        Entity parent = yard.spawn(at(3, 0, 0));
        Entity child = yard.spawn(at(0, 4, 0));
        yard.world.setParent(child, parent);
        yard.tick();
        yard.world.set(child, new RigidBody(new Box()));
        yard.tick();
        assertThat(yard.topAt(3, 0)).isCloseTo(4.5f, CLOSE);

        yard.world.remove(child, Transform.class);
        yard.tick();
        assertThat(yard.topAt(3, 0)).isCloseTo(0.5f, CLOSE);

        yard.world.setParent(child, null);
        yard.tick();
        assertThat(yard.topAt(0, 0)).isCloseTo(0.5f, CLOSE);
    }

    @Test
    void aBodyWithNoTransformIsAtTheOrigin() {
        yard.spawn(new RigidBody(new Box()));
        yard.tick();

        assertThat(yard.topAt(0, 0)).isCloseTo(0.5f, CLOSE);
    }

    @Test
    void aBodyFollowsEditsRemovalAndDestruction() {
        Entity crate = yard.spawn(at(0, 0, 0), new RigidBody(new Box()));
        yard.tick();

        yard.world.forEach((Transform t) -> t.position.y += 2);
        yard.tick();
        assertThat(yard.topAt(0, 0)).isCloseTo(2.5f, CLOSE);

        yard.world.forEach((RigidBody body) -> ((Box) body.shapes.get(0).geometry).halfExtents.y = 3);
        yard.tick();
        assertThat(yard.topAt(0, 0)).isCloseTo(5, CLOSE);

        yard.world.remove(crate, RigidBody.class);
        yard.tick();
        assertThat(yard.topAt(0, 0)).isNaN();

        yard.world.set(crate, new RigidBody(new Sphere(1)));
        yard.tick();
        assertThat(yard.topAt(0, 0)).isCloseTo(3, CLOSE);

        yard.world.destroy(crate);
        yard.spawn(at(9, 0, 0), new RigidBody(new Box()));
        yard.tick();
        assertThat(yard.topAt(0, 0)).isNaN();
        assertThat(yard.topAt(9, 0)).isCloseTo(0.5f, CLOSE);
    }

    @Test
    void aGroundPlaneIsAnEndlessFloorThatFollowsEdits() {
        GroundPlane ground = new GroundPlane();
        yard.world.setSingleton(ground);
        yard.tick();
        assertThat(yard.topAt(90_000, -90_000)).isCloseTo(0, CLOSE);

        ground.height = -2;
        yard.tick();
        assertThat(yard.topAt(0, 0)).isCloseTo(-2, CLOSE);
    }

    @Test
    void bodiesPastTheLimitAreReportedOnceAndBecomeSolidWhenThereIsRoom() {
        Entity first = yard.spawn(at(0, 0, -5), new RigidBody(new Box()));
        for (int i = 1; i < Physics.MAX_BODIES; i++) {
            yard.world.spawn(at(2 * (i % 256), 0, 2 * (i >> 8)), new RigidBody(new Box()));
        }
        yard.tick();
        yard.spawn(at(-5, 0, 0), new RigidBody(new Box()));
        yard.spawn(at(-10, 0, 0), new RigidBody(new Box()));
        yard.tick();
        assertThat(yard.topAt(2, 0)).isCloseTo(0.5f, CLOSE);
        assertThat(yard.topAt(-5, 0)).isNaN();

        yard.world.destroy(first);
        yard.world.forEach((Transform t) -> t.scale.y = 2);
        yard.tick();
        assertThat(yard.topAt(-5, 0)).isCloseTo(1, CLOSE);
        assertThat(yard.topAt(510, 510)).isCloseTo(1, CLOSE);
        assertThat(yard.problems).singleElement().asString().contains("at most 65536 bodies");
    }

    @Test
    void worldPosesAreNotKeptUpUntilABodyHasAParent() {
        Entity crate = yard.spawn(at(0, 1, 0), new RigidBody(new Box(1, 1, 1)));
        Entity lift = yard.spawn(at(0, 3, 0));
        yard.tick();
        yard.world.set(crate, at(0, 2, 0));
        yard.tick();
        assertThat(yard.topAt(0, 0)).isCloseTo(3, CLOSE);
        assertThat(yard.world.findSingleton(WorldTransforms.class)).isEmpty();

        yard.world.setParent(crate, lift);
        yard.tick();
        assertThat(yard.topAt(0, 0)).isCloseTo(6, CLOSE);
        yard.world.set(lift, at(0, 5, 0));
        yard.tick();
        assertThat(yard.topAt(0, 0)).isCloseTo(8, CLOSE);
    }

    @Test
    void aFallingBodysWorldTransformIsFilledIn() {
        Entity crate = yard.crate(0, 9, 0);
        yard.tick();
        yard.world.set(crate, new WorldTransform());
        yard.run(0.1f);
        assertThat(yard.world.read(crate, WorldTransform.class).position).isEqualTo(yard.position(crate));
    }

    @Test
    void aFaultThatCodeGivesToManyBodiesIsToldOfTen() {
        for (int i = 1; i <= 50; i++) {
            yard.spawn(at(0, 0, 0), new RigidBody(new Sphere(-i)));
        }
        yard.tick();
        assertThat(yard.problems).hasSize(10);
    }
}
