package dev.keel.physics;

import static dev.keel.scene.Transform.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.Phase;
import dev.keel.reflect.Signal;
import dev.keel.scene.Transform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContactsTest {
    /** The least that a controller is. */
    static final class Pacer extends Behaviour implements Walker {
        final Signal<Contact> contact = new Signal<>();
        final Signal<Contact> contactEnded = new Signal<>();

        @Override
        public Capsule capsule() {
            return new Capsule();
        }

        @Override
        public int layers() {
            return 1;
        }

        @Override
        public int collidesWith() {
            return -1;
        }

        @Override
        public Signal<Contact> contact() {
            return contact;
        }

        @Override
        public Signal<Contact> contactEnded() {
            return contactEnded;
        }
    }

    private final Yard yard = new Yard();
    private final List<Contact> begun = new ArrayList<>();
    private final List<Contact> ended = new ArrayList<>();

    @AfterEach
    void close() {
        yard.close();
    }

    private Entity listen(Entity entity) {
        yard.body(entity).contact.connect(begun::add);
        yard.body(entity).contactEnded.connect(ended::add);
        return entity;
    }

    private Entity trigger(float x, float y, Geometry geometry) {
        RigidBody body = new RigidBody(geometry);
        body.trigger = true;
        return yard.spawn(at(x, y, 0), body);
    }

    @Test
    void bothSidesHearOfALandingOnceAndSleepDoesNotEndIt() {
        Entity floor = listen(yard.floor());
        Entity crate = listen(yard.crate(2, 5.5f, 0, body -> body.linearDamping = 0));
        yard.run(3);

        assertThat(begun).extracting(Contact::self).containsExactly(floor, crate);
        assertThat(begun).extracting(Contact::other).containsExactly(crate, floor);
        Contact landing = begun.get(1);
        assertThat(landing.normal().distance(0, 1, 0)).isLessThan(1e-3f);
        assertThat(landing.point().y).isCloseTo(0, within(0.01f));
        assertThat(landing.speed()).isCloseTo(9.9f, within(0.2f));
        assertThat(landing.trigger()).isFalse();
        assertThat(yard.body(crate).sleeping).isTrue();
        assertThat(ended).isEmpty();

        yard.world.destroy(crate);
        yard.tick();
        assertThat(ended).singleElement().extracting(Contact::other).isEqualTo(crate);
    }

    @ParameterizedTest
    @ValueSource(floats = {1 / 144f, 1 / 60f, 0.25f})
    void everyBounceIsHeard(float dt) {
        yard.world.setSingleton(new GroundPlane());
        listen(yard.crate(0, 1.75f, 0, body -> {
            body.shapes.get(0).geometry = new Sphere();
            body.bounce = 1;
            body.linearDamping = 0;
        }));
        // It lands after half a second, and then about once a second.
        for (int tick = 0; tick * dt < 5; tick++) {
            yard.world.step(dt);
        }

        assertThat(begun).hasSize(5).allMatch(contact -> contact.other() == null && contact.speed() > 4);
        assertThat(ended).hasSize(5);
    }

    @Test
    void aTriggerTellsOfEntryAndExitAndStopsNothing() {
        yard.spawn(at(0, 0, 0), new RigidBody(new Box(0.1f, 0.1f, 0.1f)));
        listen(trigger(0, 0, new Box(5, 1, 5)));
        Entity crate = yard.crate(3, 3, 0);
        yard.crate(-3, 3, 0, body -> body.collidesWith = 2);
        yard.run(0.7f);
        assertThat(begun).singleElement().matches(contact -> crate.equals(contact.other()) && contact.trigger());
        assertThat(ended).isEmpty();

        yard.run(0.5f);
        assertThat(ended).isEqualTo(begun);
        assertThat(yard.position(crate).y).isLessThan(-3);
    }

    @Test
    void aBulletEntersAndLeavesAThinTriggerWithinOneTick() {
        listen(trigger(10, 0, new Box(0.01f, 5, 5)));
        yard.crate(0, 0, 0, body -> {
            body.continuous = true;
            body.velocity.x = 400;
        });
        yard.run(0.2f);

        assertThat(begun).hasSize(1).isEqualTo(ended);
    }

    @Test
    void aWalkerCollectsWhatItRunsThroughButNotWhatItIsTeleportedPast() {
        List<Entity> coins = new ArrayList<>();
        for (int i = 1; i <= 20; i++) {
            Entity coin = trigger(5 * i, 1, new Sphere(0.1f));
            yard.body(coin).contact.connect(contact -> yard.world.destroy(contact.self()));
            coins.add(coin);
        }
        Pacer pacer = new Pacer();
        pacer.contact.connect(begun::add);
        pacer.contactEnded.connect(ended::add);
        Entity hero = yard.spawn(at(0, 0, 0), pacer);
        yard.world.addSystem(
                "run", Phase.PHYSICS, (world, dt) -> world.modify(hero, Transform.class, t -> t.position.x += 3));
        yard.run(10 / 60f);
        yard.world.set(hero, at(500, 0, 0));
        yard.run(0.1f);

        assertThat(begun).extracting(Contact::other).isEqualTo(coins.subList(0, 6));
        assertThat(ended).containsExactlyInAnyOrderElementsOf(begun);
        assertThat(coins).filteredOn(yard.world::isAlive).isEqualTo(coins.subList(6, 20));
        assertThat(yard.problems).isEmpty();
    }

    @Test
    void aWalkerStopsBodiesAndIsFoundByQueries() {
        Entity hero = yard.spawn(at(0, 0, 0), new Pacer());
        Entity crate = listen(yard.crate(-3, 1, 0, body -> {
            body.gravityScale = 0;
            body.velocity.x = 5;
        }));
        yard.run(1);

        assertThat(begun).singleElement().extracting(Contact::other).isEqualTo(hero);
        assertThat(yard.position(crate).x).isLessThan(-0.7f);
        assertThat(yard.topAt(0, 0)).isCloseTo(2, within(0.001f));

        yard.world.remove(hero, Pacer.class);
        yard.tick();
        assertThat(yard.topAt(0, 0)).isNaN();
    }

    @Test
    void aWalkerWithADynamicBodyIsWarnedOfOnce() {
        Entity hero = yard.spawn(at(0, 0, 0), new Pacer(), new RigidBody(BodyType.KINEMATIC, new Capsule()));
        yard.tick();
        assertThat(yard.problems).isEmpty();

        yard.edit(hero, body -> body.type = BodyType.DYNAMIC);
        yard.run(0.1f);
        assertThat(yard.problems).singleElement().asString().contains("RigidBody.type", "fights the character");
        yard.problems.clear();
    }

    @Test
    void aTriangleMeshMeetsNeitherAnotherNorTheGroundPlane() {
        TriangleMesh sail = new TriangleMesh(
                List.of(new Vector3f(-1, -1, 0), new Vector3f(1, -1, 0), new Vector3f(0, 1, 0)), 0, 1, 2);
        yard.world.setSingleton(new GroundPlane());
        Transform across = new Transform();
        across.rotation.rotateY(1);
        yard.spawn(across, new RigidBody(sail));
        Entity ball = yard.spawn(at(0, 0, 0.3f), new RigidBody(new Sphere()));
        listen(yard.spawn(new Transform(), new RigidBody(BodyType.KINEMATIC, sail)));
        yard.tick();

        assertThat(begun).singleElement().extracting(Contact::other).isEqualTo(ball);
    }

    @Test
    void anEditKeepsAContactAndDisablingEndsItOnBothSides() {
        listen(yard.floor());
        Entity crate = listen(yard.crate(0, 0.5f, 0));
        yard.tick();
        yard.edit(crate, body -> body.mass = 9);
        yard.run(0.1f);
        assertThat(begun).hasSize(2);
        assertThat(ended).isEmpty();

        yard.world.setEnabled(crate, false);
        yard.tick();
        assertThat(ended).containsExactlyInAnyOrderElementsOf(begun);
    }

    @Test
    void aListenerThatThrowsIsReportedAndTheRestHear() {
        yard.body(yard.floor()).contact.connect(contact -> {
            throw new IllegalStateException("oops");
        });
        listen(yard.crate(0, 0.5f, 0));
        yard.tick();

        assertThat(begun).hasSize(1);
        assertThat(yard.problems).singleElement().asString().contains("Crate/RigidBody.contact", "oops");
    }
}
