package dev.keel.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.reflect.ProblemException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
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
            """)
    void brokenJsonGivesItsPlaceAndCause(String text, String message) {
        assertThatThrownBy(() -> Json.parse(text.replace('~', '\n'), "f"))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(message)
                .hasMessageNotContainingAny("Feature", "REDACTED");
    }

    @Test
    void endlessNestingIsRefusedWithoutOverflow() {
        assertThatThrownBy(() -> Json.parse("[".repeat(100_000), "f")).hasMessageContaining("nests more than 256 deep");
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
