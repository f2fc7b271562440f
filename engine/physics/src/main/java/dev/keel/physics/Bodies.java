package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Lineage;
import dev.keel.ecs.World;
import dev.keel.physics.internal.JoltBody;
import dev.keel.physics.internal.JoltWorld;
import dev.keel.physics.internal.Limits;
import dev.keel.physics.internal.Pose;
import dev.keel.physics.internal.RefusedValue;
import dev.keel.physics.internal.Solid;
import dev.keel.physics.internal.Traits;
import dev.keel.scene.Asset;
import dev.keel.scene.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The bodies of one simulation: builds each from what was last seen of it, and finds it again from Jolt's. */
final class Bodies {
    private final World world;
    private final JoltWorld jolt;
    final Shapes shapes;

    // In order of arrival, so that Jolt sees the same calls in every run.
    final Map<Entity, Body> rigid = new LinkedHashMap<>();
    final Map<Entity, Body> walking = new LinkedHashMap<>();
    final Set<Body> waiting = new LinkedHashSet<>();

    /** The slots of the dynamic bodies that may have moved since they were last read. */
    final BitSet awake = new BitSet();

    final BitSet kinematic = new BitSet();

    /** Since contacts were last looked for. */
    final List<Body> stirred = new ArrayList<>();

    final List<Body> gone = new ArrayList<>();
    final Space space;
    private @Nullable Body[] bySlot = new Body[64];

    /** A short cut into {@link #rigid}, by entity index, filled as it is used. */
    private @Nullable Body[] byIndex = {};

    private boolean limitReported;

    Bodies(World world, JoltWorld jolt, Space space) {
        this.world = world;
        this.jolt = jolt;
        this.space = space;
        shapes = new Shapes(world, space);
    }

    Map<Entity, Body> ofKind(boolean isWalker) {
        return isWalker ? walking : rigid;
    }

    @Nullable
    Body rigidOf(Entity entity) {
        int index = entity.index();
        if (index >= byIndex.length) {
            byIndex = Arrays.copyOf(byIndex, 2 * index + 1);
        }
        Body body = byIndex[index];
        if (body == null || !body.entity.equals(entity)) {
            body = rigid.get(entity);
            byIndex[index] = body;
        }
        return body;
    }

    void forEach(Consumer<Body> action) {
        rigid.values().forEach(action);
        walking.values().forEach(action);
    }

    /** Null for the ground plane, and for a free slot. */
    @Nullable
    Body at(int slot) {
        return slot < bySlot.length ? bySlot[slot] : null;
    }

    /** Null for the ground plane. */
    @Nullable
    Entity entityOf(JoltBody solid) {
        Body body = at(solid.slot());
        return body == null ? null : body.entity;
    }

    void stir(Body body) {
        if (!body.isStirred) {
            body.isStirred = true;
            body.earlierVelocity.set(body.seen.velocity);
            stirred.add(body);
        }
    }

    void calm() {
        for (Body body : stirred) {
            body.isStirred = false;
            body.way.zero();
        }
        stirred.clear();
    }

    /** A body that is solid keeps its turn, however many wait for room. */
    void rebuild(Body body) {
        if (body.jolt == null) {
            waiting.add(body);
        } else {
            takeOut(body);
            build(body);
        }
    }

    void buildWaiting() {
        Iterator<Body> each = waiting.iterator();
        while (each.hasNext() && !(limitReported && jolt.bodies().isFull())) {
            if (build(each.next())) {
                each.remove();
            }
        }
    }

    /** Returns false if the body must wait for room. */
    boolean build(Body body) {
        Consumer<RefusedValue> refusals = refusal -> Refusals.reportOnce(world, body.entity, refusal);
        try {
            Pose pose = space.pose("Transform", body.pose);
            Limits.checkScale("Transform.scale", body.pose.scale);
            boolean isDynamic = body.traits.role() == Traits.Role.DYNAMIC;
            List<Solid> solids = shapes.solids(body.seen.shapes, body.pose.scale, isDynamic, refusals);
            if (!solids.isEmpty()) {
                limitReported |= jolt.bodies().isFull();
                JoltBody solid = jolt.bodies().add(body.part(), pose, solids, body.traits, refusals);
                if (solid != null) {
                    enrol(body, solid);
                }
            }
            return true;
        } catch (RefusedValue refusal) {
            refusals.accept(refusal);
            return !jolt.bodies().isFull();
        }
    }

