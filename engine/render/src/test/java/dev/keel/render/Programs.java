package dev.keel.render;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Phase;
import dev.keel.ecs.World;
import dev.keel.gameplay.GameplayModule;
import dev.keel.gameplay.camera.Camera;
import dev.keel.gameplay.camera.FirstPerson;
import dev.keel.gameplay.camera.View;
import dev.keel.gameplay.input.Bindings;
import dev.keel.gameplay.input.Input;
import dev.keel.gameplay.input.InputModule;
import dev.keel.gameplay.input.Screen;
import dev.keel.gameplay.visual.Color;
import dev.keel.gameplay.visual.Debug;
import dev.keel.gameplay.visual.Lighting;
import dev.keel.gameplay.visual.Mesh;
import dev.keel.gameplay.visual.SubMesh;
import dev.keel.physics.PhysicsModule;
import dev.keel.physics.Sphere;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** The programs that {@link WindowTest} runs, chosen by the first argument. The second is a folder for screenshots. */
public final class Programs {
    private static final float DT = 1f / 60;

    private final World world = new World();
    private final Path folder;
    private String lastState = "";

    private Programs(Path folder) {
        this.folder = folder;
        FirstPerson mode = new FirstPerson();
        mode.fov = 90;
        mode.verticalOffset = 0;
        Camera camera = new Camera();
        camera.parameter = mode;
        Stage.of(world).player = world.spawn(new Transform(), camera);
        Lighting lighting = new Lighting();
        lighting.skyColor = new Color(0, 0, 0);
        lighting.ambientLight = new Color();
        world.setSingleton(lighting);
    }

    public static void main(String[] arguments) {
        Programs programs = new Programs(Path.of(arguments[1]));
        switch (arguments[0]) {
            case "edits" -> programs.edits();
            case "controls" -> programs.controls();
            case "pointing" -> programs.pointing();
            default -> programs.open();
        }
        programs.world.close();
    }

    private Entity ball(float x, Color color) {
        SubMesh ball = new SubMesh();
        ball.shape = new Sphere();
        ball.color = color;
        Mesh mesh = new Mesh();
        mesh.subMeshes.add(ball);
        Transform transform = new Transform();
        transform.position.set(x, 0, -10);
        return world.spawn(transform, mesh);
    }

    private void edits() {
        Color red = new Color(1, 0, 0);
        Entity destroyed = ball(-8, red);
        Entity hidden = ball(-6, red);
        Entity moved = ball(-4, red);
        Entity repainted = ball(-2, red);
        Entity grown = ball(2, red);
        Entity lost = ball(5, red);
        play(0, "before.png", () -> System.out.println("a tick too many"));

        play(7, "after.png", () -> {
            world.step(DT);
            if (world.frame() == 7) {
                world.destroy(destroyed);
                world.remove(hidden, Mesh.class);
                world.modify(moved, Transform.class, transform -> transform.position.y = 4);
                world.modify(repainted, Mesh.class, mesh -> mesh.subMeshes.get(0).color = new Color(0, 1, 0));
                world.modify(grown, Mesh.class, mesh -> ((Sphere) mesh.subMeshes.get(0).shape).radius = 1.5f);
                world.modify(lost, Transform.class, transform -> transform.position.x = Float.NaN);
                ball(8, new Color(0, 0, 1));
            }
        });
        System.out.println(world.frame() + " ticks");

        report(() -> play(1, "never.png", () -> {
            throw new IllegalStateException("from a tick");
        }));
        misuse();
        world.addSystem("failing", Phase.RENDER, (unused, dt) -> {
            throw new IllegalStateException("from a system");
        });
        report(() -> play(1, "never.png", () -> {}));
    }

    /** All but the first of these would end the JVM if they reached native code. */
    private void misuse() {
        Window window = Window.open(world, "Test");
        Runnable shoot = () -> window.screenshot(folder.resolve("absent/shot.png"));
        try (window) {
            report(shoot);
            report(() -> Window.open(world, "Second").close());
            CompletableFuture.runAsync(() -> report(shoot)).join();
            report(() -> window.play(DT, 1, window::close));
        }
        window.close();
        report(shoot);
    }

    /** Prints what is held and where the view points, whenever either changes. */
    private void controls() {
        world.install(new PhysicsModule(), new GameplayModule());
        play(Window.UNTIL_CLOSED, "resized.png", () -> {
            world.step(DT);
            List<String> held = Stream.of("forward", "back", "left", "right", "jump", "sprint")
                    .filter(Input.of(world)::isDown)
                    .toList();
            Vector3f ahead = new Vector3f(0, 0, -1).rotate(View.of(world).rotation);
            printIfNew(held + " right " + Math.round(Math.toDegrees(Math.atan2(ahead.x, -ahead.z))) + " down "
                    + Math.round(Math.toDegrees(Math.asin(-ahead.y))));
        });
    }

    /** A game with a free cursor, which takes Escape for itself and quits on the wheel. */
    private void pointing() {
        world.install(new InputModule());
        Input input = Input.of(world);
        input.use(
                Bindings.DEFAULT.withAction("pick", "mouse.right", "key.escape").withAction("quit", "mouse.wheelUp"));
        Screen screen = Screen.of(world);
        screen.settings().width = 400;
        screen.settings().height = 100;
        screen.captureCursor(false);
        screen.showTitle("Café " + "\uD83C\uDF75".repeat(600));
        play(Window.UNTIL_CLOSED, "last.png", () -> {
            world.step(DT);
            printIfNew("aspect " + input.aspect);
            if (Debug.of(world).timings && Debug.of(world).colliders) {
                System.out.println("debugging");
                world.removeSingleton(Debug.class);
            } else if (input.wasPressed("pick")) {
                System.out.println("pick " + input.pointer.x + " " + input.pointer.y);
            } else if (input.wasPressed("quit")) {
                screen.quit();
            }
        });
    }

    private void printIfNew(String state) {
        if (!state.equals(lastState)) {
            System.out.println(state);
        }
        lastState = state;
    }

    private void open() {
        report(() -> play(1, "opened.png", () -> System.out.println("tick")));
    }

    private void play(long ticks, String screenshot, Runnable tick) {
        try (Window window = Window.open(world, "Test")) {
            window.play(DT, ticks, tick);
            if (ticks == Window.UNTIL_CLOSED && !Screen.of(world).isQuitting()) {
                window.play(DT, 1, () -> System.out.println("played on"));
            }
            window.screenshot(folder.resolve(screenshot));
        }
    }

    private static void report(Runnable action) {
        try {
            action.run();
        } catch (ProblemException | IllegalStateException e) {
            System.out.println(e.getClass().getSimpleName() + ": " + e.getMessage());
        }
    }
}
