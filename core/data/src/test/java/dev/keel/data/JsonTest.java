package dev.keel.data;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.reflect.Location;
import dev.keel.reflect.ProblemException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    @TempDir
    Path folder;

    @Test
    void commentsAndTrailingCommasAreAccepted() {
        Node node = Json.parse("// hello\n{ \"a\": [1.50, true, null,], /* why */ \"b\": \"x\", }", "f");
        assertThat(Json.compact(node)).isEqualTo("{\"a\":[1.50,true,null],\"b\":\"x\"}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void keysAndValuesKnowTheirLineAndColumn(String lineEnd) {
        Node.Entry entry = ((Node.Mapping) Json.parse("{" + lineEnd + "  \"é中\": 12 }", "f"))
                .byKey()
                .get("é中");
        assertThat(entry.location()).hasToString("f:2:3");
        assertThat(entry.value().location()).hasToString("f:2:9");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                    | f:1:1: expected JSON, found nothing
            {"a": 1~ "b": 2}      | f:2:2: invalid JSON: unexpected character '"': expected comma to separate Object entries. Fix: look for a missing comma
            {~"a": [1,~2          | f:3:2: the JSON ends too early: the bracket on line 2 is never closed
            {"a": 1,5}            | f:1:9: a number has a decimal comma
            {~<<<<<<< HEAD~}      | f:2:1: the file has a merge conflict marker
            {"a": 1,~"a": 2}      | f:2:1: duplicate key "a", which line 1 has already
            {} {}                 | f:1:4: there is more text after the end
            {"a": "c:\\dir"}      | Fix: write / in a path
            {'a': 1}              | Fix: put keys and text in straight double quotes
            {"a": NaN}            | invalid JSON: non-standard token 'NaN'
            {"a": [1}             | f:1:9: invalid JSON: unexpected close marker '}': expected ']'
            {"a": .5}             | Fix: write a 0 before the point
            {"a": 1.5f}           | Fix: leave out the letter after the number
            {"a": 0xFF}           | Fix: write the number in decimal
            {"a": True}           | Fix: write true, false or null
            {~# why~}             | Fix: start a comment with //
            {"a": "b~c"}          | f:1:9: invalid JSON: a line break or a control character is inside quotes
            {"a":\u00A01}         | f:1:6: invalid JSON: unexpected U+00A0 NO-BREAK SPACE
            {"a": 1} /* why       | the JSON ends too early
            """)
    void brokenJsonGivesItsPlaceAndCause(String text, String message) {
        assertThatThrownBy(() -> Json.parse(text.replace('~', '\n'), "f"))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(message)
                .hasMessageNotContainingAny("Feature", "REDACTED", "(code ");
    }

    @Test
    void endlessNestingIsRefusedWithoutOverflow() {
        assertThatThrownBy(() -> Json.parse("[".repeat(100_000), "f")).hasMessageContaining("nests more than 256 deep");
    }

    @Test
    void onlyNumbersHaveALimitOnTheirLength() {
        assertThatThrownBy(() -> Json.parse("[" + "1".repeat(1001) + "]", "f"))
                .hasMessageMatching("f:1:\\d+: a number has more than 1000 digits");
        String longKey = "{\"" + "k".repeat(60_000) + "\":1}";
        assertThat(Json.compact(Json.parse(longKey, "f"))).isEqualTo(longKey);
    }

    @Test
    void keysWhoseHashesCollideAreRead() {
        // Jackson hashes with 33, under which these two pairs of letters are alike.
        String text = IntStream.range(0, 1024)
                .mapToObj(
                        i -> Integer.toBinaryString(1024 + i).replace("0", "Ab").replace("1", "BA"))
                .collect(joining("\":1,\"", "{\"", "\":1}"));
        assertThat(((Node.Mapping) Json.parse(text, "f")).entries()).hasSize(1024);
    }

    /** Jackson reads a long text in pieces, and the odd length of a line puts each of its characters at a seam. */
    @Test
    void placesStayRightInALongText() {
        String line = "{\"key\": -1.5e3, /* c */ \"é\" : [\"t\", 12]},\r\n";
        assertThat(line.length() % 2 * (line.length() % 5)).isPositive();
        String text = "[\r\n" + line.repeat(4000) + "]";
        List<Node> elements = ((Node.Sequence) Json.parse(text, "f")).elements();
        for (int i = 0; i < elements.size(); i++) {
            int number = i + 2;
            assertThat(((Node.Mapping) elements.get(i)).entries())
                    .flatMap(Node.Entry::location, entry -> entry.value().location())
                    .containsExactly(IntStream.of(2, 9, 25, 31)
                            .mapToObj(column -> new Location("f", number, column))
                            .toArray());
        }
        assertThatThrownBy(() -> Json.parse(text.replace("\n]", "\n{\"a\": 1,5}]"), "f"))
                .hasMessageContaining("f:4002:9: a number has a decimal comma");
    }

    @Property(seed = "3", tries = 5000)
    void anyTextIsJsonOrALocatedError(
            @ForAll
                    @Chars({'{', '}', '[', ']', '"', ':', ',', '1', '-', '.', 'e', '/', '*', '\\', '\n'})
                    @StringLength(max = 10)
                    String text) {
        Node node;
        try {
            node = Json.parse(text, "f");
        } catch (ProblemException e) {
            assertThat(e.problems().get(0).location().line()).isPositive();
            return;
        }
        assertThat(Json.compact(Json.parse(Json.pretty(node), "f"))).isEqualTo(Json.compact(node));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-16LE,false", "UTF-16BE,false"})
    void theUsualEncodingsReadAlike(String charset, boolean marked) throws IOException {
        String text = "{\"name\": \"é中😀\"}";
        Path file = Files.writeString(folder.resolve("f"), (marked ? "\uFEFF" : "") + text, Charset.forName(charset));
        assertThat(TextFiles.read(file, "f")).isEqualTo(text);
    }

    @Test
    void anotherEncodingIsNamedAsTheCause() throws IOException {
        Path file = Files.writeString(folder.resolve("f"), "{\n\"café\": 1}", Charset.forName("ISO-8859-1"));
        assertThatThrownBy(() -> TextFiles.read(file, "f"))
                .hasMessage("f:2:5: the text here is not UTF-8. Fix: save the file as UTF-8");
    }
}
