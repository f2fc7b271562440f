package dev.keel.cli;

import static dev.keel.cli.Run.keel;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.gameplay.Motor;
import dev.keel.reflect.Type;
import dev.keel.scene.Project;
import dev.keel.testing.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** One game is packaged, since jlink takes seconds, and is then moved as a download would be. */
@EnabledOnOs(value = OS.LINUX, architectures = "amd64", disabledReason = "it names this platform's libraries")
class PackageCommandTest {
    private static final String SCORE = """
            package game;

            import dev.keel.ecs.*;
            import dev.keel.gameplay.Motor;
            import dev.keel.reflect.*;

            @Component
            public class Score {
                /** Whispered to designers. */
                @Label("Shown in panels") @Unit("doubloons") @Range(min = 0, max = 9) @Meta(key = "net", value = "sent")
                public int points;

                @Reflect
                static class Dial implements dev.keel.inspector.Widget<Score> {
                    public Class<Score> type() { return Score.class; }

                    public java.util.Optional<Score> draw(Score score, Metadata metadata) {
                        return java.util.Optional.of(score).filter(shown -> Knobs.turned());
                    }
                }

                static class Knobs {
                    static boolean turned() { return imgui.ImGui.button("Turn"); }
                }

                public static class Report implements EngineModule {
                    @Override
                    public void start(World world) {
                        Metadata points = Type.of(Score.class).property("points").metadata();
                        System.out.println(points.values() + " " + points.max() + " " + java.sql.JDBCType.BLOB);
                        System.out.println(Type.of(Motor.class).property("jumpHeight").metadata().values());
                    }
                }
            }
            """;

    @TempDir
    static Path shared;

    private static Path project;
    private static Path game;
    private static String warnings;

    @TempDir
    Path folder;

    @BeforeAll
    static void packageAGame() throws IOException {
        project = shared.resolve("Ana's Game!");
        keel("new", project);
        Files.writeString(project.resolve("keel.json"), "{\"scene\": \"scenes/main.scene.json\"}");
        Files.writeString(project.resolve("src/game/Score.java"), SCORE);
        Files.writeString(project.resolve("src/game/words.txt"), "an asset");
        Files.writeString(project.resolve(".env"), "private");
        Run run = keel("package", project, shared.resolve("out"));
        assertThat(run.out()).as(run.err()).isEqualTo(shared.resolve("out/anas-game") + "\n");
        warnings = run.err();
        game = Files.move(shared.resolve("out"), shared.resolve("my $games"));
    }

    private static Command.Result play(Object... arguments) {
        Stream<Object> launcher = Stream.of("env", "-i", "PATH=/nowhere", game.resolve("anas-game"));
        return Command.of(Stream.concat(launcher, Stream.of(arguments)).toArray())
                .run();
    }

    private static List<String> entriesOfTheLibraries() throws IOException {
        List<String> names = new ArrayList<>();
        try (Stream<Path> jars = Files.list(game.resolve("lib"))) {
            for (Path jar : jars.toList()) {
                try (ZipFile zip = new ZipFile(jar.toFile())) {
                    zip.stream().map(ZipEntry::getName).forEach(names::add);
                }
            }
        }
        return names;
    }

    @Test
    void withNoJavaItPlaysAsTheProjectDoesLessTheEditorsMetadata() throws IOException {
        Path walk = Files.writeString(folder.resolve("walk.txt"), "1 +forward");
        Command.Result played = play("--headless", "--frames=90", "--trace=*", "--input", walk);

        assertThat(played.status()).as(played.err()).isZero();
        assertThat(played.out())
                .hasLineCount(91)
                .isEqualTo(keel("play", project, "--headless", "--frames=90", "--trace=*", "--input", walk)
                        .out());
        assertThat(Type.of(Motor.class).property("jumpHeight").metadata().tooltip())
                .isPresent();
        assertThat(played.err()).startsWith("{net=sent} 9.0 BLOB\n{}\nCollected FirstCoin\n");
    }

