package dev.keel.physics.internal;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EActivation;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One body in the simulation. All is in metres and in world space. Once it is removed, using it throws. */
public final class JoltBody {
    final int id;
    final JoltShapes.Whole whole;
    private final Traits traits;
    private final JoltBodies bodies;
    private @Nullable Body body;

    JoltBody(JoltBodies bodies, Body body, JoltShapes.Whole whole, Traits traits) {
        this.bodies = bodies;
        this.body = body;
        this.whole = whole;
        this.traits = traits;
        id = body.getId();
    }

    public int id() {
        return id;
    }

    /** A number below {@link Limits#MAX_BODIES} that no other body has while this one lasts. */
    public int slot() {
        return BodySlots.slotOf(id);
    }

    public Traits traits() {
        return traits;
    }

    Body body() {
        if (body == null) {
            throw new IllegalStateException("this body has been removed");
        }
        return body;
    }

    void release() {
        body = null;
        whole.close();
    }

    public boolean isAwake() {
        return body().isActive();
    }

    /** Returns false if it has left the range of physics. */
    public boolean readPose(Vector3f position, Quaternionf rotation) {
        RVec3 at = bodies.scratchPosition;
        Quat turn = bodies.scratchRotation;
        body().getPositionAndRotation(at, turn);
        position.set(at.x(), at.y(), at.z());
        rotation.set(turn.getX(), turn.getY(), turn.getZ(), turn.getW());
        return Limits.isInRange(position) && rotation.isFinite();
    }

    public void readVelocity(Vector3f linear, Vector3f angular) {
        Vec3 speed = body().getLinearVelocity();
        Vec3 spin = body().getAngularVelocity();
        linear.set(speed.getX(), speed.getY(), speed.getZ());
        angular.set(spin.getX(), spin.getY(), spin.getZ());
    }

    /** How fast a point that is fixed to it moves. */
    public Vector3f velocityAt(Vector3fc point) {
        Vector3f linear = new Vector3f();
        Vector3f angular = new Vector3f();
        readVelocity(linear, angular);
        Vector3f arm =
                Vectors.fromJolt(body().getCenterOfMassPosition()).negate().add(point);
        return linear.add(angular.cross(arm));
    }

    /** Puts it somewhere at once, and wakes what it leaves and what it comes to. */
    public void teleport(Pose pose) {
        bodies.disturb(this);
        EActivation activation = isDynamic() ? EActivation.Activate : EActivation.DontActivate;
        bodies.access().setPositionAndRotation(id, pose.position.toRVec3(), pose.rotation, activation);
        bodies.disturb(this);
    }

    /** Gives a kinematic body the velocity that takes it to a pose in this time. Too fast for that, it is put there. */
    public void steer(Pose pose, float seconds) {
        float distance = Vectors.fromJolt(body().getPosition()).distance(Vectors.fromJolt(pose.position));
        if (distance <= Limits.MAX_SPEED * seconds && seconds >= Limits.MIN_STEP_SECONDS) {
            bodies.access().moveKinematic(id, pose.position.toRVec3(), pose.rotation, seconds);
        } else {
            halt(pose);
        }
    }

    /** Stops a kinematic body at a pose. */
    public void halt(Pose pose) {
        body().setLinearVelocity(Vec3.sZero());
        body().setAngularVelocity(Vec3.sZero());
        bodies.access().deactivateBody(id);
        teleport(pose);
    }

    /** Of a dynamic body. Both have passed {@link Limits#checkVelocity}, and are slowed to the highest speeds. */
    public void setVelocity(Vector3fc linear, Vector3fc angular) {
        if (isDynamic()) {
            body().setLinearVelocityClamped(free(linear, 0));
            body().setAngularVelocityClamped(free(angular, 3));
            wake();
        }
    }

    private Vec3 free(Vector3fc vector, int firstBit) {
        int free = traits.freedoms() >> firstBit;
        return new Vec3((free & 1) * vector.x(), (free >> 1 & 1) * vector.y(), (free >> 2 & 1) * vector.z());
    }

    /** Strikes a dynamic body at a point, or else at its centre of mass. */
    public void addImpulse(String path, Vector3fc impulse, @Nullable Vector3fc point) {
        Limits.checkPush(path, impulse);
        if (point != null) {
            Limits.checkPosition(path, point);
        }
        if (isDynamic()) {
            if (point == null) {
                body().addImpulse(Vectors.toJolt(impulse));
            } else {
                body().addImpulse(Vectors.toJolt(impulse), Vectors.toLocation(point));
            }
            wake();
        }
    }

    public void addAngularImpulse(String path, Vector3fc impulse) {
        Limits.checkPush(path, impulse);
        if (isDynamic()) {
            body().addAngularImpulse(Vectors.toJolt(impulse));
            wake();
        }
    }

    public boolean isDynamic() {
        return traits.role() == Traits.Role.DYNAMIC;
    }

    /** Also keeps one that is about to fall asleep awake. */
    void wake() {
        if (isDynamic()) {
            body().resetSleepTimer();
            bodies.access().activateBody(id);
        }
    }

    /** The ends of the lines that outline it, in its own unscaled frame: six numbers a line. */
    public float[] outline() {
        body();
        return new Outliner(bodies.shapes).outline(whole.solids);
    }
}
