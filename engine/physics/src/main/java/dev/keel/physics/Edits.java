package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.Query;
import dev.keel.ecs.World;
import dev.keel.physics.internal.Limits;
import dev.keel.physics.internal.RefusedValue;
import dev.keel.physics.internal.Traits;
import dev.keel.reflect.Problem;
import dev.keel.scene.Faults;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Brings what the game has done to components and transforms to the bodies. Unchanged chunks are not visited, except in
 * a tick that has lost a body. The rest are compared with what was last seen, so only real edits reach Jolt.
 */
final class Edits {
    private final World world;
    private final Bodies bodies;
    private final Query all;
    private final Query changed;
    private final Placements placements;
    private final List<Entity> edited = new ArrayList<>();
    private boolean anyPushed;

    Edits(World world, Bodies bodies, Placements placements) {
        this.world = world;
        this.bodies = bodies;
        all = world.query().with(RigidBody.class);
        changed = all.changed(RigidBody.class);
        this.placements = placements;
    }

    void catchUp() {
        changed.forEach((Entity entity, @In RigidBody component) -> compare(entity, component));
        List<Entity> moved = placements.takeMoved();
        edited.forEach(entity -> see(entity, world.read(entity, RigidBody.class)));
        edited.clear();
        // Every arrival is known by now, so a surplus can only be bodies that have gone.
        if (bodies.rigid.size() > all.count()) {
            bodies.removeTheGone(false);
        }
        moved.forEach(this::follow);
    }

    private void follow(Entity entity) {
        Body body = bodies.rigidOf(entity);
        if (body != null) {
            bodies.place(body, placements.poseOf(entity));
        }
    }

    /** Passes over the moves of the entities at these indexes, and follows those of what hangs from them. */
    void skipOwnMoves(BitSet written) {
        placements.takeCarried(written).forEach(this::follow);
    }

    /** Passes over the changes to components since {@link #catchUp}, which must all be physics's own. */
    void skipOwnWrites() {
        changed.forEach((Entity unused) -> {});
    }

    /** Whether any body has been seen with a force or an impulse since the last call. */
    boolean takePushed() {
        boolean pushed = anyPushed;
        anyPushed = false;
        return pushed;
    }

    private void compare(Entity entity, RigidBody component) {
        placements.watch(entity);
        anyPushed |= component.pushes != null;
        Body body = bodies.rigidOf(entity);
        if (body == null || !isBuiltFrom(body, component) || !sameVelocity(body.seen, component)) {
            edited.add(entity);
        } else {
            body.contact = component.contact;
            body.contactEnded = component.contactEnded;
        }
    }

    private boolean isBuiltFrom(Body body, RigidBody component) {
        return body.seen.type == component.type
                && body.traits.equals(BodyTraits.of(world, body.entity, component, bodies.space))
                && Shapes.same(body.seen.shapes, component.shapes);
    }

    private static boolean sameVelocity(RigidBody a, RigidBody b) {
        return a.velocity.equals(b.velocity) && a.angularVelocity.equals(b.angularVelocity);
    }

    /** Keeps the component, which is a copy. */
    private void see(Entity entity, RigidBody component) {
        Body known = bodies.rigidOf(entity);
        boolean isBuilt = known != null && isBuiltFrom(known, component);
        Traits traits = BodyTraits.of(world, entity, component, bodies.space);
        Body body = bodies.rigid.computeIfAbsent(entity, unused -> new Body(entity, false, new RigidBody(), traits));
        component.pushes = null;
        try {
            Limits.checkVelocity("RigidBody.velocity", component.velocity);
            Limits.checkVelocity("RigidBody.angularVelocity", component.angularVelocity);
        } catch (RefusedValue refusal) {
            Refusals.reportOnce(world, entity, refusal);
            component.velocity.set(body.seen.velocity);
            component.angularVelocity.set(body.seen.angularVelocity);
        }
        boolean isLaunched = !sameVelocity(body.seen, component);
        body.seen = component;
        body.traits = traits;
        body.contact = component.contact;
        body.contactEnded = component.contactEnded;
        if (!isBuilt) {
            body.pose.set(placements.poseOf(entity));
            bodies.rebuild(body);
            warnIfShapeless(body);
        } else if (isLaunched) {
            bodies.launch(body);
        }
    }

    private void warnIfShapeless(Body body) {
        if (body.seen.type != BodyType.STATIC && body.seen.shapes.stream().allMatch(shape -> shape.geometry == null)) {
            Problem problem = Problem.warning("a body with no shape does not move")
                    .withFix("give it one, such as {\"geometry\": {\"$type\": \"Box\"}}");
            Faults.reportOnce(world, body.entity, "RigidBody.shapes", problem);
        }
    }
}
