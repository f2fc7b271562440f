package dev.keel.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.GameplayModule;
import dev.keel.lua.LuaModule;
import dev.keel.lua.Script;
import dev.keel.physics.PhysicsModule;
import dev.keel.reflect.Problem;
import dev.keel.scene.Project;
import dev.keel.scene.Transform;
import dev.keel.scene.snapshot.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A block that opens with a comment naming a file is that file of its page's project. Any other runs on its Hero, or on an object with the part that it uses. */
class LuaExamplesTest {
    private static final Pattern NAMED = Pattern.compile("(?:--|//) (\\S+\\.(?:lua|json))\\R");

    @TempDir
    Path folder;

    static Stream<Snippets.Page> pages() {
        return Snippets.fenced("lua");
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyBlockRunsAndItsAssertionsHold(Snippets.Page page) throws IOException {
        Files.writeString(folder.resolve("keel.json"), "{}");
        List<String> blocks = new ArrayList<>(page.blocks());
        Snippets.fenced("json")
                .filter(other -> other.file().equals(page.file()))
                .forEach(other -> blocks.addAll(other.blocks()));
        List<String> inline = new ArrayList<>(List.of(""));
        List<String> scenes = new ArrayList<>();
        for (String block : blocks) {
            Matcher named = NAMED.matcher(block);
            if (!named.lookingAt() && page.blocks().contains(block)) {
                inline.add(block);
                continue;
            }
            String file = named.lookingAt() ? named.group(1) : scenes.size() + ".scene.json";
            Files.createDirectories(folder.resolve(file).getParent());
            Files.writeString(folder.resolve(file), block);
            Snippets.writeMediaOf(block, folder);
            if (file.endsWith(".scene.json") && block.contains("\"objects\"")) {
                scenes.add(file);
            }
        }
        for (String block : inline) {
            assertThat(play(scenes, block)).as(block).isEmpty();
        }
    }

    private static Entity hostFor(World world, String source) {
        Matcher part = Pattern.compile("self\\.([A-Z]\\w+)").matcher(source);
        return world.find("Hero")
                .or(() -> part.find()
                        ? world.query().with(world.types().get(part.group(1)).javaClass()).entities().stream()
                                .findFirst()
                        : Optional.empty())
                .orElseGet(() -> world.spawn(new Transform()));
    }

    private List<Problem> play(List<String> scenes, String source) {
        List<Problem> problems = new ArrayList<>();
        try (World world = new World()) {
            world.onProblem(problems::add);
            Project project = Project.open(folder);
            scenes.forEach(scene -> project.load(world, scene));
            world.install(new PhysicsModule(), new GameplayModule(), new LuaModule().withOutput(line -> {}));
            if (!source.isEmpty()) {
                world.set(hostFor(world, source), new Script(source));
            }
            for (int tick = 0; tick < 120; tick++) {
                world.step(1 / 60f);
            }
            // This warns of an example that is still waiting, and so has not reached its last assertion.
            Snapshot.of(world);
        }
        return problems;
    }
}
