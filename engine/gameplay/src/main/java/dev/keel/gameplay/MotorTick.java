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
import dev.keel.scene.Faults;
import dev.keel.scene.Stage;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One tick of one {@link Motor}: takes its orders, asks its {@link Gait} for a velocity, and makes the move. */
final class MotorTick {
    private static final String CONTROLLER = "Motor.controllerConfig";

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
    private final boolean isFlat;
    private final boolean isUsable;

    /** That of the platform that has carried it in this tick. */
    private final Vector3f groundVelocity = new Vector3f();

    private MotorTick(World world, Entity entity, Motor motor, float dt) {
        this.world = world;
        this.entity = entity;
        this.motor = motor;
        this.dt = dt;
        memory = motor.memory;
        up = Stage.of(world).up.up();
        placement = new Placement(world, entity);
        gait = new Gait(motor, up, Physics.of(world).gravity(), dt);
        isFlat = Settings.isFlat(world);
        isUsable = placement.isUsable() && hasUsableSettings();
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
                ticks.add(new MotorTick(world, entity, motor, clock.dt()));
            }
        });
        // All ride before any walks, or a passenger would meet its neighbour where that no longer is.
        ticks.forEach(MotorTick::ride);
        ticks.forEach(MotorTick::run);
        ticks.forEach(MotorTick::announce);
    }

    private static boolean obeysInput(World world, Entity entity, Motor motor) {
        return motor.obeysInput && entity.equals(Stage.of(world).player);
    }

    private boolean hasUsableSettings() {
        if (isFlat && up.z() != 0) {
            Faults.reportOnce(
                    world,
                    entity,
                    "Motor",
                    Problem.error("flat physics has no Z, so a motor has no floor")
                            .withFix("give the scene \"up\": \"y\", or move a dynamic body by its velocity"));
            return false;
        }
        return Settings.areUsable(world, entity, "Motor", motor)
                && (motor.controllerConfig == null
                        || Settings.areUsable(world, entity, CONTROLLER, motor.controllerConfig));
    }

    private CharacterBody body(CapsuleController controller) {
        CharacterBody body = Physics.of(world).character(entity, controller.capsuleShape, CONTROLLER + ".capsuleShape");
        body.limit(controller.stepHeight, controller.slopeLimit, CONTROLLER);
        body.useLayers(controller.layers, controller.collidesWith, CONTROLLER);
        return body;
    }

    /** Takes it along with what it stood on. */
    private void ride() {
        Ride ride = memory.ride;
        memory.ride = null;
        if (ride == null || !isUsable || !(motor.controllerConfig instanceof CapsuleController controller)) {
            return;
        }
        float tall = 2 * (controller.capsuleShape.halfHeight + controller.capsuleShape.radius);
        Ride.Carry carry = ride.carry(world, entity, up, tall);
        if (carry == null) {
            return;
        }
        CharacterBody body = body(controller);
        if (body.ride(ride.feet(), carry.target(), ride.platform())) {
            // A parent that has moved it has turned it too.
            if (world.parent(entity) == null || placement.position().distance(ride.feet()) < PARENT_STILL) {
                placement.turnLeft(carry.yaw());
            }
            placement.moveTo(body.feet());
            carry.target().sub(ride.feet(), groundVelocity).div(dt);
        }
    }

    private void run() {
        motor.isMoving = false;
        motor.speed = 0;
        if (!isUsable) {
            return;
        }
        if (motor.controllerConfig instanceof CapsuleController controller) {
            moveAmongBodies(controller);
        } else {
            moveThroughBodies(orders());
        }
        memory.escapeAsked = false;
    }

    /** The input's, if it says to move, and otherwise those of the game's code. */
    private Orders orders() {
        Vector3f ahead = obeysInput(world, entity, motor) ? View.of(world).heading() : null;
        if (ahead != null) {
            Vector3f left = up.cross(ahead, new Vector3f());
            Orders pressed = isFlat
                    ? Orders.sideways(Input.of(world), level(left).normalize())
                    : Orders.of(Input.of(world), ahead, left);
            if (pressed.moves()) {
                return pressed;
            }
        }
        Orders orders = Orders.along(
                motor.destination == null ? level(memory.wish) : wayTo(motor.destination), motor.sprinting);
        if (orders.moves() && !isFlat) {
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

    private void moveAmongBodies(CapsuleController controller) {
        CharacterBody body = body(controller);
        if (!body.place(placement.position())) {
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

    private void moveThroughBodies(Orders orders) {
        Vector3f start = new Vector3f(placement.position());
        // Teleported to below where it took off, it lands where it is.
        memory.launchHeight = motor.isGrounded() ? up.dot(start) : Math.min(memory.launchHeight, up.dot(start));
        Vector3f end = gait.plan(orders, true, groundVelocity).mul(dt).add(start);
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
        return new Vector3f(vector).fma(-vector.dot(up), up).mul(1, 1, isFlat ? 0 : 1);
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
