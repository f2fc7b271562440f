package dev.keel.physics;

import static dev.keel.scene.Transform.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Entity;
import dev.keel.ecs.EntityMethod;
import dev.keel.ecs.World;
import dev.keel.reflect.Component;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Values;
import dev.keel.scene.Transform;
import dev.keel.scene.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class ResumeTest {
    /** Counts contacts, through a listener that snapshots keep. */
    @Component
    static final class Tally {
        int begun;
        int ended;
        float speeds;

        @Expose
        void begin(Contact contact) {
            begun++;
            speeds += contact.speed();
        }

        @Expose
        void end(Contact contact) {
            ended++;
        }
    }

    private static void build(Yard yard) {
        yard.world.setSingleton(new GroundPlane());
        Entity paddle = yard.spawn(at(0, 0.3f, 0), new RigidBody(BodyType.KINEMATIC, new Box(2, 0.3f, 0.1f)));
        yard.edit(paddle, body -> body.angularVelocity.y = 1);
        RigidBody zone = new RigidBody(new Box(1, 2, 1));
        zone.trigger = true;
        count(yard, yard.spawn(at(1, 2, 0), zone));
        yard.crate(20, 0.5f, 0);
    }

    private static void count(Yard yard, Entity entity) {
        yard.world.set(entity, new Tally());
        yard.body(entity).contact.connect(new EntityMethod(yard.world, entity, Tally.class, "begin"));
        yard.body(entity).contactEnded.connect(new EntityMethod(yard.world, entity, Tally.class, "end"));
    }

    /** Edits come after the tick, so that a snapshot holds some that physics has yet to see. */
    private static List<String> play(Yard yard, int ticks) {
        World world = yard.world;
        RandomGenerator random = world.random();
        List<String> trace = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            yard.tick();
            List<Entity> bodies = world.query().with(RigidBody.class).entities();
            for (Entity entity : bodies) {
                trace.add(Values.toString(world.read(entity, Transform.class))
                        + yard.body(entity).sleeping
                        + (world.has(entity, Tally.class) ? Values.toString(world.read(entity, Tally.class)) : ""));
            }
            Entity chosen = bodies.get(random.nextInt(bodies.size()));
            int deed = yard.body(chosen).type == BodyType.DYNAMIC ? random.nextInt(12) : 0;
            if (deed < 3) {
                Entity crate = yard.crate(random.nextFloat(-1, 1), random.nextFloat(1, 4), random.nextFloat(-1, 1));
                yard.edit(
                        crate,
                        body -> body.shapes.get(0).geometry = deed == 1 ? new Sphere(0.3f) : new Box(0.3f, 0.2f, 0.4f));
                count(yard, crate);
            } else if (deed == 3) {
                world.destroy(chosen);
            } else if (deed == 4) {
                yard.edit(chosen, body -> body.addImpulse(new Vector3f(0, 3, 0)));
            } else if (deed == 5) {
                yard.edit(chosen, body -> body.friction = random.nextFloat());
            } else if (deed == 6) {
                world.modify(chosen, Transform.class, pose -> pose.position.y += 1);
            } else if (deed == 7) {
                yard.edit(chosen, body -> body.velocity.x += 1);
            }
        }
        return trace;
    }

    @Test
    void aTumblingPileGoesOnBitForBitFromAnyTick() {
        try (Yard original = new Yard();
                Yard resumed = new Yard();
                Yard neverSaved = new Yard()) {
            build(original);
            build(neverSaved);
            for (int round = 0; round < 8; round++) {
                Snapshot snapshot = Snapshot.of(original.world);
                List<String> expected = play(neverSaved, 25);
                assertThat(play(original, 25)).isEqualTo(expected);

                snapshot.restore(resumed.world);
                assertThat(play(resumed, 25)).isEqualTo(expected);
            }
            assertThat(resumed.world.query().with(Tally.class).entities())
                    .anyMatch(entity -> resumed.world.read(entity, Tally.class).ended > 3);
            assertThat(resumed.problems).isEmpty();
        }
    }

    @Test
    void aSnapshotFromBeforeTheFirstTickAndOneRestoredBeforeTheModuleGoOnAlike() {
        try (Yard yard = new Yard();
                World bare = new World()) {
            build(yard);
            Snapshot start = Snapshot.of(yard.world);
            List<String> expected = play(yard, 40);
            Snapshot later = Snapshot.of(yard.world);
            Entity crate = yard.world.query().with(Tally.class).entities().get(3);
            yard.tick();
            Vector3f next = yard.position(crate);

            start.restore(yard.world);
            assertThat(play(yard, 40)).isEqualTo(expected);

            later.restore(bare);
            bare.install(new PhysicsModule());
            bare.step(1 / 60f);
            assertThat(bare.read(bare.query().with(Tally.class).entities().get(3), Transform.class).position)
                    .isEqualTo(next);
        }
    }

    @Test
    void aGameSavedByAnotherBuildOfJoltGoesOnFromItsPosesAndVelocities() {
        try (Yard yard = new Yard()) {
            Entity crate = yard.crate(0, 0, 0, body -> body.linearDamping = 0);
            yard.run(0.5f);
            yard.world.install(new EngineModule() {
                @Override
                public void start(World world) {}

                @Override
                public void saving(World world) {
                    world.singleton(PhysicsState.class).build = "another";
                    world.singleton(PhysicsState.class).solver = new byte[] {-1, -1, -1};
                }
            });
            Snapshot.of(yard.world).restore(yard.world);
            yard.run(0.5f);

            assertThat(yard.body(crate).velocity.y).isCloseTo(-9.81f, within(0.01f));
        }
    }

    @Test
    void aSolverStateThatJoltRefusesMidwayMovesNoBody() {
        try (Yard yard = new Yard();
                Yard other = new Yard()) {
            other.crate(50, 0, 0);
            other.crate(60, 0, 0);
            other.tick();
            Entity crate = yard.crate(0, 0, 0);
            yard.tick();
            yard.world.install(new EngineModule() {
                @Override
                public void start(World world) {}

                @Override
                public void saving(World world) {
                    world.singleton(PhysicsState.class).solver =
                            other.world.singleton(Simulation.class).jolt.state();
                }
            });
            Snapshot.of(yard.world).restore(yard.world);
            yard.tick();

            assertThat(yard.position(crate).x).isZero();
        }
    }
}
