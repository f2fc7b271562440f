package dev.keel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.World;
import dev.keel.gameplay.GameplayModule;
import dev.keel.physics.PhysicsModule;
import dev.keel.scene.Asset;
import dev.keel.scene.Assets;
import dev.keel.scene.Project;
import dev.keel.scene.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BodiesFromFilesTest {
    @TempDir
    Path project;

    private void write(String file, String text) throws IOException {
        Files.writeString(project.resolve(file), text.replace('\'', '"'));
    }

    @BeforeEach
    void makeProject() throws IOException {
        write("keel.json", "{'keel': 1, 'scene': 'main.scene.json'}");
        write("deck.obj", "v -5 2 5\nv 5 2 5\nv 5 2 -5\nv -5 2 -5\nf 1 2 3 4\n");
        write("rock.obj", "v 0 1 0\nv -1 -.5 -1\nv 1 -.5 -1\nv 0 -.5 1\nf 1 3 2\nf 1 4 3\nf 1 2 4\nf 2 3 4\n");
    }

    private static String lastLine(Run run) {
        List<String> lines = run.out().lines().toList();
        return lines.get(lines.size() - 1);
    }

    @Test
    void aHullFromAFileLandsOnAMeshFromAFileAndDoesTheSameAfterASave() throws IOException {
        write("main.scene.json", """
                {'objects': [
                  {'components': {'RigidBody': {'shapes': [{'geometry': {'$type': 'TriangleMesh', 'file': 'deck.obj'}}]}}},
                  {'name': 'Rock', 'components': {'Transform': {'position': [0, 4, 0], 'rotation': [0.1, 0, 0, 1]},
                    'RigidBody': {'type': 'dynamic', 'shapes': [{'geometry': {'$type': 'ConvexHull', 'file': 'rock.obj'}}]}}}]}
                """);
        Run whole = Run.keel("play", project, "--headless", "--frames", 90, "--trace", "Rock");
        assertThat(whole.err().lines()).singleElement().asString().startsWith("90 frames");
        assertThat(Tree.parse(lastLine(whole)).at("objects", 0, "position").numbers()[1])
                .isBetween(2.48, 2.51);

        Path save = project.resolve("game.save");
        Run.keel("play", project, "--headless", "--frames", 35, "--save", save);
        Run rest = Run.keel("play", project, "--headless", "--frames", 55, "--resume", save, "--trace", "Rock");
        assertThat(lastLine(rest)).isEqualTo(lastLine(whole));
    }

    @Test
    void aBodyTakesTheShapeOfItsReloadedFile() throws IOException {
        write("main.scene.json", """
                {'objects': [
                  {'components': {'RigidBody': {'shapes': [{'geometry': {'$type': 'TriangleMesh', 'file': 'deck.obj'}}]}}},
                  {'name': 'Ball', 'components': {'Transform': {'position': [0, 2.5, 0]},
                    'RigidBody': {'type': 'dynamic', 'shapes': [{'geometry': {'$type': 'Sphere', 'radius': 0.5}}]}}}]}
                """);
        try (World world = new World()) {
            Project.open(project).load(world);
            world.install(new PhysicsModule(), new GameplayModule());
            IntStream.range(0, 90).forEach(tick -> world.step(1 / 60f));

            write("deck.obj", "v -5 1 5\nv 5 1 5\nv 5 1 -5\nv -5 1 -5\nf 1 2 3 4\n");
            Assets.of(world).reload(Set.of(new Asset("deck.obj")));
            IntStream.range(0, 90).forEach(tick -> world.step(1 / 60f));

            assertThat(world.read(world.find("Ball").orElseThrow(), Transform.class).position.y)
                    .isBetween(1.45f, 1.55f);
        }
    }

    @Test
    void checkAndPlayLocateWhatIsRefused() throws IOException {
        write("main.scene.json", """
                {'objects': [
                  {'name': 'Flat', 'components': {'RigidBody': {'shapes': [{'geometry': {'$type': 'Box', 'halfExtents': [1, 0, 1]}}]}}},
                  {'name': 'Zero', 'components': {'Transform': {'rotation': [0, 0, 0, 0]}, 'RigidBody': {}}},
                  {'name': 'Torch', 'components': {'ParticleEmitter': {'life': [-1, 0]}}}]}
                """);
        Run check = Run.keel("check", project);

        assertThat(check.status()).isEqualTo(1);
        assertThat(check.out().lines().map(line -> line.replaceAll(":\\d+: (\\S+): .*", " $1")))
                .containsExactlyInAnyOrder(
                        "main.scene.json:2 Flat/RigidBody.shapes[0].geometry.halfExtents",
                        "main.scene.json:3 Zero/Transform.rotation",
                        "main.scene.json:4 Torch/ParticleEmitter.life");
        assertThat(Run.keel("play", project, "--headless", "--frames", 2).err().lines())
                .containsAll(check.out().lines().toList());
    }
}
