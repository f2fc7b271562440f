package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.physics.internal.BodySlots;
import dev.keel.physics.internal.JoltWorld;
import dev.keel.physics.internal.Traits;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.State;
import dev.keel.reflect.Values;
import dev.keel.scene.Transform;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a snapshot holds of a {@link Simulation}. Each body is kept as physics last saw it, not as its component now is,
 * so that edits which were still to be noticed are noticed in the same way after a restore.
 */
@Reflect
final class PhysicsState {
    /** A {@link Body}. Its slot is -1 if it is not solid, and its turn is -1 unless it waits for room. */
    @Reflect
    record SavedBody(
            Entity entity,
            boolean isWalker,
            RigidBody seen,
            Transform pose,
            int slot,
            int turn,
            boolean isDisplaced,
            boolean isSteered,
            List<Contact> touching) {}

    @State
    List<SavedBody> bodies = List.of();

    @State
    float metresPerUnit = 1;

    @State
    boolean flat;

    @State
    Floor.@Nullable Plane floor;

    @State
    int floorSlot = -1;

    /** See {@link BodySlots}. */
    @State
    byte[] slotUses = {};

    @State
    int[] freeSlots = {};

    /** See {@link JoltWorld#build}. */
    @State
    String build = "";

    /** See {@link JoltWorld#state}. */
    @State
    byte[] solver = {};

    @State
    float gravity;

    @State
    float stepSeconds;

    static PhysicsState of(Simulation simulation) {
        Bodies bodies = simulation.bodies;
        Map<Body, Integer> turns = new HashMap<>();
        bodies.waiting.forEach(body -> turns.put(body, turns.size()));
        List<SavedBody> saved = new ArrayList<>();
        bodies.forEach(body -> saved.add(new SavedBody(
                body.entity,
                body.isWalker,
                body.seen,
                body.pose,
                body.jolt == null ? -1 : body.jolt.slot(),
                turns.getOrDefault(body, -1),
                body.isDisplaced,
                body.isSteered,
                List.copyOf(body.touching.values()))));
        PhysicsState state = new PhysicsState();
        state.bodies = saved;
        state.metresPerUnit = bodies.space.metresPerUnit();
        state.flat = bodies.space.flat();
        state.floor = simulation.floor.plane();
        state.floorSlot = simulation.floor.slot();
        state.slotUses = simulation.jolt.bodies().slots().uses();
        state.freeSlots = simulation.jolt.bodies().slots().free();
        state.build = simulation.jolt.build();
        state.solver = simulation.jolt.state();
        state.gravity = simulation.gravity;
        state.stepSeconds = simulation.stepSeconds;
        return state;
    }

    /** A new simulation, since only that hands out its ids in order. */
    Simulation resume(World world) {
        return resume(world, true);
    }

    private Simulation resume(World world, boolean withSolver) {
        Simulation simulation = new Simulation(world, Space.of(world, metresPerUnit, flat));
        Bodies built = simulation.bodies;
        Map<Integer, Body> bySlot = new HashMap<>();
        Map<Integer, Body> byTurn = new TreeMap<>();
        for (SavedBody saved : bodies) {
            Body body = revive(world, saved, built.space);
            built.ofKind(body.isWalker).put(body.entity, body);
            if (saved.slot >= 0) {
                bySlot.put(saved.slot, body);
            } else if (saved.turn >= 0) {
                byTurn.put(saved.turn, body);
            }
        }
        simulation.jolt.bodies().replay(slotUses, freeSlots, slot -> {
            Body body = bySlot.get(slot);
            if (body != null) {
                built.build(body);
            } else if (slot == floorSlot) {
                simulation.floor.build(floor);
            }
        });
        built.waiting.addAll(byTurn.values());
        // If a mesh file has gone, or this is another Jolt, the bodies go on from their poses and velocities alone.
        if (withSolver
                && build.equals(simulation.jolt.build())
                && bySlot.values().stream().allMatch(body -> body.jolt != null)) {
            if (!simulation.jolt.restore(solver)) {
                // Jolt gives up midway, with some bodies overwritten.
                simulation.close();
                return resume(world, false);
            }
            bySlot.forEach((slot, body) -> built.awake.set(slot, built.awake.get(slot) && !body.seen.sleeping));
        }
        built.calm();
        simulation.jolt.bodies().settle();
        simulation.hasBegun = true;
        simulation.gravity = gravity;
        simulation.stepSeconds = stepSeconds;
        return simulation;
    }

    private static Body revive(World world, SavedBody saved, Space space) {
        RigidBody seen = Values.copy(saved.seen);
        Traits traits = saved.isWalker
                ? BodyTraits.ofWalker(seen.layers, seen.collidesWith)
                : BodyTraits.of(world, saved.entity, seen, space);
        Body body = new Body(saved.entity, saved.isWalker, seen, traits);
        body.pose.set(saved.pose);
        body.isDisplaced = saved.isDisplaced;
        body.isSteered = saved.isSteered;
        saved.touching.forEach(contact -> body.touching.put(contact.other(), contact));
        body.wasHeard = !saved.touching.isEmpty();
        return body;
    }
}
