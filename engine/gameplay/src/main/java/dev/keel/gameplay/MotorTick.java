package dev.keel.gameplay;

import dev.keel.ecs.Clock;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.Motor.JumpState;
import dev.keel.gameplay.camera.View;
import dev.keel.gameplay.input.Input;
import dev.keel.gameplay.internal.Orders;
import dev.keel.gameplay.internal.Placement;
import dev.keel.gameplay.internal.Settings;
import dev.keel.physics.CharacterBody;
import dev.keel.physics.Physics;
import dev.keel.reflect.Problem;
import dev.keel.scene.Stage;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** One tick of one {@link Motor}: takes its orders, asks its {@link Gait} for a velocity, and makes the move. */
final class MotorTick {
    private static final String CONTROLLER = "Motor.controllerConfig";
    private static final Vector3fc STILL = new Vector3f();

    /** How near to its destination is there, in metres. */
    private static final float ARRIVAL = 0.02f;

    /** Less than this is the rounding of a position through a parent's transform. */
    private static final float PARENT_STILL = 1e-4f;

    private final World world;
    private final Entity entity;
    private final Motor motor;
    private final MotorMemory memory;
    private final Vector3fc up;
    private final float dt;
    private final Placement placement;
    private final Gait gait;

    private MotorTick(World world, Entity entity, Motor motor, float dt) {
        this.world = world;
        this.entity = entity;
        this.motor = motor;
        this.dt = dt;
        memory = motor.memory;
        up = Stage.of(world).up.up();
        placement = new Placement(world, entity);
        gait = new Gait(motor, up, Physics.of(world).gravity(), dt);
    }

    /** Listeners hear only after every motor has moved, so they may do anything to any of them. */
    static void runAll(World world) {
        List<MotorTick> ticks = new ArrayList<>();
        world.forEach((Entity entity, Motor motor) -> {
            Clock clock = world.clockOf(entity);
            // Also between the ticks of a slow clock.
            if (!clock.isPaused()
                    && obeysInput(world, entity, motor)
                    && Input.of(world).wasPressed(Input.JUMP)) {
                motor.jump();
            }
            if (clock.isTicking() && clock.dt() > 0) {
                MotorTick tick = new MotorTick(world, entity, motor, clock.dt());
                tick.run();
                ticks.add(tick);
            }
        });
        ticks.forEach(MotorTick::announce);
    }

    private static boolean obeysInput(World world, Entity entity, Motor motor) {
        return motor.obeysInput && entity.equals(Stage.of(world).player);
    }

    private void run() {
        motor.isMoving = false;
        motor.speed = 0;
        if (!placement.isUsable() || !Settings.areUsable(world, entity, "Motor", motor)) {
            return;
        }
        Ride ride = memory.ride;
        memory.ride = null;
        if (!(motor.controllerConfig instanceof CapsuleController controller)) {
            moveThroughBodies(orders());
        } else if (Settings.areUsable(world, entity, CONTROLLER, controller)) {
            moveAmongBodies(controller, ride);
        }
        memory.escapeAsked = false;
    }

    /** The input's, if it says to move, and otherwise those of the game's code. */
    private Orders orders() {
        Vector3f ahead = obeysInput(world, entity, motor) ? View.of(world).heading() : null;
        if (ahead != null) {
            Orders pressed = Orders.of(Input.of(world), ahead, up.cross(ahead, new Vector3f()));
            if (pressed.moves()) {
                return pressed;
            }
        }
        Orders orders = Orders.along(
                motor.destination == null ? level(memory.wish) : wayTo(motor.destination), motor.sprinting);
        if (orders.moves()) {
            placement.turnTowards(orders.direction(), (float) Math.toRadians(motor.turnSpeed) * dt);
        }
        return orders;
    }

