package dev.keel.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.keel.data.AtomicFiles;
import dev.keel.data.Json;
import dev.keel.data.Node;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "new",
        description = "Writes a small playable project, with one Java component and one Lua script.",
        footer = "  keel new my-game")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class NewCommand implements Runnable {
    private static final List<String> TEMPLATE = List.of(
            "src/game/Coin.java",
            "src/game/Game.java",
            "scripts/bob.lua",
            "prefabs/coin.prefab.json",
            "prefabs/block.prefab.json",
            "scenes/main.scene.json");

    private static final String SETTINGS = """
            {
              "keel": 1,
              "name": %s,
              "scene": "scenes/main.scene.json"
            }
            """;

    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "DIR", description = "A folder that is new or empty.")
    Path folder;

    @Override
    public void run() {
        AtomicFiles.requireEmptyFolder(folder);
        try {
            AtomicFiles.writeAll(prepare());
        } catch (IOException e) {
            throw new ProblemException(
                    Problem.error("cannot write a project here: " + e).at(Location.of(folder.toString())));
        }
        command.commandLine().getErr().println("Now run: keel play " + forShell(folder.toString()));
    }

    /** Makes the folders, and returns the files for them. */
    private Map<Path, AtomicFiles.Content> prepare() throws IOException {
        Map<Path, AtomicFiles.Content> files = new LinkedHashMap<>();
        for (String name : TEMPLATE) {
            Files.createDirectories(folder.resolve(name).getParent());
            files.put(folder.resolve(name), out -> {
                try (InputStream in = requireNonNull(NewCommand.class.getResourceAsStream("new-project/" + name))) {
                    in.transferTo(out);
                }
            });
        }
        String name = Objects.toString(folder.toRealPath().getFileName(), "Game");
        String settings = SETTINGS.formatted(Json.compact(new Node.Text(name, null)));
        files.put(folder.resolve("keel.json"), out -> out.write(settings.getBytes(UTF_8)));
        return files;
    }

    private static String forShell(String path) {
        String word = path.startsWith("-") ? "./" + path : path.isEmpty() ? "." : path;
        return word.matches("[\\w./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
