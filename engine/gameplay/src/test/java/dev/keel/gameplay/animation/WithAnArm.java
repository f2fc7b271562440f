package dev.keel.gameplay.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import dev.keel.scene.Project;
import dev.keel.testing.GltfFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A project with {@link GltfFile#arm} as {@code arm.glb}. JSON is given with single quotes. */
abstract class WithAnArm {
    @TempDir
    Path folder;

    final List<String> problems = new ArrayList<>();
    World world = new World();

    @BeforeEach
    void writeTheProject() {
        write("keel.json", "{'keel': 1, 'scene': 'main.scene.json'}");
        GltfFile.arm().write(folder.resolve("arm.glb"));
    }

    @AfterEach
    void nothingElseWasReported() {
        world.close();
        assertThat(problems).isEmpty();
    }

    void write(String file, String json) {
        try {
            Files.writeString(folder.resolve(file), json.replace('\'', '"'));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The arm, with more of its animator's properties. */
    Animator arm(String properties) {
        return animator("'skeletonFilePath': 'arm.glb', " + properties);
    }

    /** Its properties start on line 2. */
    Animator animator(String properties) {
        return scene("{'name': 'Arm', 'components': {'Animator': {\n" + properties + "}}}");
    }

    /** Starts a new world, and gives the animator of the object Arm. */
    Animator scene(String objects) {
        write("main.scene.json", "{'keel': 1, 'objects': [" + objects + "]}");
        world.close();
        world = new World();
        world.onProblem((Problem problem) -> problems.add(problem.toString()));
        Project.open(folder).load(world);
        world.install(new AnimationModule());
        return current();
    }

    Animator current() {
        return world.get(world.find("Arm").orElseThrow(), Animator.class);
    }

    void run(double seconds) {
        for (long tick = Math.round(seconds * 60); tick > 0; tick--) {
            world.step(1 / 60f);
        }
    }

    void assertAt(String bone, double x, double y) {
        Vector3f place = current().bone(bone).position;
        assertThat(new double[] {place.x, place.y, place.z}).containsExactly(new double[] {x, y, 0}, within(1e-4));
    }

    /** Takes the only problem that was reported. */
    String theProblem() {
        assertThat(problems).hasSize(1);
        return problems.remove(0);
    }
}
