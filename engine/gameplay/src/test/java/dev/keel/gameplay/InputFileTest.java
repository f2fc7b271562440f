package dev.keel.gameplay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import dev.keel.gameplay.input.Bindings;
import dev.keel.gameplay.input.InputFile;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Up;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputFileTest {
    private static List<Problem> problemsOf(String text) {
        ProblemException thrown =
                catchThrowableOfType(ProblemException.class, () -> InputFile.parse(text, "walk.txt", Bindings.DEFAULT));
        return thrown.problems();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileReplaysHoweverItWasSaved(String encoding, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("walk.txt");
        String text = "\uFEFF# a walk\r\n\r\n121\t+jump # late\r\n 1 +forward\r1\u00A0look  -9e1\t.0";
        Files.write(file, text.getBytes(Charset.forName(encoding)));
        try (Course course = new Course(Up.Z)) {
            course.world.install(InputFile.read(file));

            assertThat(course.ticksInAir(120)).isZero();
            assertThat(course.left()).isCloseTo(3.5167f, within(0.001f));
            assertThat(course.ticksInAir(1)).isEqualTo(1);
        }
    }

    @Test
    void eachPressInAFileIsOneJumpReleasedOrNot() {
        try (Course course = new Course(Up.Y)) {
            course.world.install(InputFile.parse("1 +jump\n1 -jump\n100 +jump\n200 +jump", "jumps", Bindings.DEFAULT));

            assertThat(course.ticksInAir(400)).isEqualTo(3 * 44);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            5 +froward      | 1:3: there is no action 'froward'. Fix: did you mean 'forward'?
            5 +Jump         | 1:3: there is no action 'Jump'. Fix: did you mean 'jump'?
            5 -crouch       | 1:3: there is no action 'crouch'. Fix: add it to input.actions in keel.json, or use one of forward
            5 jump          | 1:3: expected +action, -action or look, found 'jump'. Fix: write '+jump'
            5 lok 1 2       | 1:3: expected +action, -action or look, found 'lok'. Fix: did you mean 'look'?
            5 + jump        | 1:3: expected an action right after the sign
            5               | 1:2: expected +action, -action or look, found the end of the line
            0 +jump         | 1:1: expected a tick, found '0'. Fix: give a whole number; the first tick is 1
            1.5 +jump       | 1:1: expected a tick, found '1.5'
            +jump           | 1:1: expected a tick, found '+jump'
            5 look 90       | 1:10: expected the degrees to look down, found the end of the line
            5 look NaN 0    | 1:8: expected the degrees to look to the right, found 'NaN'
            5 look 1e99 0   | 1:8: '1e99' is outside the range of a float
            5 look 0 2,5    | 1:10: '2,5' has a decimal comma
            seed 1.5        | 1:6: expected a seed, found '1.5'
            dt 0            | 1:4: expected a step from 0.000001 to 1 second, found '0'
            end -1          | 1:5: expected the last tick, found '-1'
            5 +left +jump   | 1:9: expected the end of the line, found '+jump'
            """)
    void aMistakeIsLocatedAndExplained(String line, String message) {
        assertThat(problemsOf(line)).singleElement().asString().startsWith("walk.txt:" + message);
    }

    @Test
    void everyMistakeIsReported() {
        assertThat(problemsOf("x\n1 +jump\n\n2 +y\n"))
                .extracting(problem -> problem.location().line())
                .containsExactly(1, 4);
    }

    @Test
    void aFileOfAnotherKindDoesNotFloodTheConsole(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("scene.json"), ("{".repeat(500) + "\n").repeat(5000), UTF_8);

        assertThatThrownBy(() -> InputFile.read(file))
                .hasMessageContaining("too many mistakes")
                .message()
                .hasSizeLessThan(40_000);
    }

    @Test
    void aMissingFileIsNamed(@TempDir Path folder) {
        assertThatThrownBy(() -> InputFile.read(folder.resolve("absent.txt")))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("absent.txt");
    }

    @Provide
    Arbitrary<String> jumbles() {
        return Arbitraries.of("1", "99999999999", "-", "+", "jump", "look", " ", "\t", "\n", "#", ".", "e", "\0", "é")
                .list()
                .ofMaxSize(20)
                .map(pieces -> String.join("", pieces));
    }

    @Property(seed = "3")
    void everyProblemPointsIntoItsLine(@ForAll("jumbles") String jumble) {
        String text = jumble + "\nnonsense";
        List<String> lines = text.lines().toList();

        assertThat(problemsOf(text))
                .allSatisfy(problem -> assertThat(problem.location().column())
                        .isBetween(1, lines.get(problem.location().line() - 1).length() + 1));
    }
}
