package dev.keel.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.keel.ecs.World;
import dev.keel.testing.Command;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativeLibraryTest {
    /** Ticks a world with no script to run, and then with two. */
    static final class Main {
        public static void main(String[] arguments) {
            try (World world = new World()) {
                world.onProblem(problem -> System.out.println(problem.cause()));
                world.install(new LuaModule());
                world.spawn(new Script());
                world.step(1);
                System.out.println("no scripts yet");
                world.spawn(new Script("x = 1"));
                world.spawn(new Script("x = 2"));
                world.step(1);
                world.step(1);
                System.out.println("still running");
                try (ScriptCheck check = new ScriptCheck()) {
                    check.check(world);
                }
            }
            try (World world = new World()) {
                System.out.println(LuaConsole.of(world).evaluate("1", null));
            }
        }
    }

    @Test
    void theLibraryIsNeededOnlyByAScriptAndItsAbsenceIsOneError() {
        String withoutNatives = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .filter(entry -> !entry.contains("natives-desktop"))
                .collect(Collectors.joining(File.pathSeparator));
        Command.Result result = Command.of(Command.jdkTool("java"), "-cp", withoutNatives, Main.class.getName())
                .run();
        assertThat(result.out().lines())
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("no scripts yet"),
                        line -> assertThat(line).contains("Lua's native library did not load"),
                        line -> assertThat(line).isEqualTo("still running"),
                        checked -> assertThat(checked).contains("Lua's native library did not load"),
                        typed -> assertThat(typed).startsWith("error: ").contains("did not load"));
    }

    static final class Letters {
        public static void main(String[] arguments) {
            try (World world = new World()) {
                System.out.print(LuaConsole.of(world)
                        .evaluate(
                                "('inside'):upper(), ('INSIDE'):lower(), ('É你'):lower():upper() == 'É你', 1 / 2", null));
            }
        }
    }

    @Test
    void theLocaleOfTheProcessChangesNoLetterOrNumber(@TempDir Path folder) throws IOException {
        assumeTrue(Files.exists(Path.of("/usr/share/i18n/locales/tr_TR")), "needs glibc's sources of locales");
        // The order of sorting is left out, as it takes seconds to compile.
        Path source = Files.writeString(folder.resolve("source"), """
                LC_CTYPE
                copy "tr_TR"
                END LC_CTYPE
                LC_NUMERIC
                copy "tr_TR"
                END LC_NUMERIC
                """);
        Command.of("localedef", "-c", "-i", source, "-f", "ISO-8859-9", folder.resolve("tr_TR"))
                .run();
        assertThat(folder.resolve("tr_TR/LC_CTYPE")).exists();
        Command.Result result = Command.java(Letters.class)
                .with("LOCPATH", folder.toString())
                .with("LC_ALL", "tr_TR")
                .run();
        assertThat(result.out()).isEqualTo("INSIDE\tinside\ttrue\t0.5");
    }
}
