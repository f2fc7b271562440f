package dev.keel.faults.fuzz;

import dev.keel.ecs.World;
import dev.keel.gameplay.GameplayModule;
import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.gameplay.internal.meshes.MeshFiles;
import dev.keel.physics.PhysicsModule;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Asset;
import dev.keel.scene.AssetFile;
import dev.keel.scene.Assets;
import dev.keel.scene.Project;
import dev.keel.testing.GltfFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A mesh file. What is read must be safe to draw, and is used as a collider and, if it is glTF, animated. */
final class MeshHarness implements Harness {
    /** A load turns what is thrown into a warning, and so would lose its stack. */
    private record Outcome(Optional<Throwable> failure) {}

    private static final String SCENE = """
            {"objects": [{"components": {%s "RigidBody": {"shapes": [{"geometry": {"$type": "TriangleMesh", "file": "%s"}}]}}}]}
            """;

    private final Folder folder;
    private final Asset mesh;
    private final String scene;
    private final Project project;

    MeshHarness(Path path, String file) throws IOException {
        folder = new Folder(path);
        mesh = new Asset(file);
        scene = SCENE.formatted(
                Gltf.isGltf(mesh) ? "\"Animator\": {\"skeletonFilePath\": \"" + file + "\"}," : "", file);
        project = folder.project("{}");
    }

    @Override
    public List<String> seeds() {
        GltfFile arm = GltfFile.arm();
        return Gltf.isGltf(mesh) ? List.of(arm.text(), Latin1.of(arm.binary())) : List.of();
    }

    @Override
    public void read(String input) throws IOException {
        folder.fill(mesh.path(), input);
        folder.write("main.scene.json", Latin1.bytes(scene));
        try (World world = new World(project.types())) {
            world.onProblem(Judge::inPlay);
            project.load(world, "main.scene.json");
            Assets.of(world).addLoader(Outcome.class, new Outcome(Optional.empty()), MeshHarness::load);
            Optional<Outcome> outcome = Assets.of(world).find(mesh, Outcome.class);
            Optional<Throwable> failure = outcome.flatMap(Outcome::failure);
            if (failure.isPresent()) {
                throw new AssertionError("the reader failed", failure.get());
            } else if (outcome.isPresent()) {
                world.install(new PhysicsModule(), new GameplayModule());
                world.step(0.4f);
            }
        }
    }

    private static Outcome load(AssetFile file) throws IOException {
        try {
            MeshFiles.read(file).forEach(piece -> requireDrawable(piece.primitive()));
            return new Outcome(Optional.empty());
        } catch (ProblemException refusal) {
            throw refusal;
        } catch (RuntimeException | Error failure) {
            return new Outcome(Optional.of(failure));
        }
    }

    private static void requireDrawable(Gltf.Primitive primitive) {
        float[] positions = primitive.positions();
        if (IntStream.of(primitive.triangles()).anyMatch(corner -> corner < 0 || corner >= positions.length / 3)) {
            throw new AssertionError("a triangle has a corner that is no vertex");
        } else if (IntStream.range(0, positions.length).anyMatch(i -> !Float.isFinite(positions[i]))) {
            throw new AssertionError("a vertex is nowhere");
        }
    }
}
