package dev.keel.scene;

import dev.keel.data.Json;
import dev.keel.ecs.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A project to edit, with a house prefab. Its JSON is written and read with single quotes. */
final class Workshop {
    static final String SCENE = "main.scene.json";
    static final String HOUSE = "house.prefab.json";

    final Path folder;
    final List<String> warnings = new ArrayList<>();

    private final Game game;

    Workshop(Path folder) {
        this.folder = folder;
        game = new Game(folder);
        write(HOUSE, """
                {
                  'components': { 'Health': { 'points': 5, 'armour': 2, 'tags': ['a', { '$pick': ['b', 'c'] }] } },
                  'children': [
                    { 'name': 'Door', 'children': [{ 'name': 'Knob' }] },
                    { 'name': 'Wall' },
                    { 'name': 'Wall' }
                  ]
                }
                """);
    }

    Workshop write(String file, String json) {
        game.write(file, json);
        return this;
    }

    String read(String file) {
        try {
            return Files.readString(folder.resolve(file)).replace('"', '\'');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    SceneEditor open(String file) {
        return SceneEditor.open(Project.open(folder), file);
    }

    /** Opens a new scene with each of these objects on a line. */
    SceneEditor openObjects(String... objects) {
        return write(SCENE, "{\n  'objects': [\n    " + String.join(",\n    ", objects) + "\n  ]\n}\n")
                .open(SCENE);
    }

    /** The lines of the objects that {@link #openObjects} wrote, as they are on disk now. */
    List<String> objects() {
        return read(SCENE)
                .lines()
                .filter(line -> line.startsWith("    "))
                .map(line -> line.strip().replaceFirst(",$", ""))
                .toList();
    }

    /** A value after a fresh load of the scene on disk. */
    String loaded(String path) {
        try (World world = new World()) {
            world.onProblem(problem -> warnings.add(problem.toString()));
            Project.open(folder).load(world);
            return Json.compact(ScenePaths.bind(world, path).read()).replace('"', '\'');
        }
    }
}