    private void enrol(Body body, JoltBody solid) {
        int slot = solid.slot();
        if (slot >= bySlot.length) {
            bySlot = Arrays.copyOf(bySlot, 2 * slot);
        }
        bySlot[slot] = body;
        body.jolt = solid;
        kinematic.set(slot, body.seen.type == BodyType.KINEMATIC && !body.isWalker);
        awake.set(slot, solid.isDynamic());
        launch(body);
        stir(body);
    }

    /** Gives a dynamic body the velocity that was last seen. */
    void launch(Body body) {
        JoltBody solid = body.jolt;
        if (solid != null && solid.isDynamic()) {
            solid.setVelocity(space.toJolt(body.seen.velocity), body.seen.angularVelocity);
        }
    }

    /** Takes a body to a new pose: a kinematic one in the next step, and any other at once. */
    void place(Body body, Transform pose) {
        if (Shapes.same(body.pose, pose)) {
            return;
        }
        boolean sameScale = body.pose.scale.equals(pose.scale);
        body.pose.set(pose);
        JoltBody solid = body.jolt;
        if (solid == null || !sameScale) {
            rebuild(body);
            return;
        }
        try {
            Pose checked = space.pose("Transform", pose);
            if (kinematic.get(solid.slot())) {
                body.isDisplaced = true;
            } else {
                solid.teleport(checked);
                stir(body);
            }
        } catch (RefusedValue refusal) {
            Refusals.reportOnce(world, body.entity, refusal);
            takeOut(body);
        }
    }

    void takeOut(Body body) {
        JoltBody solid = body.jolt;
        if (solid != null) {
            bySlot[solid.slot()] = null;
            awake.clear(solid.slot());
            kinematic.clear(solid.slot());
            jolt.bodies().remove(solid);
            body.jolt = null;
            body.lines = null;
            body.isDisplaced = false;
            body.isSteered = false;
            stir(body);
        }
    }

    /** Removes those whose entity is dead or disabled, or has lost the part. */
    void removeTheGone(boolean walkers) {
        Class<?> part = walkers ? Walker.class : RigidBody.class;
        for (Iterator<Body> each = ofKind(walkers).values().iterator(); each.hasNext(); ) {
            Body body = each.next();
            if (!world.isAlive(body.entity) || !world.isEnabled(body.entity) || !world.has(body.entity, part)) {
                takeOut(body);
                waiting.remove(body);
                if (body.entity.index() < byIndex.length) {
                    byIndex[body.entity.index()] = null;
                }
                each.remove();
                if (!body.touching.isEmpty()) {
                    gone.add(body);
                }
            }
        }
    }

    /** The ids of an entity's body and capsule. */
    List<Integer> idsOf(@Nullable Entity entity) {
        List<Integer> ids = new ArrayList<>(2);
        for (Map<Entity, Body> kind : List.of(rigid, walking)) {
            Body body = kind.get(entity);
            if (body != null && body.jolt != null) {
                ids.add(body.jolt.id());
            }
        }
        return ids;
    }

    /** Those of its descendants too. */
    List<Integer> idsUnder(Entity root) {
        List<Integer> ids = new ArrayList<>();
        Lineage.tree(world, root).forEach(entity -> ids.addAll(idsOf(entity)));
        return ids;
    }

    /** For mesh files that have been loaded again. */
    void rebuildThoseOf(Set<Asset> files) {
        rigid.values().stream()
                .filter(body -> world.isAlive(body.entity))
                .filter(body ->
                        body.seen.shapes.stream().anyMatch(shape -> files.contains(Geometry.fileOf(shape.geometry))))
                .toList()
                .forEach(this::rebuild);
    }
}
