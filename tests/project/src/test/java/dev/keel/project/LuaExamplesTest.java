package dev.keel.project;

import static org.assertj.core.api.Assertions.assertThat;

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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A block that opens with a comment naming a file is that file of its page's project. Any other runs on its Hero. */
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
        String scene = Files.writeString(folder.resolve("empty.scene.json"), "{\"keel\": 1}")
                .getFileName()
                .toString();
        List<String> blocks = new ArrayList<>(page.blocks());
        Snippets.fenced("json")
                .filter(other -> other.file().equals(page.file()))
                .forEach(other -> blocks.addAll(other.blocks()));
        List<String> inline = new ArrayList<>(List.of(""));
        for (String block : blocks) {
            Matcher named = NAMED.matcher(block);
            if (named.lookingAt()) {
                Files.createDirectories(folder.resolve(named.group(1)).getParent());
                Files.writeString(folder.resolve(named.group(1)), block);
                scene = named.group(1).endsWith(".scene.json") ? named.group(1) : scene;
            } else if (page.blocks().contains(block)) {
                inline.add(block);
            }
        }
        for (String block : inline) {
            assertThat(play(scene, block)).as(block).isEmpty();
        }
    }

    private List<Problem> play(String scene, String source) {
        List<Problem> problems = new ArrayList<>();
        try (World world = new World()) {
            world.onProblem(problems::add);
            Project.open(folder).load(world, scene);
            world.install(new PhysicsModule(), new GameplayModule(), new LuaModule().withOutput(line -> {}));
            if (!source.isEmpty()) {
                world.set(world.find("Hero").orElseGet(() -> world.spawn(new Transform())), new Script(source));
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
