package dev.keel.orx;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.data.Json;
import dev.keel.reflect.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of the INI language that the samples leave out, and its errors. */
class LanguageTest {
    private OrxGame game;

    @BeforeEach
    void makeGame(@TempDir Path folder) {
        game = new OrxGame(folder);
    }

    private String sections() {
        return Json.compact(OrxFormat.sectionsOf(game.open())).replace('"', '\'');
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [A@B] // [A@] // [B] // k = 1                         | {'A':{},'B':{'k':['1']}}
            [A@B] // k = 1 // ![A] // [B] // j = 2                | {'A':{},'B':{'j':['2']}}
            [A@B] // [C@A] // ![A] // [B] // j = 2                | {'A':{'j':['2']},'B':{'j':['2']},'C':{'j':['2']}}
            [A] // k = a # // ; between //  // [b] // j = 1       | {'A':{'k':['a','[b]'],'j':['1']}}
            [A] // k = "x" // k += y // j = @.k // j += z         | {'A':{'k':['x'],'j':['x']}}
            [B] // k = 1 // [A@B] // k += 2 // [B] // k = 3       | {'B':{'k':['3']},'A':{'k':['1','2']}}
            [A] // no equals sign // k = 1                        | {'A':{'k':['1']}}
            [A] // % log hello // k = % + 1 2 # %%d               | {'A':{'k':['% + 1 2','%%d']}}
            [A] // k = @Nowhere.j                                 | {'A':{'k':[]}}
            [A] // @sub\\Inner.ini@ // j = 2                       | {'A':{'k':['1'],'j':['2']},'B':{}}
            [Resource] // Config = sub // [A] // @inner.ini@      | {'Resource':{'Config':['sub']},'A':{'k':['1']},'B':{}}
            [A] // @web ?sub/inner.ini@ // @missing.ini@          | {'A':{}}
            [A] // @release ?sub/inner.ini@                       | {'A':{'k':['1']},'B':{}}
            """)
    void textResolvesTo(String text, String sections) {
        game.write("sub/inner.ini", "k = 1 // [B]").write("game.ini", text);
        assertThat(sections()).isEqualTo(sections);
    }

    @Test
    void everyWayOfSavingAFileReadsAlike() throws IOException {
        String text = "; déjà vu\n[Café]\nname = crème # b ; à part\n";
        for (byte[] bytes : List.of(
                text.getBytes(UTF_8),
                ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8),
                text.replace("\n", "\r").strip().getBytes(ISO_8859_1),
                text.getBytes(UTF_16))) {
            Files.write(game.folder.resolve("game.ini"), bytes);
            assertThat(sections()).isEqualTo("{'Café':{'name':['crème','b']}}");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [A@B] // [B@C] // [C@A]                  | game.ini:1:1: a section is its own parent: A -> B -> C -> A
            [X] // [A@A]                             | game.ini:2:1: a section is its own parent: A -> A
            [A] // k = @B.j // [B] // j = @A.k       | game.ini:2:5: a value refers to itself: A.k -> B.j -> A.k
            [A] // k = @.k                           | game.ini:2:5: a value refers to itself: A.k -> A.k
            [A] // @other.ini@                       | other.ini:2:1: a file includes itself: game.ini -> other.ini -> game.ini
            ; top // k = 1                           | game.ini:2:1: the key 'k' is in no section
            [A] // k = "open // [B]                  | game.ini:2:5: this quote is never closed
            OECFxyz                                  | game.ini: this file is encrypted
            [Scene] // ChildList = A // [A] // ChildList = Scene | game.ini:4:13: an object is its own child: A -> Scene -> A
            [Scene] // ParentCamera = A // [A] // ParentCamera = B // [B] // ParentCamera = A | game.ini:4:16: a camera is its own parent: A -> B -> A
            [Ball] // Speed = (1, 0)                 | game.ini: there is no [Scene] to create. Fix: name a section with --scene, such as Ball
            [Main] // FXList = F // [Box] // Graphic = @ | game.ini: there is no [Scene] to create. Fix: name a section with --scene, such as Box, Main
            """)
    void aMistakeIsAnErrorWithItsPlace(String text, String error) {
        game.write("other.ini", "; back // @game.ini@").write("game.ini", text);
        assertThatThrownBy(() -> game.open().load(game.world))
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        refusal -> assertThat(refusal.problems())
                                .singleElement()
                                .asString()
                                .startsWith(error));
    }

    @Test
    void whatWouldGrowWithoutMeasureIsRefused() {
        game.write("many.ini", "@web ?never.ini@\n".repeat(200));
        String doubling = IntStream.range(0, 40)
                .mapToObj(i -> "[L%d]\nChildList = L%d # L%2$d\n".formatted(i, i + 1))
                .collect(Collectors.joining());

        assertThatThrownBy(() -> game.load("@many.ini@\n".repeat(200)))
                .hasMessageContaining("more than 10000 includes");
        assertThatThrownBy(() -> game.load("k = " + "a#".repeat(70_000) + "a"))
                .hasMessageContaining("more than 65535 items");
        assertThatThrownBy(() -> game.load("ChildList = L0\n" + doubling + "[L40]"))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("game.ini:");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            @missing.ini@                  | game.ini:2:1: warning: this include is skipped
            % log hello                    | game.ini:2:1: warning: Keel does not run commands
            just words                     | game.ini:2:1: warning: this line is ignored: it has no =
            OnCreate = Object.Delete ^     | game.ini:2:12: warning: Keel does not act on OnCreate
            TrackList = Scene              | game.ini:2:13: warning: Keel does not act on TrackList
            Shader = @                     | game.ini:2:10: warning: Keel does not act on Shader
            Scale = % + 1 2                | game.ini:2:9: warning: Keel does not act on the command in Scale
            Size = (1, 1) ~ (2, 2)         | game.ini:2:8: warning: Keel draws no random Size
            Speed = fast                   | game.ini:2:9: warning: Speed is not a vector
            SoundList = @ // Music = pink  | game.ini:3:9: warning: Keel does not act on this Music
            [Input] // JOY_LX_1 = Steer    | game.ini:3:12: warning: Keel does not act on JOY_LX_1
            """)
    void aCheckListsWhatARunPassesOverInSilence(String line, String warning) {
        assertThat(game.load(line).warnings).isEmpty();
        assertThat(game.check("[Scene] // " + line)).singleElement().asString().startsWith(warning);
    }

    @Test
    void aMisspeltSectionIsAWarningInEveryRun() {
        assertThat(game.load("ChildList = Bal # Ball // [Ball]").warnings)
                .containsExactly(
                        "game.ini:2:13: warning: ChildList names [Bal], and there is no such section. Fix: did you mean [Ball]?");
        assertThat(game.world.find("Scene/Ball")).isPresent();
    }
}
