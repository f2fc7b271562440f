package dev.keel.scene;

import dev.keel.data.Json;
import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Component;
import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A project in a temporary folder, and the world that it loads into. Its JSON is written with single quotes. */
final class Game {
    final World world = new World();
    final List<String> warnings = new ArrayList<>();
    final Path folder;

    @Component
    static class Health {
        @Range(min = 0)
        int points = 10;

        int armour;
        String label = "";
        List<String> tags = new ArrayList<>();
        Entity medic;
        Asset icon;
    }

    @Reflect
    static class Gate extends Behaviour {
        float speed = 1;
        transient int loads;

        @Override
        protected void loaded() {
            loads++;
        }
    }

    @Reflect
    static class Weather {
        float wind;
        Asset sound;
    }

    Game(Path folder) {
        this.folder = folder;
        world.onProblem(problem -> warnings.add(problem.toString()));
        write("keel.json", "{'keel': 1, 'name': 'Test', 'scene': 'main.scene.json'}");
    }

    Game write(String file, String json) {
        try {
            Files.createDirectories(folder.resolve(file).getParent());
            Files.writeString(folder.resolve(file), json.replace('\'', '"'));
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Scene load(String scene) {
        write("main.scene.json", scene);
        return Project.open(folder).load(world);
    }

    Scene loadObjects(String objects) {
        return load("{'keel': 1, 'objects': [" + objects + "]}");
    }

    Entity find(String path) {
        return world.find(path).orElseThrow();
    }

    String value(String path) {
        return Json.compact(ScenePaths.bind(world, path).read()).replace('"', '\'');
    }
}