    /** At full throttle until it has to brake. */
    private Vector3f wayTo(Vector3fc destination) {
        Vector3f way = level(destination.sub(placement.position(), new Vector3f()));
        float distance = way.length();
        if (!(distance > ARRIVAL)) {
            motor.destination = null;
            motor.speedRatio = 0;
            return way.zero();
        }
        // From any higher speed it could not stop in time, or would pass the point within this tick.
        float speed =
                Math.min((float) Math.sqrt(2 * distance * motor.moveAcceleration * motor.moveSpeed), distance / dt);
        float ratio = speed / motor.moveSpeed;
        float full = Math.max(motor.maxMoveSpeedRatio, motor.sprinting ? motor.maxSprintSpeedRatio : 0);
        if (!(ratio < full)) {
            return way.div(distance);
        }
        motor.speedRatio = Math.min(motor.speedRatio, ratio);
        return way.mul(ratio / full / distance);
    }

    private void moveAmongBodies(CapsuleController controller, @Nullable Ride ride) {
        CharacterBody body = Physics.of(world).character(entity, controller.capsuleShape, CONTROLLER + ".capsuleShape");
        body.limit(controller.stepHeight, controller.slopeLimit, CONTROLLER);
        body.useLayers(controller.layers, controller.collidesWith, CONTROLLER);
        Vector3f groundVelocity = place(body, ride);
        if (groundVelocity == null) {
            return;
        }
        if (memory.escapeAsked) {
            body.escape();
        }
        Vector3f start = body.feet();
        Vector3f velocity = gait.plan(orders(), !motor.isGrounded() || body.isGrounded(), groundVelocity);
        Vector3f displacement = velocity.mul(dt, new Vector3f());
        if (motor.isGrounded()) {
            body.walk(displacement);
        } else {
            boolean metCeiling = body.fly(displacement);
            if (motor.jumpState == JumpState.RISING && metCeiling) {
                gait.meetCeiling();
            } else if (motor.jumpState == JumpState.FALLING && body.isGrounded()) {
                gait.land();
            }
        }
        finish(start, body.feet());
        body.push(velocity, controller.pushForce * dt);
        if (motor.isGrounded()) {
            body.weigh(controller.mass, dt);
            Entity ground = body.ground();
            memory.ride = ground == null ? null : Ride.on(world, ground, entity, body.feet());
        }
    }

    /** Puts the capsule where any platform has taken it, and returns the velocity of that. Null if it is refused. */
    private @Nullable Vector3f place(CharacterBody body, @Nullable Ride ride) {
        float tall = 2 * (motor.capsule().halfHeight + motor.capsule().radius);
        Ride.Carry carry = ride == null ? null : ride.carry(world, entity, up, tall);
        if (ride == null || carry == null) {
            return body.place(placement.position()) ? new Vector3f() : null;
        }
        if (!body.ride(ride.feet(), carry.target(), ride.platform())) {
            return null;
        }
        // A parent that has moved it has turned it too.
        if (world.parent(entity) == null || placement.position().distance(ride.feet()) < PARENT_STILL) {
            placement.turnLeft(carry.yaw());
        }
        return carry.target().sub(ride.feet(), new Vector3f()).div(dt);
    }

    private void moveThroughBodies(Orders orders) {
        Vector3f start = new Vector3f(placement.position());
        // Teleported to below where it took off, it lands where it is.
        memory.launchHeight = motor.isGrounded() ? up.dot(start) : Math.min(memory.launchHeight, up.dot(start));
        Vector3f end = gait.plan(orders, true, STILL).mul(dt).add(start);
        float height = up.dot(end);
        if (motor.jumpState == JumpState.FALLING && height <= memory.launchHeight) {
            end.fma(-height, up).fma(memory.launchHeight, up);
            gait.land();
        }
        finish(start, end);
    }

    /** Its own move began at {@code start}, which is where any platform had taken it. */
    private void finish(Vector3fc start, Vector3fc end) {
        if (end.isFinite()) {
            motor.isMoving = end.distanceSquared(start) > 0;
            motor.speed = level(end.sub(start, new Vector3f())).length() / dt;
            if (end.distanceSquared(placement.position()) > 0) {
                placement.moveTo(end);
            }
        }
    }

    private Vector3f level(Vector3fc vector) {
        return new Vector3f(vector).fma(-vector.dot(up), up);
    }

    private void announce() {
        try {
            if (world.isAlive(entity)) {
                gait.announce();
            }
        } catch (RuntimeException e) {
            world.report(Problem.error("a listener threw " + e)
                    .in(world.isAlive(entity) ? world.pathOf(entity) + "/Motor" : "Motor"));
        }
    }
}
