package dev.keel.gameplay.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.scene.Project;
import dev.keel.scene.ScenePaths;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A project written by the test, with ' for ". A problem that the test does not take fails it. */
abstract class InAScene {
    static final float DT = 0.25f;

    final World world = new World();
    private final List<String> problems = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        world.close();
        assertThat(problems).isEmpty();
    }

    /** Writes {@code NAME.prefab.json}, an object of that name. */
    void prefab(String name, String components) {
        write(name + ".prefab.json", "{'keel': 1, 'name': '%s', 'components': {%s}}".formatted(name, components));
    }

    /** Starts a scene of one object, named {@code It}. */
    Entity start(String components) {
        startScene("'objects': [{'name': 'It', 'components': {%s}}]".formatted(components));
        return world.find("It").orElse(null);
    }

    void startScene(String keys) {
        write("keel.json", "{}");
        write("main.scene.json", "{'keel': 1, " + keys + "}");
        world.onProblem(problem -> problems.add(problem.toString()));
        Project.open(folder).load(world, "main.scene.json");
        world.install(new ObjectsModule());
    }

    void write(String file, String json) {
        try {
            Files.writeString(folder.resolve(file), json.replace('\'', '"'));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void step(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.step(DT);
        }
    }

    List<String> takeProblems() {
        List<String> taken = List.copyOf(problems);
        problems.clear();
        return taken;
    }

    List<Entity> named(String name) {
        List<Entity> found = new ArrayList<>();
        world.query().includeDisabled().forEach((Entity object) -> {
            if (name.equals(world.name(object))) {
                found.add(object);
            }
        });
        return found;
    }

    /** How many objects of this name there are after each of the next ticks. */
    List<Integer> counts(String name, int ticks) {
        List<Integer> counts = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            step(1);
            counts.add(named(name).size());
        }
        return counts;
    }

    double number(Entity object, String path) {
        return ScenePaths.part(world, path).getDouble(world, object);
    }

    /** Steps once before each value. */
    void assertCourse(Entity object, String path, double... values) {
        double[] found = new double[values.length];
        for (int tick = 0; tick < values.length; tick++) {
            step(1);
            found[tick] = number(object, path);
        }
        assertThat(found).containsExactly(values, within(1e-4));
    }

    Transform pose(Entity object) {
        return Transforms.inWorld(world, object, new Transform());
    }

    static void assertNear(Vector3f vector, float... expected) {
        assertThat(new float[] {vector.x, vector.y, vector.z}).containsExactly(expected, within(1e-4f));
    }
}
