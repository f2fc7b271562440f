package dev.keel.gameplay.internal.meshes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.World;
import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.scene.Asset;
import dev.keel.scene.Assets;
import dev.keel.scene.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The files of a project, from which meshes are loaded as a game does it. Each one overwrites the last. */
final class Folder {
    private static final Path ROOT = Path.of("target", "mesh-files");

    final List<String> warnings = new ArrayList<>();

    private record Loaded(List<Gltf.Piece> pieces) {}

    static Folder with(String... namesAndTexts) {
        write("keel.json", "{\"keel\": 1, \"scene\": \"main.scene.json\"}");
        write("main.scene.json", "{\"keel\": 1}");
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            write(namesAndTexts[i], namesAndTexts[i + 1]);
        }
        return new Folder();
    }

    private static void write(String name, String text) {
        try {
            Files.createDirectories(ROOT.resolve(name).getParent());
            Files.writeString(ROOT.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** None if the file is refused. */
    List<Gltf.Piece> pieces(String name) {
        try (World world = new World()) {
            world.onProblem(problem -> warnings.add(problem.toString()));
            Project.open(ROOT).load(world);
            Assets assets = Assets.of(world);
            assets.addLoader(Loaded.class, new Loaded(List.of()), file -> new Loaded(MeshFiles.read(file)));
            return assets.get(new Asset(name), Loaded.class).pieces();
        }
    }

    String onlyWarning(String name) {
        assertThat(pieces(name)).isEmpty();
        assertThat(warnings).hasSize(1);
        return warnings.get(0);
    }
}
