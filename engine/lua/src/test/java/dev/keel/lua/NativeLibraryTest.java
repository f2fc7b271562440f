package dev.keel.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.World;
import dev.keel.testing.Command;
import java.io.File;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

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
                        line -> assertThat(line).isEqualTo("still running"));
    }
}
