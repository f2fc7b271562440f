package dev.keel.faults.fuzz;

import dev.keel.ecs.World;
import dev.keel.reflect.PathException;
import dev.keel.reflect.PropertyPath;
import dev.keel.scene.Asset;
import dev.keel.scene.Binding;
import dev.keel.scene.Project;
import dev.keel.scene.ScenePaths;
import dev.keel.scene.snapshot.Snapshot;
import java.io.IOException;
import java.nio.file.Path;

/** Lines of {@code PATH=VALUE}, as {@code --set} takes them. A path is also tried as an address and as a file's. */
final class PathHarness implements Harness {
    private static final String PROJECT = """
            {"scene": "main.scene.json"}
            ==> main.scene.json <==
            {"objects": [{"name": "A", "id": "a", "components": {"Everything": {}, "Motor": {}}, "children": [{"name": "Up/Down"}]},
            {"name": "A", "components": {"RigidBody": {"shapes": [{"geometry": {"$type": "Box"}}]}}}]}
            """;

    private final Project project;
    private final World world = new World();
    private final Snapshot start;

    PathHarness(Path path) throws IOException {
        project = new Folder(path).project(PROJECT);
        project.load(world);
        start = Snapshot.of(world);
    }

    @Override
    public void read(String input) throws IOException {
        world.onProblem(Judge::inText);
        start.restore(world);
        for (String line : Latin1.text(input).lines().toList()) {
            String[] sides = line.split("=", 2);
            String path = sides[0];
            Judge.attempt(() -> requireRoundTrip(PropertyPath.parse(path)), Judge::inText);
            Judge.attempt(() -> PropertyPath.parseMembers(path), Judge::inText);
            Judge.attempt(() -> ScenePaths.find(world, path), Judge::inText);
            Judge.attempt(() -> project.files().whyMissing(new Asset(path)), Judge::inText);
            Judge.attempt(() -> set(ScenePaths.bind(world, path), sides[sides.length - 1]), Judge::inText);
        }
    }

    private static void set(Binding binding, String value) {
        binding.read();
        binding.write(value);
        binding.read();
    }

    private static void requireRoundTrip(PropertyPath path) {
        try {
            if (!PropertyPath.parse(path.toString()).equals(path)) {
                throw new AssertionError("another path comes back from " + path);
            }
        } catch (PathException e) {
            throw new AssertionError("its own text is refused: " + path, e);
        }
    }

    @Override
    public void close() {
        world.close();
    }
}
