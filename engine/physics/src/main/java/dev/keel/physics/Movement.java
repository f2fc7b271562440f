package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Lineage;
import dev.keel.ecs.World;
import dev.keel.physics.internal.JoltBody;
import dev.keel.physics.internal.Limits;
import dev.keel.physics.internal.Pose;
import dev.keel.physics.internal.RefusedValue;
import dev.keel.reflect.Problem;
import dev.keel.scene.Faults;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The two sides of a step: pushes and steers bodies before it, and writes where they have got to after it. */
final class Movement {
    private final World world;
    private final Bodies bodies;
    private final Space space;

    /** Those whose transforms are yet to be written. */
    private final List<Body> moved = new ArrayList<>();

    private final Vector3f position = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    Movement(World world, Bodies bodies) {
        this.world = world;
        this.bodies = bodies;
        space = bodies.space;
    }

    /** Spends the forces and impulses that wait in the components. */
    void push(float dt) {
        world.forEach((Entity entity, RigidBody component) -> {
            List<Push> pushes = component.pushes;
            if (pushes != null) {
                component.pushes = null;
                push(entity, pushes, dt);
            }
        });
    }

    private void push(Entity entity, List<Push> pushes, float dt) {
        Body body = bodies.rigidOf(entity);
        JoltBody solid = body == null ? null : body.jolt;
        for (int i = 0; solid != null && i < pushes.size(); i++) {
            Push push = pushes.get(i);
            try {
                Limits.checkPush("RigidBody", push.amount());
                float seconds = push.kind() == Push.Kind.FORCE || push.kind() == Push.Kind.TORQUE ? dt : 1;
                if (push.kind() == Push.Kind.FORCE || push.kind() == Push.Kind.IMPULSE) {
                    Vector3f point = push.point() == null ? null : space.toJolt(push.point());
                    solid.addImpulse("RigidBody", space.toJolt(push.amount()).mul(seconds), point);
                } else {
                    float squareMetres = space.metresPerUnit() * space.metresPerUnit();
                    solid.addAngularImpulse("RigidBody", new Vector3f(push.amount()).mul(seconds * squareMetres));
                }
            } catch (RefusedValue refusal) {
                Refusals.reportOnce(world, entity, refusal);
            }
        }
    }

    /** Sends each kinematic body on its way to where its transform and its velocity take it. */
    void steer(float dt) {
        for (int slot = bodies.kinematic.nextSetBit(0); slot >= 0; slot = bodies.kinematic.nextSetBit(slot + 1)) {
            Body body = Objects.requireNonNull(bodies.at(slot));
            boolean isDriven = drive(body, dt);
            if (isDriven || body.isDisplaced || body.isSteered) {
                steer(body, isDriven, dt);
            }
        }
    }

    private static boolean drive(Body body, float dt) {
        Vector3f spin = body.seen.angularVelocity;
        float angle = spin.length() * dt;
        if (angle > 0) {
            body.pose
                    .rotation
                    .premul(new Quaternionf().rotationAxis(angle, spin))
                    .normalize();
        }
        body.pose.position.fma(dt, body.seen.velocity);
        return angle > 0 || body.seen.velocity.lengthSquared() > 0;
    }

    private void steer(Body body, boolean isDriven, float dt) {
        JoltBody solid = Objects.requireNonNull(body.jolt);
        bodies.stir(body);
        try {
            Pose target = space.pose("Transform", body.pose);
            body.isSteered = isDriven || body.isDisplaced;
            body.isDisplaced = false;
            if (body.isSteered) {
                solid.steer(target, dt);
            } else {
                solid.halt(target);
            }
            if (isDriven) {
                moved.add(body);
            }
        } catch (RefusedValue refusal) {
            lose(body);
        }
    }

    /** Reads the dynamic bodies that were or are awake, and writes their velocities. */
    void read(BitSet stillAwake) {
        BitSet due = bodies.awake;
        if (due.isEmpty()) {
            return;
        }
        for (int slot = due.nextSetBit(0); slot >= 0; slot = due.nextSetBit(slot + 1)) {
            Body body = bodies.at(slot);
            if (body != null && body.jolt != null && body.jolt.isDynamic()) {
                read(body, body.jolt, !stillAwake.get(slot));
            }
        }
        world.forEach((Entity entity, RigidBody component) -> {
            if (component.type == BodyType.DYNAMIC) {
                Body body = bodies.rigidOf(entity);
                if (body != null && body.isStirred) {
                    component.velocity.set(body.seen.velocity);
                    component.angularVelocity.set(body.seen.angularVelocity);
                    component.sleeping = body.seen.sleeping;
                }
            }
        });
        due.and(stillAwake);
    }

    private void read(Body body, JoltBody solid, boolean isAsleep) {
        bodies.stir(body);
        if (!solid.readPose(position, rotation)) {
            lose(body);
            return;
        }
        space.fromJolt(position);
        if (space.flat()) {
            position.z = body.pose.position.z;
        }
        if (body.seen.continuous) {
            position.sub(body.pose.position, body.way);
        }
        body.pose.position.set(position);
        body.pose.rotation.set(rotation);
        solid.readVelocity(body.seen.velocity, body.seen.angularVelocity);
        space.fromJolt(body.seen.velocity);
        body.seen.sleeping = isAsleep;
        moved.add(body);
    }

    private void lose(Body body) {
        bodies.takeOut(body);
        Problem problem = Problem.warning("it has left the range of physics, and stays where it last was")
                .withFix("destroy what falls off the level, or give the level a floor");
        Faults.reportOnce(world, body.entity, "Transform", problem);
    }

    /** Returns the entity indexes of those that it has written. The caller holds back the game's hooks. */
    BitSet writeTransforms() {
        BitSet written = new BitSet();
        List<Body> children = new ArrayList<>();
        for (Body body : moved) {
            written.set(body.entity.index());
            if (world.parent(body.entity) == null) {
                world.set(body.entity, body.pose);
            } else {
                children.add(body);
            }
        }
        moved.clear();
        children.sort(Comparator.comparingInt(body -> Lineage.depth(world, body.entity)));
        children.forEach(this::writeChild);
        return written;
    }

    private void writeChild(Body body) {
        Entity entity = body.entity;
        Transform local = Transforms.toLocal(world, entity, body.pose, new Transform());
        local.scale.set(
                world.has(entity, Transform.class) ? world.read(entity, Transform.class).scale : new Vector3f(1));
        world.set(entity, local);
        // The way there and back rounds, and that must not look like a teleport.
        Transforms.inWorld(world, entity, body.pose);
    }
}
