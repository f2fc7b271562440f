package dev.keel.cli;

import static dev.keel.cli.Run.keel;
import static dev.keel.cli.Run.playground;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.testing.Checkout;
import dev.keel.testing.Command;
import dev.keel.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Slow
class RecordingTest {
    @TempDir
    Path folder;

    static Run replay(Path recording) {
        return keel("play", playground(), "--headless", "--input", recording, "--trace", "Player");
    }

    private Path walk() throws IOException {
        return Files.writeString(folder.resolve("walk.txt"), "1 +forward\n9 +jump\n12 look 33.3 1e-4\n20 -forward");
    }

    @Test
    void aRecordingReplaysToTheSameTraceWithNoOtherOption() throws IOException {
        Path recording = folder.resolve("two\nlines.txt");
        Run first = keel(
                "play",
                playground(),
                "--headless",
                "--input",
                walk(),
                "--dt=1/75",
                "--seed=-5",
                "--frames=40",
                "--record",
                recording,
                "--trace",
                "Player");

        assertThat(first.jsonLines()).hasSize(41);
        assertThat(Files.readAllLines(recording)).contains("seed -5", "12 look 33.3 1.0E-4", "end 40");
        assertThat(replay(recording).out()).isEqualTo(first.out());
        assertThat(keel("play", playground(), "--headless", "--input", recording, "--frames=3")
                        .err())
                .startsWith("3 frames");
    }

    @Test
    void theSeedDecidesAScriptsRandomNumbersAndIsRecorded() throws IOException {
        Files.writeString(folder.resolve("keel.json"), "{\"scene\": \"s.json\"}");
        Files.writeString(folder.resolve("s.json"), """
                {"objects": [{"name": "Die", "components": {"Script": {"luaScript": "print(math.random(0))"}}}]}""");
        Path recording = folder.resolve("run.txt");

        String seven = firstRoll("--seed=7", "--record=" + recording);
        assertThat(firstRoll("--input", recording)).isEqualTo(seven);
        assertThat(firstRoll("--seed=8", "--input=" + recording)).isNotEqualTo(seven);
    }

    private String firstRoll(Object one, Object other) {
        return keel("play", folder, "--headless", "--frames=1", one, other)
                .err()
                .lines()
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aResumedGameRecordsAndReplaysFromItsSave() throws IOException {
        Path save = folder.resolve("game.save");
        Path recording = folder.resolve("run.txt");
        keel("play", playground(), "--headless", "--input", walk(), "--frames=10", "--save", save);
        Run first = keel(
                "play",
                playground(),
                "--headless",
                "--resume",
                save,
                "--input",
                walk(),
                "--frames=15",
                "--record",
                recording,
                "--trace=*");

        assertThat(first.jsonLines()).hasSize(16);
        assertThat(keel("play", playground(), "--headless", "--resume", save, "--input", recording, "--trace=*")
                        .out())
                .isEqualTo(first.out());
    }

    @Test
    void aRecordingDoesNotOverwriteWhatItReplays() throws IOException {
        Path walk = walk();
        assertThat(keel("play", playground(), "--headless", "--input", walk, "--record", folder.resolve("./walk.txt"))
                        .status())
                .isEqualTo(2);
        assertThat(walk).content().startsWith("1 +forward");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aRecordingThatCannotBeWrittenIsAnError() {
        for (Path file : List.of(folder.resolve("absent/run.txt"), Path.of("/dev/full"))) {
            Run run = keel("play", playground(), "--headless", "--frames=1", "--record", file);
            assertThat(run.status()).isOne();
            assertThat(run.err()).contains(file + ": cannot write the recording");
        }
    }

    @Test
    void anInterruptedGameLeavesAWholeRecording() throws IOException {
        Path recording = folder.resolve("run.txt");
        String frame30;
        try (Command.Running game = Command.java(
                        Keel.class,
                        "play",
                        playground(),
                        "--headless",
                        "--frames",
                        Long.MAX_VALUE,
                        "--input",
                        walk(),
                        "--record",
                        recording,
                        "--trace",
                        "Player")
                .start()) {
            frame30 = game.awaitLine("\"frame\":30,");
        }
        assertThat(Files.readAllLines(recording)).last().asString().matches("end \\d+");
        assertThat(replay(recording).out()).contains(frame30);
    }

    @Test
    void aRecordingOfTheFirstFormatStillReplays() throws IOException {
        Files.writeString(folder.resolve("keel.json"), "{\"scene\": \"s.json\"}");
        Files.writeString(folder.resolve("s.json"), """
                {"gravity": [0, -18, 0], "player": "Player", "singletons": {"GroundPlane": {}},
                 "objects": [{"name": "Player", "components": {
                     "Transform": {"position": [0, 0, 5]}, "Motor": {"moveSpeed": 4.5, "jumpHeight": 1.4}, "Camera": {}}}]}""");
        Path recording = Checkout.root().resolve("tools/cli/src/test/resources/recording-1.txt");
        List<Tree> trace = keel("play", folder, "--headless", "--input", recording, "--trace", "Player")
                .jsonLines();
        assertThat(trace).hasSize(195);
        assertThat(trace.get(194).at("objects", 0, "position").numbers())
                .containsExactly(new double[] {1.52, 0, -4.85}, within(0.01));
    }
}
