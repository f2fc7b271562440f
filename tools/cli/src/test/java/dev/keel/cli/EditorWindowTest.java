package dev.keel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.testing.Checkout;
import dev.keel.testing.Command;
import dev.keel.testing.Slow;
import dev.keel.testing.VirtualDisplay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code keel edit} in a real window, with real keys and clicks. Places are those of the usual layout at 1280 by 720. */
@Slow
class EditorWindowTest {
    private static final String LEVEL = "asset/level/1-1.level.json";
    private static final String FIRST_OBJECT = "50 124";
    private static final String PROPERTY_SEARCH = "1100 148";
    private static final String FIRST_PROPERTY = "1150 204";
    private static final int CONSOLE_Y = 676;
    private static final String START_OF_REWIND = "241 40";

    private static VirtualDisplay display;

    @TempDir
    Path folder;

    private Command.Running editor;
    private int linesRead;
    private int questions;

    @BeforeAll
    static void startDisplay() {
        display = VirtualDisplay.start();
    }

    @AfterAll
    static void stopDisplay() {
        if (display != null) {
            display.close();
        }
    }

    @AfterEach
    void stopEditor() {
        if (editor != null) {
            editor.close();
        }
    }

    private void start(Path project) {
        editor = Command.java(Keel.class, "edit", project)
                .with("KEEL_STATE", folder.resolve("state").toString())
                .on(display)
                .start();
        linesRead = 0;
        send("search --sync --onlyvisible --name Keel.editor windowmove 0 0 windowfocus --sync");
    }

    private static String send(String commands) {
        Command.Result result = display.xdotool(commands.split(" "));
        assertThat(result.status()).as(result.err()).isZero();
        return result.out().strip();
    }

    private static void click(String place) {
        send("mousemove " + place + " click 1");
    }

    private static void enter(String text) {
        display.xdotool("type", "--delay", "0", text);
        send("key Return");
    }

    /** The next line of the editor's log that starts so. */
    private String await(String start) {
        long deadline = System.nanoTime() + Duration.ofMinutes(1).toNanos();
        while (true) {
            for (List<String> lines = editor.errorLines(); linesRead < lines.size(); ) {
                String line = lines.get(linesRead++);
                if (line.startsWith(start)) {
                    return line;
                }
            }
            assertThat(System.nanoTime())
                    .as("no '%s' in %s", start, editor.errorLines())
                    .isLessThan(deadline);
            LockSupport.parkNanos(10_000_000);
        }
    }

    private String ask(String lua) {
        int number = 1000 + questions++;
        // Never twice at one place: GLFW ignores a jump to where it once put the pointer back.
        click((400 + 10 * questions) + " " + CONSOLE_Y);
        enter(number + "," + lua);
        send("key Escape");
        return await(number + "\t").split("\t", 2)[1].replace("\"", "");
    }

    private double position(String axis) {
        return Double.parseDouble(ask("self.Transform.position." + axis));
    }

    /** Plays in short runs with a key down, and leaves the game paused. */
    private void playUntil(String key, BooleanSupplier done) {
        send("key F7");
        await("Paused");
        for (int run = 0; run == 0 || !done.getAsBoolean(); run++) {
            assertThat(run).as("runs with %s down", key).isLessThan(30);
            send("key F6");
            await("Playing from");
            send("keydown " + key + " sleep 0.4 keyup " + key + " key F6");
            await("Paused");
        }
    }

    private Path copyOfHomework() throws IOException {
        Path original = Checkout.sample("piccolo/homework3");
        Path copy = folder.resolve("homework3");
        try (Stream<Path> files = Files.walk(original)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path target = copy.resolve(original.relativize(file).toString());
                Files.createDirectories(target.getParent());
                Files.write(target, Files.readAllBytes(file));
            }
        }
        return copy;
    }

    @Test
    void aLevelIsEditedPlayedRewoundSavedAndStillPlayable() throws IOException {
        Path project = copyOfHomework();
        String original = Files.readString(project.resolve(LEVEL));
        start(project);
        click("800 200");
        assertThat(ask("self.name")).as("what a click in the viewport picks").startsWith("Wall");
        click(FIRST_OBJECT);
        click(PROPERTY_SEARCH);
        enter("jumpinit");
        click(FIRST_PROPERTY);
        enter("9");
        assertThat(Double.parseDouble(ask("self.Motor.jumpInitSpeed"))).isEqualTo(9);
        assertThat(send("getwindowfocus getwindowname")).startsWith("*" + LEVEL);

        // The level's own jump is 1 m high.
        playUntil("space", () -> position("z") > 1.5);
        click(START_OF_REWIND);
        assertThat(position("z")).isLessThan(0.1);
        send("key F5");
        await("Stopped");

        send("mousemove 577 290 mousedown 1 mousemove 577 250 mousemove 577 220 mouseup 1");
        assertThat(position("z"))
                .as("after a drag of the handle that points up")
                .isGreaterThan(1);
        assertThat(position("x")).isEqualTo(3);
        send("key ctrl+z");
        assertThat(position("z")).isZero();
        send("key ctrl+s");
        await("Saved " + LEVEL);
        send("key ctrl+q");
        assertThat(editor.await().status()).isZero();
        assertThat(Files.readString(project.resolve(LEVEL)))
                .isNotEqualTo(original)
                .contains("\"jump_init_speed\": 9");

        start(project);
        click(FIRST_OBJECT);
        assertThat(Double.parseDouble(ask("self.Motor.jumpInitSpeed"))).isEqualTo(9);
        playUntil("w", () -> position("y") < 2.8);

        send("key F5");
        await("Stopped");
        click("390 " + CONSOLE_Y);
        enter("70,1");
        await("70\t1");
        send("key Up");
        enter("+1");
        assertThat(await("70\t"))
                .as("a recalled line, with more typed at its end")
                .isEqualTo("70\t2");
        send("key Up key ctrl+a key ctrl+x key ctrl+v");
        enter("+1");
        assertThat(await("70\t")).as("after a cut and a paste").isEqualTo("70\t3");
        send("key Escape key F2");
        enter("%s%n ##1");
        assertThat(ask("self.name")).isEqualTo("%s%n ##1");
        send("key ctrl+q sleep 0.2 key Return");
        assertThat(editor.await().status())
                .as("after Save in the question before quitting")
                .isZero();
        assertThat(Files.readString(project.resolve(LEVEL))).contains("\"character_name\": \"%s%n ##1\"");
        assertThat(folder.resolve("state/recovery")).isEmptyDirectory();
        assertThat(folder.resolve("state/layout.ini")).isNotEmptyFile();
    }

    @Test
    void whereImGuiDoesNotLoadItSaysWhatToDo() {
        Command.Result result = Command.java(Keel.class, "edit", Run.playground())
                .with("JAVA_TOOL_OPTIONS", "-Dimgui.library.path=" + folder)
                .run();

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err())
                .contains("cannot load Dear ImGui", "x86-64 Java")
                .doesNotContain("\tat ");
    }

    @Test
    void withNoDisplayItSaysWhatToDo() {
        Command.Result result = Command.java(Keel.class, "edit", Run.playground())
                .with("DISPLAY", "")
                .with("WAYLAND_DISPLAY", "")
                .run();
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("the editor needs a display").doesNotContain("\tat ");
    }
}
