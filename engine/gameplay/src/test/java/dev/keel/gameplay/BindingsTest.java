package dev.keel.gameplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.World;
import dev.keel.gameplay.input.Control;
import dev.keel.gameplay.input.Devices;
import dev.keel.gameplay.input.Input;
import dev.keel.gameplay.input.InputFile;
import dev.keel.gameplay.input.InputModule;
import dev.keel.gameplay.input.InputRecorder;
import dev.keel.gameplay.input.Screen;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Project;
import dev.keel.scene.snapshot.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From a project's settings and real controls to actions and axes. */
class BindingsTest {
    private static final String SHOOTER = """
            "input": {
              "actions": { "fire": ["mouse.left", "pad.rightTrigger"], "jump": "key.J", "in": "key.e", "out": "key.q" },
              "axes": { "zoom": { "negative": "out", "positive": "in" } },
              "sensitivity": { "mouse": 0.5, "invertY": true } },
            "window": { "title": "Tir à l'arc", "width": 800, "height": 400 }""";

    @TempDir
    Path folder;

    private final World world = new World();
    private final Input input = Input.of(world);
    private final Devices devices = Devices.attach(input);

    @AfterEach
    void close() {
        world.close();
    }

    private void open(World game, String settings) throws IOException {
        Files.writeString(
                folder.resolve("keel.json"), "\uFEFF{ \"keel\": 1, \"scene\": \"a.scene.json\",\r\n" + settings + "}");
        Files.writeString(folder.resolve("a.scene.json"), "{ \"keel\": 1 }");
        Project.open(folder).load(game);
        game.install(new InputModule());
    }

    private void tickWith(String control, float value) {
        devices.set(Control.named(control), value);
        world.step(Course.DT);
    }

    @Test
    void aProjectAddsActionsAndAxesAndRebindsTheBuiltInOnes() throws IOException {
        open(world, SHOOTER);
        tickWith("key.space", 1);
        assertThat(input.isDown("jump")).isFalse();
        tickWith("key.j", 1);
        assertThat(input.isDown("jump")).isTrue();
        tickWith("key.q", 1);
        assertThat(input.axis("zoom")).isEqualTo(-1);
        tickWith("key.w", 1);
        assertThat(input.axis("moveY")).isEqualTo(1);

        devices.moveMouse(10, 4);
        world.step(Course.DT);
        assertThat(input.lookDelta()).isEqualTo(new Vector2f(5, -2));
        assertThat(Screen.of(world).settings().title).isEqualTo("Tir à l'arc");
        assertThat(input.aspect).isEqualTo(2);
    }

    @Test
    void anActionIsPressedByItsFirstControlAndReleasedByItsLast() throws IOException {
        open(world, SHOOTER);
        List<String> seen = new ArrayList<>();
        for (String step : List.of(
                "mouse.left 1",
                "pad.rightTrigger 1",
                "mouse.left 0",
                "pad.rightTrigger 0.45",
                "pad.rightTrigger 0.55",
                "pad.rightTrigger 0.1",
                "pad.rightTrigger 0")) {
            String[] words = step.split(" ", 2);
            tickWith(words[0], Float.parseFloat(words[1]));
            seen.add((input.wasPressed("fire") ? "+" : "")
                    + (input.wasReleased("fire") ? "-" : "")
                    + input.value("fire"));
        }

        assertThat(seen).containsExactly("+1.0", "1.0", "1.0", "0.45", "0.55", "-0.1", "0.0");
    }

    @Test
    void aStickHasARoundDeadZoneAndTheRightOneLooks() throws IOException {
        open(world, "\"input\": {}");
        devices.setStick("pad.leftStick", 0.1f, -0.15f);
        assertThat(input.axis("moveY")).isZero();

        devices.setStick("pad.leftStick", 0.36f, -0.48f);
        devices.setStick("pad.rightStick", 1, 0);
        world.step(Course.DT);
        assertThat(input.axis("moveX")).isEqualTo(0.3f);
        assertThat(input.axis("moveY")).isEqualTo(0.4f);
        assertThat(input.lookDelta().x).isCloseTo(3, within(1e-4f));
    }

    @Test
    void rebindingLetsGoOfTheOldKeyAtOnce() throws IOException {
        open(world, SHOOTER);
        tickWith("mouse.left", 1);
        input.rebind("fire", List.of("key.f"));
        world.step(Course.DT);
        assertThat(input.isDown("fire")).isFalse();

        tickWith("key.f", 1);
        assertThat(input.wasPressed("fire")).isTrue();
        assertThat(input.controlsOf("fire")).containsExactly("key.f");
    }

    @Test
    void aKeyThatWasDownAtASaveDoesNotStickAfterARestore() throws IOException {
        open(world, SHOOTER);
        tickWith("key.w", 1);
        Snapshot saved = Snapshot.of(world);
        tickWith("key.w", 0);
        tickWith("key.d", 1);
        saved.restore(world);
        world.step(Course.DT);

        assertThat(Input.of(world).isDown("forward")).isFalse();
        assertThat(Input.of(world).isDown("right")).isTrue();
    }

    @Test
    void sticksAndThePointerAreRecordedAndReplayed() throws IOException {
        open(world, SHOOTER);
        Path recording = folder.resolve("run.txt");
        InputRecorder recorder = InputRecorder.start(world, recording, 1, Course.DT, "");
        devices.pointAt(0.25f, 0.75f);
        devices.resize(300, 200);
        tickWith("pad.rightTrigger", 0.6f);
        recorder.close();

        try (World again = new World()) {
            open(again, SHOOTER);
            Input replayed = Input.of(again);
            again.install(InputFile.read(recording, replayed.bindings()));
            again.step(Course.DT);
            assertThat(replayed.wasPressed("fire")).isTrue();
            assertThat(replayed.value("fire")).isEqualTo(0.6f);
            assertThat(replayed.pointer).isEqualTo(new Vector2f(0.25f, 0.75f));
            assertThat(replayed.aspect).isEqualTo(1.5f);
        }
    }

    @Test
    void askingForAnUnknownNameIsAnErrorAndNotFalse() {
        assertThatThrownBy(() -> input.isDown("jumb")).hasMessageContaining("did you mean 'jump'?");
        assertThatThrownBy(() -> input.axis("zoom")).hasMessageContaining("add it to input.axes in keel.json");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "input": {"actions": {"a": ["key.spcae"]}}    | 2:29: input.actions.a: there is no key or button 'key.spcae'. Fix: did you mean 'key.space'?
            "input": {"actions": {"a": "Ctrl"}}           | did you mean 'key.leftControl'?
            "input": {"actions": {"a": "gamepad.start"}}  | did you mean 'pad.start'?
            "input": {"actions": {"a": [32]}}             | 2:29: input.actions.a: expected
            "input": {"actions": {"open door": "key.e"}}  | 2:23: input.actions.open door: 'open door' cannot be a name
            "input": {"axes": {"x": {"negative": "left"}}} | 2:25: input.axes.x: the axis has no "positive" action
            "input": {"axes": {"x": {"negative": "lfet", "positive": "right"}}} | did you mean 'left'?
            "input": {"sensitivity": {"deadZone": 1}}     | 2:39: input.sensitivity.deadZone
            "input": []                                   | 2:10: input: expected
            "window": {"width": 0}                        | 2:21: window.width
            """)
    void aMistakeInTheSettingsIsLocatedAndExplained(String settings, String message) {
        assertThatThrownBy(() -> open(world, settings))
                .isInstanceOf(ProblemException.class)
                .hasMessageStartingWith("keel.json:2:")
                .hasMessageContaining(message);
    }
}
