package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.Query;
import dev.keel.ecs.World;
import dev.keel.physics.internal.JoltWorld;
import dev.keel.physics.internal.Limits;
import dev.keel.physics.internal.Pose;
import dev.keel.physics.internal.RefusedValue;
import dev.keel.physics.internal.Solid;
import dev.keel.reflect.Values;
import dev.keel.scene.Transform;
import dev.keel.scene.WorldTransforms;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps Jolt's bodies in step with the {@link RigidBody} components. Bodies in unchanged chunks are not visited, except
 * in a tick that has lost a body. Others are compared with what they were built from, so only real edits reach Jolt.
 */
final class Bodies {
    private static final class Body {
        final Entity entity;
        final Transform pose = new Transform();
        List<Shape> shapes = List.of();

        /** Null while Jolt has no such body: it is invalid, has no shape, or waits for room. */
        @Nullable
        Integer id;

        Body(Entity entity) {
            this.entity = entity;
        }
    }

    private final World world;
    private final JoltWorld jolt;
    private final Query all;
    private final Query reshaped;
    private final WorldTransforms transforms;
    private final WorldTransforms.Moves moves;

    /** In order of arrival, so that Jolt sees the same calls in every run. */
    private final Map<Entity, Body> bodies = new LinkedHashMap<>();

    private final Map<Entity, Body> unbuilt = new LinkedHashMap<>();
    private final Transform scratch = new Transform();
    private boolean limitReported;

    Bodies(World world, JoltWorld jolt) {
        this.world = world;
        this.jolt = jolt;
        all = world.query().with(RigidBody.class);
        reshaped = all.changed(RigidBody.class);
        transforms = WorldTransforms.of(world);
        moves = transforms.moves();
    }

    void catchUp() {
        List<Entity> moved = moves.take();
        reshaped.forEach((Entity entity, @In RigidBody rigidBody) -> reshape(entity, rigidBody.shapes));
        // Every arrival is known by now, so a surplus can only be bodies that have gone.
        if (bodies.size() > all.count()) {
            removeTheGone();
        }
        for (Entity entity : moved) {
            Body body = bodies.get(entity);
            if (body != null) {
                place(body, transforms.pose(entity, scratch));
            }
        }
        // After the removals, which make room.
        Iterator<Body> waiting = unbuilt.values().iterator();
        while (waiting.hasNext() && !(limitReported && jolt.isFull())) {
            if (build(waiting.next())) {
                waiting.remove();
            }
        }
    }

    /** Builds an entity's body, if it has one, ahead of those that the next {@link #catchUp} will find. */
    void addNow(Entity entity) {
        if (world.isAlive(entity) && world.isEnabled(entity) && world.has(entity, RigidBody.class)) {
            transforms.refresh();
            reshape(entity, world.read(entity, RigidBody.class).shapes);
            Body body = unbuilt.get(entity);
            if (body != null && build(body)) {
                unbuilt.remove(entity);
            }
        }
    }

    /** The entities that are solid. */
    SortedMap<Integer, Entity> byId() {
        SortedMap<Integer, Entity> solid = new TreeMap<>();
        for (Body body : bodies.values()) {
            if (body.id != null) {
                solid.put(body.id, body.entity);
            }
        }
        return solid;
    }

    private void reshape(Entity entity, List<Shape> shapes) {
        Body body = bodies.computeIfAbsent(entity, Body::new);
        if (!Shapes.same(body.shapes, shapes)) {
            body.shapes = Values.copy(shapes);
            transforms.pose(entity, body.pose);
            rebuild(body);
        }
    }

    private void place(Body body, Transform pose) {
        if (Shapes.same(body.pose, pose)) {
            return;
        }
        boolean sameScale = body.pose.scale.equals(pose.scale);
        body.pose.set(pose);
        if (body.id != null && sameScale) {
            move(body, body.id);
        } else {
            rebuild(body);
        }
    }

    /** A body that is solid keeps its turn, however many wait for room. */
    private void rebuild(Body body) {
        if (body.id == null) {
            unbuilt.put(body.entity, body);
        } else {
            takeOut(body);
            build(body);
        }
    }

    private void move(Body body, int id) {
        try {
            jolt.moveBody(id, checkedPose(body));
        } catch (RefusedValue refusal) {
            Refusals.reportOnce(world, body.entity, refusal);
            takeOut(body);
        }
    }

    /** Returns false if the body must wait for room. */
    private boolean build(Body body) {
        try {
            Pose pose = checkedPose(body);
            Limits.checkScale("Transform.scale", body.pose.scale);
            List<Solid> solids = Shapes.solids(
                    body.shapes, body.pose.scale, refusal -> Refusals.reportOnce(world, body.entity, refusal));
            if (!solids.isEmpty()) {
                limitReported |= jolt.isFull();
                body.id = jolt.addBody("RigidBody", pose, solids);
            }
            return true;
        } catch (RefusedValue refusal) {
            Refusals.reportOnce(world, body.entity, refusal);
            return !jolt.isFull();
        }
    }

    private static Pose checkedPose(Body body) {
        return new Pose("Transform", body.pose.position, body.pose.rotation);
    }

    private void removeTheGone() {
        for (Iterator<Body> each = bodies.values().iterator(); each.hasNext(); ) {
            Body body = each.next();
            if (!world.isAlive(body.entity)
                    || !world.isEnabled(body.entity)
                    || !world.has(body.entity, RigidBody.class)) {
                takeOut(body);
                unbuilt.remove(body.entity);
                each.remove();
            }
        }
    }

    private void takeOut(Body body) {
        if (body.id != null) {
            jolt.removeBody(body.id);
            body.id = null;
        }
    }

    /** The ids of the bodies of an entity and its descendants. */
    List<Integer> idsUnder(Entity root) {
        List<Integer> ids = new ArrayList<>();
        Deque<Entity> toVisit = new ArrayDeque<>(List.of(root));
        while (!toVisit.isEmpty()) {
            Entity entity = toVisit.pop();
            Body body = bodies.get(entity);
            if (body != null && body.id != null) {
                ids.add(body.id);
            }
            toVisit.addAll(world.children(entity));
        }
        return ids;
    }
}
