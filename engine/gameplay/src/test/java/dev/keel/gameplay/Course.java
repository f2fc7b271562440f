package dev.keel.gameplay;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.camera.Camera;
import dev.keel.gameplay.input.Input;
import dev.keel.physics.Box;
import dev.keel.physics.PhysicsModule;
import dev.keel.physics.RigidBody;
import dev.keel.reflect.Problem;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import dev.keel.scene.Up;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A floor and a player with the numbers of Piccolo's samples. Places are given as (ahead, left, height), so that one
 * test serves both up axes.
 */
final class Course implements AutoCloseable {
    static final float DT = 1 / 60f;

    final World world = new World();
    final List<Problem> problems = new ArrayList<>();
    final Motor motor = new Motor();
    final Input input = Input.of(world);
    final Up up;
    final Entity player;
    final Entity floor;

    Course(Up up) {
        this.up = up;
        world.onProblem(problems::add);
        world.install(new PhysicsModule(), new GameplayModule());
        motor.moveSpeed = 2;
        motor.moveAcceleration = 2;
        motor.sprintAcceleration = 2;
        player = world.spawn(new Transform(), motor, new Camera());
        world.setName(player, "Player");
        Stage stage = Stage.of(world);
        stage.up = up;
        stage.gravity.set(point(0, 0, -15));
        stage.player = player;
        floor = block(-50, 50, -1, 0);
    }

    CapsuleController controller() {
        return (CapsuleController) motor.controllerConfig;
    }

    Vector3f point(float ahead, float left, float height) {
        return new Vector3f().fma(ahead, up.forward()).fma(left, up.left()).fma(height, up.up());
    }

    /** The inverse of {@link #point}. */
    Vector3f place(Vector3fc point) {
        return new Vector3f(point.dot(up.forward()), point.dot(up.left()), point.dot(up.up()));
    }

    /** A box that lies right across the course. */
    Entity block(float near, float far, float bottom, float top) {
        return box(point((near + far) / 2, 0, (bottom + top) / 2), point((far - near) / 2, 50, (top - bottom) / 2));
    }

    Entity box(Vector3fc centre, Vector3fc halfExtents) {
        Transform pose = new Transform();
        pose.position.set(centre);
        Box box = new Box();
        halfExtents.absolute(box.halfExtents);
        return world.spawn(pose, new RigidBody(box));
    }

    void teleport(float ahead, float left, float height) {
        world.modify(player, Transform.class, t -> t.position.set(point(ahead, left, height)));
    }

    void run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            world.step(DT);
        }
    }

    void tap(String action) {
        input.press(action);
        input.release(action);
    }

    /** Runs until the player has left the ground and is back, and returns its height after each tick. */
    List<Float> flight() {
        List<Float> heights = new ArrayList<>();
        do {
            run(1);
            heights.add(height());
        } while (motor.jumpState != Motor.JumpState.IDLE && heights.size() < 1000);
        return heights;
    }

    /** Runs, and returns how many of the ticks ended off the ground. */
    int ticksInAir(int ticks) {
        int inAir = 0;
        for (int i = 0; i < ticks; i++) {
            run(1);
            inAir += motor.jumpState == Motor.JumpState.IDLE ? 0 : 1;
        }
        return inAir;
    }

    Transform pose() {
        return world.read(player, Transform.class);
    }

    float ahead() {
        return place(pose().position).x;
    }

    float left() {
        return place(pose().position).y;
    }

    float height() {
        return place(pose().position).z;
    }

    @Override
    public void close() {
        world.close();
    }
}
