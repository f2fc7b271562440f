package dev.keel.faults.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.keel.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What can be fuzzed. Each has a folder in tests/faults/inputs, with its seeds and its past findings. */
enum Target {
    JSON(unused -> new JsonHarness()),
    PATHS(PathHarness::new),
    VALUES(unused -> new ValueHarness()),
    INPUT(unused -> new InputHarness()),
    SNAPSHOT(SnapshotHarness::new),
    SCENE(SceneHarness::new),
    ORX(OrxHarness::new),
    PICCOLO(ProjectHarness::new),
    LUA(LuaHarness::new),
    OBJ(folder -> new MeshHarness(folder, "mesh.obj")),
    GLTF(folder -> new MeshHarness(folder, "mesh.gltf")),
    SOUND(SoundHarness::new);

    private interface Opener {
        Harness open(Path folder) throws IOException;
    }

    @SuppressWarnings("ImmutableEnumChecker") // Each is a constructor.
    private final Opener opener;

    Target(Opener opener) {
        this.opener = opener;
    }

    /** The harness writes only in the folder. */
    Harness open(Path folder) throws IOException {
        return opener.open(folder);
    }

    private Path inputs() {
        return Checkout.root().resolve("tests/faults/inputs").resolve(name().toLowerCase(Locale.ROOT));
    }

    List<Path> keptFiles() throws IOException {
        if (!Files.exists(inputs())) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(inputs())) {
            return files.sorted().toList();
        }
    }

    List<String> seeds(Harness harness) throws IOException {
        List<String> seeds = new ArrayList<>(harness.seeds());
        for (Path file : keptFiles()) {
            if (file.getFileName().toString().startsWith("seed")) {
                seeds.add(Files.readString(file, ISO_8859_1));
            }
        }
        return seeds;
    }
}
