package dev.keel.reflect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PropertyPathTest {
    @Test
    void objectNamesMayHoldDotsAndSpaces() {
        assertThat(PropertyPath.parse("Big Wall.001[2]/\"a/b\"/Mesh.parts[0].tags[\"x/y\"]"))
                .isEqualTo(new PropertyPath(
                        List.of(new ObjectName("Big Wall.001", 2), new ObjectName("a/b", 0)),
                        "Mesh",
                        List.of(
                                new Step.Member("parts"),
                                new Step.Index(0),
                                new Step.Member("tags"),
                                new Step.Key("x/y"))));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "A/",
                "/A.b",
                "A/B.",
                "A/B[",
                "A/B[x]",
                "A[-1]/B",
                "\"A/B",
                "A/B..c",
                "A/B[99999999999999999999]"
            })
    void textThatIsNoPathSaysWhatWasExpected(String text) {
        assertThatThrownBy(() -> PropertyPath.parse(text))
                .isInstanceOf(PathException.class)
                .hasMessageStartingWith("expected");
    }

    @net.jqwik.api.Property(seed = "1")
    void anyNameAndKeySurviveBeingWrittenAndRead(
            @ForAll String name, @ForAll @IntRange(max = 9) int index, @ForAll String key) {
        PropertyPath path = new PropertyPath(List.of(new ObjectName(name, index)), "Part", List.of(new Step.Key(key)));
        assertThat(PropertyPath.parse(path.toString())).isEqualTo(path);
    }

    @net.jqwik.api.Property(seed = "2", tries = 3000)
    void anyTextIsAPathOrAPathError(
            @ForAll @Chars({'a', '1', '/', '.', '[', ']', '"', '\\', '-'}) @StringLength(max = 9) String text) {
        PropertyPath path;
        try {
            path = PropertyPath.parse(text);
        } catch (PathException e) {
            assertThat(e.problem().cause()).startsWith("expected");
            return;
        }
        assertThat(PropertyPath.parse(path.toString())).isEqualTo(path);
    }
}
