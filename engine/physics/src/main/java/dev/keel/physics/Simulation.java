package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.physics.internal.JoltWorld;
import dev.keel.physics.internal.Limits;
import dev.keel.physics.internal.RefusedValue;
import dev.keel.scene.Stage;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3fc;

/** One Jolt simulation, kept in step with a world. A restore or a change of {@link PhysicsSettings} replaces it. */
final class Simulation {
    /** A longer tick is divided, since stacks sag and bodies sink in long steps. */
    private static final float LONGEST_STEP = 0.0201f;

    private static final int MAX_STEPS = 240;

    final JoltWorld jolt = new JoltWorld();
    final Bodies bodies;
    final Floor floor;
    final Map<Entity, CharacterBody> characters = new HashMap<>();
    private final World world;
    private final Placements placements;
    private final Edits edits;
    private final Walkers walkers;
    private final Movement movement;
    private final Contacts contacts;
    private final BitSet awake = new BitSet();
    private long caughtUpIn = -1;

    /** Whether it has caught up with the world at least once, or was resumed. */
    boolean hasBegun;

    /** Its strength, in units. */
    float gravity;

    float stepSeconds;

    Simulation(World world, Space space) {
        this.world = world;
        bodies = new Bodies(world, jolt, space);
        floor = new Floor(world, jolt, space);
        placements = new Placements(world);
        edits = new Edits(world, bodies, placements);
        walkers = new Walkers(world, bodies);
        movement = new Movement(world, bodies);
        contacts = new Contacts(world, jolt, bodies);
    }

    /** True while behaviours start, which is before any system of the tick. */
    boolean isBehind() {
        return world.isStepping() && caughtUpIn != world.frame();
    }

    void catchUp() {
        hasBegun = true;
        caughtUpIn = world.isStepping() ? world.frame() : -1;
        if (floor.catchUp()) {
            contacts.lookEverywhere();
        }
        edits.catchUp();
        walkers.catchUp();
        // After the removals, which make room.
        bodies.buildWaiting();
        characters.values().removeIf(CharacterBody::closeIfDead);
        try {
            Vector3fc wanted = Stage.of(world).gravity;
            jolt.setGravity("Stage.gravity", bodies.space.toJolt(wanted));
            gravity = wanted.length();
        } catch (RefusedValue refusal) {
            Refusals.reportOnce(world, null, refusal);
        }
        jolt.bodies().settle();
    }

    void step(float dt) {
        catchUp();
        stepSeconds = 0;
        try {
            Limits.checkStep(dt);
        } catch (RefusedValue refusal) {
            Refusals.reportOnce(world, null, refusal);
            return;
        }
        stepSeconds = dt;
        if (dt < Limits.MIN_STEP_SECONDS) {
            return;
        }
        if (edits.takePushed()) {
            movement.push(dt);
        }
        movement.steer(dt);
        int steps = steps();
        for (int i = 0; i < steps; i++) {
            if (i > 0) {
                contacts.lookEverywhere();
                contacts.look(dt / steps);
            }
            advance(dt / steps);
        }
        movement.read(awake);
        edits.skipOwnWrites();
        // The game's hooks hear when all have been written, and what they move in turn is an edit.
        world.deferHooks(() -> {
            edits.skipOwnMoves(movement.writeTransforms());
            jolt.bodies().settle();
        });
    }

    private int steps() {
        return Math.max(1, Math.min(MAX_STEPS, (int) Math.ceil(stepSeconds / LONGEST_STEP)));
    }

    private void advance(float seconds) {
        try {
            jolt.step(seconds);
        } catch (RefusedValue refusal) {
            Refusals.reportOnce(world, null, refusal);
        }
        awake.clear();
        jolt.bodies().forEachAwake(awake::set);
        bodies.awake.or(awake);
    }

    /** Ends the physics phase, in which characters have moved since the step. */
    void finish() {
        walkers.noteSteps();
        catchUp();
        contacts.announce(stepSeconds / steps());
    }

    void close() {
        placements.close();
        jolt.close();
    }
}
