package dev.keel.physics;

import dev.keel.reflect.Component;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Range;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Signal;
import dev.keel.reflect.State;
import dev.keel.reflect.Unit;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Makes an object solid, or a trigger. Any property may be changed at any time, and so may the object's transform.
 * Vectors are in world space.
 *
 * <pre>{@code
 * try (World world = new World()) {
 *     world.install(new PhysicsModule());
 *     Entity ball = world.spawn(Transform.at(0, 5, 0), new RigidBody(BodyType.DYNAMIC, new Sphere(0.5f)));
 *     world.modify(ball, RigidBody.class, body -> body.addImpulse(new Vector3f(3, 0, 0)));
 *     world.step(1 / 60f);
 *     assert world.read(ball, Transform.class).position.x > 0;
 * }
 * }</pre>
 */
@Component
public final class RigidBody {
    /** What moves it. */
    public BodyType type = BodyType.STATIC;

    /** The pieces of the body. */
    public List<Shape> shapes = new ArrayList<>();

    /** A trigger stops nothing, and only tells what enters and leaves it. */
    public boolean trigger;

    /** Of a dynamic body, spread evenly through its shapes. */
    @Unit("kg")
    @Range(min = 1e-6, max = 1e9)
    public float mass = 1;

    /** 0 is ice. Two bodies rub by the geometric mean of theirs. */
    @Range(min = 0, max = 1000)
    public float friction = 0.5f;

    /** The share of its speed that a collision gives back. The higher of two bodies' counts. */
    @Range(min = 0, max = 1)
    public float bounce;

    /** How fast its velocity fades, per second. */
    @Range(min = 0)
    public float linearDamping = 0.05f;

    /** How fast its spin fades, per second. */
    @Range(min = 0)
    public float angularDamping = 0.05f;

    /** How much of the scene's gravity pulls it. */
    @Range(min = -1000, max = 1000)
    public float gravityScale = 1;

    /** Sweeps a dynamic body along its way, so that at speed it passes through nothing thin. */
    public boolean continuous;

    /** Whether a dynamic body that has come to rest is left alone until something disturbs it. */
    public boolean canSleep = true;

    /** The ways in which a dynamic body cannot move. */
    public Locks locks = new Locks();

    /** The layers that it is on, one bit each. */
    public int layers = 1;

    /** The layers that it meets, one bit each; -1 is all. Two bodies meet if each names a layer of the other. */
    public int collidesWith = -1;

    /** Of its centre of mass. Physics changes that of a dynamic body; a kinematic one keeps what it is given. */
    @Unit("m/s")
    public Vector3f velocity = new Vector3f();

    /** The axis that it spins about, as long as the spin is fast. */
    @Unit("rad/s")
    public Vector3f angularVelocity = new Vector3f();

    /** Whether a dynamic body is at rest and left alone. */
    @State
    @ReadOnly
    public boolean sleeping;

    /** Something has begun to touch it, or has entered it. */
    public final Signal<Contact> contact = new Signal<>();

    /** Something no longer touches it: it has moved away, or is gone. */
    public final Signal<Contact> contactEnded = new Signal<>();

    /** Kept for Piccolo's files; has no effect. */
    public float inverseMass;

    /** Kept for Piccolo's files; has no effect. */
    public int actorType;

    /** What waits for the next physics phase. */
    @State
    @ReadOnly
    @Nullable
    List<Push> pushes;

    public RigidBody() {}

    /** A static body of one shape, centred on the object. */
    public RigidBody(Geometry geometry) {
        this(BodyType.STATIC, geometry);
    }

    /** A body of one shape, centred on the object. */
    public RigidBody(BodyType type, Geometry geometry) {
        this.type = type;
        shapes.add(new Shape(geometry));
    }

    /** Pushes a dynamic body through the next physics phase, in newtons. Call it on every tick to keep pushing. */
    @Expose
    public void addForce(Vector3f force) {
        push(Push.Kind.FORCE, force, null);
    }

    /** Pushes it at a point, which also turns it. */
    @Expose
    public void addForceAt(Vector3f force, Vector3f point) {
        push(Push.Kind.FORCE, force, new Vector3f(point));
    }

    /** Turns it through the next physics phase, in newton metres. */
    @Expose
    public void addTorque(Vector3f torque) {
        push(Push.Kind.TORQUE, torque, null);
    }

    /** Strikes a dynamic body once, in newton seconds: the next physics phase adds this, over the mass, to its velocity. */
    @Expose
    public void addImpulse(Vector3f impulse) {
        push(Push.Kind.IMPULSE, impulse, null);
    }

    /** Strikes it at a point, which also sets it spinning. */
    @Expose
    public void addImpulseAt(Vector3f impulse, Vector3f point) {
        push(Push.Kind.IMPULSE, impulse, new Vector3f(point));
    }

    /** Sets it spinning, in newton metre seconds. */
    @Expose
    public void addAngularImpulse(Vector3f impulse) {
        push(Push.Kind.ANGULAR_IMPULSE, impulse, null);
    }

    private void push(Push.Kind kind, Vector3f amount, @Nullable Vector3f point) {
        if (pushes == null) {
            pushes = new ArrayList<>();
        }
        pushes.add(new Push(kind, new Vector3f(amount), point));
    }
}
