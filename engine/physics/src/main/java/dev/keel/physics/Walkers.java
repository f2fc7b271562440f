package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Query;
import dev.keel.ecs.World;
import dev.keel.physics.internal.Limits;
import dev.keel.physics.internal.Traits;
import dev.keel.reflect.Problem;
import dev.keel.scene.Faults;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Keeps a capsule standing where each {@link Walker} is. */
final class Walkers {
    private final World world;
    private final Bodies bodies;
    private final Query all;
    private final Transform pose = new Transform();

    Walkers(World world, Bodies bodies) {
        this.world = world;
        this.bodies = bodies;
        all = world.query().with(Walker.class);
    }

    /** What has moved since the last call has been teleported. */
    void catchUp() {
        all.forEach((Entity entity, Walker walker) -> bodies.place(see(entity, walker), standing(entity)));
        if (bodies.walking.size() > all.count()) {
            bodies.removeTheGone(true);
        }
    }

    /** What has moved since {@link #catchUp} has walked there, in this tick of its clock. */
    void noteSteps() {
        for (Body body : bodies.walking.values()) {
            if (body.jolt != null && world.isAlive(body.entity)) {
                Vector3f way = standing(body.entity).position.sub(body.pose.position);
                // With no change of pose, nothing else would bring it back.
                if (body.isDisplaced && way.equals(0, 0, 0)) {
                    body.jolt.teleport(bodies.space.pose("Transform", body.pose));
                }
                body.isDisplaced = false;
                float dt = world.clockOf(body.entity).dt();
                if (way.isFinite() && way.lengthSquared() + body.seen.velocity.lengthSquared() > 0) {
                    bodies.stir(body);
                    body.way.set(way);
                    body.seen.velocity.set(way).mul(dt >= Limits.MIN_STEP_SECONDS ? 1 / dt : 0);
                }
            }
        }
    }

    private Transform standing(Entity entity) {
        Transforms.inWorld(world, entity, pose);
        pose.rotation.identity();
        pose.scale.set(1);
        return pose;
    }

    private Body see(Entity entity, Walker walker) {
        List<Shape> shapes = List.of(upright(walker.capsule()));
        Traits traits = BodyTraits.ofWalker(walker.layers(), walker.collidesWith());
        Body body = bodies.walking.get(entity);
        if (body == null || !body.traits.equals(traits) || !Shapes.same(body.seen.shapes, shapes)) {
            body = bodies.walking.computeIfAbsent(entity, unused -> new Body(entity, true, new RigidBody(), traits));
            body.seen.shapes = shapes;
            body.seen.layers = walker.layers();
            body.seen.collidesWith = walker.collidesWith();
            body.traits = traits;
            body.pose.set(standing(entity));
            bodies.rebuild(body);
        }
        body.contact = walker.contact();
        body.contactEnded = walker.contactEnded();
        warnIfDynamic(entity);
        return body;
    }

    private void warnIfDynamic(Entity entity) {
        Body own = bodies.rigidOf(entity);
        if (own != null && own.traits.role() == Traits.Role.DYNAMIC) {
            Problem problem = Problem.warning("a dynamic body fights the character over where its object is")
                    .withFix("remove the body, as a character is solid by itself, or make it kinematic");
            Faults.reportOnce(world, entity, "RigidBody.type", problem);
        }
    }

    /** A size that the controller refuses, and reports, is replaced as it is there. */
    private Shape upright(Capsule wanted) {
        float metres = bodies.space.metresPerUnit();
        Capsule capsule = Limits.isCharacterSize(wanted.radius * metres, wanted.halfHeight * metres)
                ? new Capsule(wanted.radius, wanted.halfHeight)
                : new Capsule();
        Vector3fc up = Stage.of(world).up.up();
        Shape shape = new Shape(capsule);
        shape.localTransform.position.fma(capsule.radius + capsule.halfHeight, up);
        shape.localTransform.rotation.rotationTo(0, 1, 0, Math.abs(up.x()), Math.abs(up.y()), Math.abs(up.z()));
        return shape;
    }
}