    @Test
    void itKeepsTheNameThatItHadFromItsFolder() {
        assertThat(Project.open(game.resolve("game")).name()).isEqualTo("Ana's Game!");
    }

    @Test
    void aWrongOptionIsPutInTheGamesName() {
        assertThat(play("--watch"))
                .isEqualTo(
                        new Command.Result(2, "", "anas-game: Unknown option: '--watch'\nSee 'anas-game --help'.\n"));
    }

    @Test
    void itHasNoToolsAndOnlyThisPlatformsLibraries() throws IOException {
        List<String> entries = entriesOfTheLibraries();

        assertThat(entries).noneMatch(name -> name.matches("dev/keel/(editor|inspector|processor)/.*|.*imgui.*"));
        assertThat(entries.stream().filter(name -> name.matches(".*(lua54|jolt|glfw)\\w*\\.(so|dll|dylib)")))
                .containsExactlyInAnyOrder(
                        "liblua5464.so",
                        "linux/x86-64/com/github/stephengold/libjoltjni.so",
                        "linux/x64/org/lwjgl/glfw/libglfw.so");
        assertThat(game.resolve("runtime/release")).content().doesNotContain("compiler");
    }

    @Test
    void aWidgetIsLeftOutAndAnyOtherUseOfAToolIsWarnedOf() throws IOException {
        try (ZipFile classes = new ZipFile(game.resolve("game.jar").toFile())) {
            assertThat(classes.stream().map(ZipEntry::getName)).noneMatch(name -> name.contains("Dial"));
            assertThat(classes.getInputStream(classes.getEntry("META-INF/keel/game.types")))
                    .asString(ISO_8859_1)
                    .contains("Score")
                    .doesNotContain("Dial");
        }
        assertThat(warnings).hasLineCount(1).startsWith("warning: game.Score$Knobs uses imgui.ImGui");
    }

    @Test
    void itGivesAwayNoSourceNoHiddenFileAndNoNoteForDesigners() throws IOException {
        assertThat(game.resolve("game/src/game").toFile().list()).containsExactly("words.txt");
        assertThat(game.resolve("game/.env")).doesNotExist();
        try (ZipFile classes = new ZipFile(game.resolve("game.jar").toFile())) {
            for (String name : List.of("game/Score.class", "game/Score_Keel.class")) {
                assertThat(new String(
                                classes.getInputStream(classes.getEntry(name)).readAllBytes(), ISO_8859_1))
                        .contains("points")
                        .doesNotContain("Whispered", "panels", "doubloons");
            }
        }
    }

    @Test
    void itWritesOverNothingAndNotIntoTheProject() {
        assertThat(keel("package", project, game).err()).contains("this folder is not empty");
        assertThat(keel("package", project, game.resolve("absent/..")).err()).contains("this folder is not empty");
        assertThat(keel("package", project, project.resolve("build/out")).err()).contains("inside the project");
        assertThat(project.resolve("build")).doesNotExist();
    }

    @Test
    void anUnknownModuleIsNamed() {
        Run run = keel("package", project, folder, "--add-modules=java.nothing");

        assertThat(run.status()).isOne();
        assertThat(run.err()).contains("this JDK has no module 'java.nothing'");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aProjectWithAnErrorIsRefusedAndNothingIsLeft() throws IOException {
        Path broken = Files.createDirectory(folder.resolve("broken"));
        Files.writeString(broken.resolve("keel.json"), "{\"scene\": \"main.scene.json\"}");
        Files.writeString(broken.resolve("main.scene.json"), "{\"objects\": 3}");

        Run checked = keel("package", broken, folder.resolve("out"));
        Run unchecked = keel("package", broken, folder.resolve("out"), "--no-check");

        assertThat(checked.err()).contains("main.scene.json:1:13", "it was not packaged");
        assertThat(unchecked.err()).contains("main.scene.json:1:13").doesNotContain("--no-check");
        assertThat(List.of(checked.status(), unchecked.status())).containsOnly(1);
        assertThat(folder.resolve("out")).doesNotExist();
    }
}
