package dev.keel.cli;

import static dev.keel.cli.Run.playground;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays the example game. */
@Slow
class PlaygroundTest {
    private static final String COINS = "Game/Rules.coins";
    private static final String SCORE = "Game/Rules.score";
    private static final String FALLS = "Game/Rules.falls";
    private static final String RESULT = "Hud/Ending/Result/Text.string";
    private static final String HINT = "Hud/Hint/Text.string";

    @TempDir
    Path folder;

    private Path project = playground();

    private List<Tree> play(String input, String... options) throws IOException {
        List<Object> arguments = new ArrayList<>(List.of("play", project, "--headless"));
        arguments.add("--input=" + Files.writeString(folder.resolve("input.txt"), input));
        Stream.of("Player", COINS, SCORE, FALLS, RESULT, HINT).forEach(what -> arguments.add("--trace=" + what));
        arguments.addAll(List.of(options));
        Run run = Run.keel(arguments.toArray());
        assertThat(run.err()).as("no warning or error").matches("\\d+ frames, .*\\R");
        return run.jsonLines();
    }

    private static String winningInput() throws IOException {
        return Files.readString(playground().resolve("win.txt"));
    }

    private static String startAt(String position) {
        return "--set=Player/Transform.position=" + position;
    }

    private static List<Integer> changesOf(String path, List<Tree> trace) {
        List<Integer> values = new ArrayList<>();
        for (Tree frame : trace) {
            int value = (int) frame.at("values", path).number();
            if (values.isEmpty() || values.get(values.size() - 1) != value) {
                values.add(value);
            }
        }
        return values;
    }

    private static Tree last(List<Tree> trace) {
        return trace.get(trace.size() - 1);
    }

    @Test
    void theRecordingFallsReturnsToTheFlagAndWinsAndRestartBeginsAnew() throws IOException {
        List<Tree> trace = play(winningInput() + "1750 +restart\n", "--frames=1752");

        assertThat(changesOf(COINS, trace)).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 5, 6, 7, 8, 9, 10, 11, 12, 0);
        assertThat(trace.get(1749).at("values", RESULT).text()).matches("Score 620 .* Time 0:2\\d .* Falls 1");
        assertThat(changesOf(FALLS, trace)).containsExactly(0, 1, 0);
        assertThat(last(trace).at("values", RESULT).text()).isEmpty();
        assertThat(last(trace).at("objects", 0, "position").numbers())
                .containsExactly(new double[] {0, 0, 5}, within(0.05));
    }

    @Test
    void theRecordingStillWinsWhenThePhysicsIsALittleDifferent() throws IOException {
        List<Tree> trace = play(
                winningInput(), "--frames=1750", "--set=Player/Motor.moveSpeed=4.9", "--set=Stage.gravity=[0,-22.5,0]");
        assertThat(last(trace).at("values", RESULT).text()).endsWith("Falls 1");
    }

    @Test
    void aSlimeCatchesAPlayerWhoStandsStillAndIsBeatenByOneWhoLandsOnIt() throws IOException {
        assertThat(changesOf(FALLS, play("end 100", startAt("[-5.2,2,-24.5]")))).containsExactly(0, 1);

        List<Tree> stomp = play("end 100", startAt("[24.9,9,-41.1]"));
        assertThat(changesOf(SCORE, stomp)).containsExactly(0, 50);
        assertThat(changesOf(FALLS, stomp)).containsExactly(0);
    }

    @Test
    void theDoorStaysShutForAPlayerWithTooFewCoins() throws IOException {
        Tree end = last(play("1 +forward\nend 150", startAt("[18.4,6.5,-38]")));
        assertThat(end.at("values", HINT).text()).isEqualTo("The door wants 10 coins, and you have 0");
        assertThat(end.at("objects", 0, "position").numbers()[2]).isBetween(-42.0, -41.0);
    }

    @Test
    void aGameSavedDuringAFallReturnsToItsCheckpointWhenResumedWithAChangedScript() throws IOException {
        Path save = folder.resolve("falling.save");
        play("end 40", startAt("[-4,2,-21]"), "--save=" + save);
        play("end 50", "--resume=" + save, startAt("[30,-10,0]"), "--save=" + save);

        project = folder.resolve("changed");
        try (Stream<Path> files = Files.walk(playground())) {
            for (Path file : files.toList()) {
                Files.copy(file, project.resolve(playground().relativize(file)));
            }
        }
        Files.writeString(project.resolve("scripts/hero.lua"), "local added = 1\n", StandardOpenOption.APPEND);

        Tree end = last(play("end 100", "--resume=" + save));
        assertThat(end.at("values", FALLS).number()).isOne();
        assertThat(end.at("objects", 0, "position").numbers())
                .containsExactly(new double[] {-4, 2, -21.2}, within(0.01));
    }
}
