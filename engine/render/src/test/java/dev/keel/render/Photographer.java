package dev.keel.render;

import dev.keel.ecs.World;
import dev.keel.scene.Project;
import java.nio.file.Path;

/** A program that, given a project and scene names, draws each NAME.scene.json to NAME.png and prints its problems. */
public final class Photographer {
    private Photographer() {}

    public static void main(String[] arguments) {
        Path folder = Path.of(arguments[0]);
        for (int i = 1; i < arguments.length; i++) {
            try (World world = new World()) {
                world.onProblem(System.out::println);
                Project.open(folder).load(world, arguments[i] + ".scene.json");
                try (Window window = Window.open(world, "Test")) {
                    window.screenshot(folder.resolve(arguments[i] + ".png"));
                }
            }
        }
    }
}
