package dev.keel.orx;

import dev.keel.data.Json;
import dev.keel.ecs.World;
import dev.keel.gameplay.GameplayModule;
import dev.keel.gameplay.objects.ObjectsModule;
import dev.keel.physics.PhysicsModule;
import dev.keel.reflect.Problem;
import dev.keel.scene.Project;
import dev.keel.scene.ProjectCheck;
import dev.keel.scene.ScenePaths;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;

/** A {@code game.ini} in a temporary folder, and the world that it loads into. In its text, {@code //} ends a line. */
final class OrxGame implements AutoCloseable {
    final World world = new World();
    final List<String> warnings = new ArrayList<>();
    final Path folder;

    OrxGame(Path folder) {
        this.folder = folder;
        world.onProblem(problem -> warnings.add(problem.toString()));
    }

    OrxGame write(String file, String text) {
        try {
            Files.createDirectories(folder.resolve(file).getParent());
            Files.writeString(folder.resolve(file), text.replace(" // ", "\n"));
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    OrxGame picture(String file, int width, int height) {
        try {
            Files.createDirectories(folder.resolve(file).getParent());
            ImageIO.write(
                    new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB),
                    "png",
                    folder.resolve(file).toFile());
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Project open() {
        return Project.open(folder.resolve("game.ini"), new OrxFormat());
    }

    /** Creates {@code [Scene]}, which the text starts in. */
    OrxGame load(String text) {
        write("game.ini", "[Scene]\n" + text).open().load(world);
        return this;
    }

    OrxGame play(String text, int sixteenths) {
        load(text);
        world.install(new PhysicsModule(), new GameplayModule());
        for (int tick = 0; tick < sixteenths; tick++) {
            world.step(1 / 16f);
        }
        return this;
    }

    List<Problem> check(String text) {
        return new ProjectCheck(write("game.ini", text).open(), ObjectsModule::check).problems();
    }

    /** As JSON with single quotes. */
    String value(String path) {
        return Json.compact(ScenePaths.bind(world, path).read()).replace('"', '\'');
    }

    @Override
    public void close() {
        world.close();
    }
}
