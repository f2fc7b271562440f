package dev.keel.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.testing.Command;
import dev.keel.testing.Slow;
import dev.keel.testing.VirtualDisplay;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Slow
class WindowTest {
    @TempDir
    Path folder;

    private Command program(String name) {
        return Command.java(Programs.class, name, folder);
    }

    @Test
    void theWindowFollowsEditsStopsAtItsLimitAndPassesFailuresOn() throws IOException {
        Command.Result result;
        try (VirtualDisplay display = VirtualDisplay.start()) {
            result = program("edits").on(display).run();
        }

        assertThat(result.out().lines())
                .as(result.err())
                .containsExactly(
                        "7 ticks",
                        "IllegalStateException: from a tick",
                        "ProblemException: " + folder.resolve("absent/shot.png")
                                + ": cannot write the screenshot: its folder does not exist",
                        "IllegalStateException: A window is open already."
                                + " Fix: close it first, or have it show the other world",
                        "IllegalStateException: The window belongs to the thread \"main\". Fix: use it only there",
                        "IllegalStateException: The window is playing. Fix: end the game with Screen.quit() first",
                        "IllegalStateException: The window is closed. Fix: open a new one",
                        "IllegalStateException: from a system");
        Shot before = Shot.read(folder.resolve("before.png"));
        for (int right : new int[] {-8, -6, -4, -2, 2, 5}) {
            assertThat(before.color(right, 0)).isEqualTo("red");
        }
        Shot after = Shot.read(folder.resolve("after.png"));
        assertThat(after.color(-8, 0)).as("destroyed").isEqualTo("black");
        assertThat(after.color(-6, 0)).as("without its mesh").isEqualTo("black");
        assertThat(after.color(-4, 0)).as("moved from").isEqualTo("black");
        assertThat(after.color(-4, 4)).as("moved to").isEqualTo("red");
        assertThat(after.color(-2, 0)).as("repainted").isEqualTo("green");
        assertThat(after.color(2, 1.2)).as("grown").isEqualTo("red");
        assertThat(after.color(5, 0)).as("at no position").isEqualTo("black");
        assertThat(after.color(8, 0)).as("spawned").isEqualTo("blue");
    }

    @Test
    void realKeysAndMouseMovesReachTheWorld() throws IOException {
        try (VirtualDisplay display = VirtualDisplay.start();
                Command.Running game = program("controls").on(display).start()) {
            game.awaitLine("[] right 0 down 0");
            String window = display.xdotool("search", "--name", "^Test$").out().strip();

            display.xdotool("key", "--delay", "0", "space");
            game.awaitLine("[jump] right 0 down 0");
            display.xdotool("keydown", "w", "keydown", "Up", "keyup", "w", "keydown", "Shift_L", "keydown", "Left");
            game.awaitLine("[forward, left, sprint] right 0 down 0");
            display.xdotool("mousemove_relative", "100", "50");
            game.awaitLine("[forward, left, sprint] right 10 down 5");

            display.xdotool("key", "Alt_L", "mousemove_relative", "100", "0", "keyup", "Shift_L");
            game.awaitLine("[forward, left] right 10 down 5");
            display.xdotool("key", "Alt_L", "keyup", "Left");
            game.awaitLine("[forward] right 10 down 5");
            display.xdotool("mousemove_relative", "100", "0");
            game.awaitLine("[forward] right 20 down 5");

            String desktop = display.xdotool("search", "--maxdepth", "0", "--name", "")
                    .out()
                    .strip();
            display.xdotool("windowfocus", desktop);
            game.awaitLine("[] right 20 down 5");

            display.xdotool(
                    "keyup", "Up", "windowfocus", "--sync", window, "windowsize", "--sync", window, "400", "600");
            display.xdotool("key", "Escape");
            game.awaitLine("played on");
            assertThat(game.await().status()).isZero();
        }
        Shot resized = Shot.read(folder.resolve("resized.png"));
        assertThat(new int[] {resized.image().getWidth(), resized.image().getHeight()})
                .containsExactly(400, 600);
    }

    @Test
    void aFreeCursorPointsAndTheWindowFillsTheScreenAndComesBack() throws IOException {
        try (VirtualDisplay display = VirtualDisplay.start();
                Command.Running game = program("pointing").on(display).start()) {
            game.awaitLine("aspect 4.0");
            String window = display.xdotool("search", "--name", "^Caf").out().strip();
            display.xdotool("mousemove", "--window", window, "100", "75", "click", "3");
            game.awaitLine("pick 0.25 0.75");
            display.xdotool("key", "F3", "F4");
            game.awaitLine("debugging");

            display.xdotool("key", "F11");
            game.awaitLine("aspect 1.77");
            display.xdotool("mousemove", "640", "180", "key", "Escape");
            game.awaitLine("pick 0.5 0.25");

            display.xdotool("key", "F11");
            display.xdotool("sleep", "0.3", "mousemove", "--window", window, "200", "10", "click", "3");
            game.awaitLine("pick 0.5 0.1");
            display.xdotool("click", "4");
            assertThat(game.await().status()).isZero();
        }
        assertThat(Shot.read(folder.resolve("last.png")).image().getWidth()).isEqualTo(400);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayNothingRunsAndTheCallerIsTold() {
        assertThat(program("open").run().out().lines())
                .containsExactly("NoDisplayException: no display could be opened: DISPLAY is not set."
                        + " Fix: run it on a desktop, or under xvfb-run");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aDisplayThatDoesNotAnswerCountsAsNone() {
        assertThat(program("open").with("DISPLAY", "nonsense").run().out())
                .startsWith("NoDisplayException: no display could be opened")
                .contains("nonsense");
    }

    @Test
    void tooOldAnOpenGlIsAnErrorOfItsOwn() {
        try (VirtualDisplay display = VirtualDisplay.start()) {
            Command command = program("open").on(display).with("MESA_GL_VERSION_OVERRIDE", "2.1");
            assertThat(command.run().out()).startsWith("ProblemException: drawing needs OpenGL 3.2");
        }
    }
}
