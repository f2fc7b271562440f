package dev.keel.faults.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Slow
class FuzzTest {
    @ParameterizedTest
    @EnumSource
    void eachKeptInputIsReadOrRefusedWithAPlace(Target target, @TempDir Path folder) throws IOException {
        try (Harness harness = target.open(folder)) {
            String firstSeed = target.seeds(harness).get(0);
            assertThatCode(() -> harness.read(firstSeed)).doesNotThrowAnyException();
            for (Path file : target.keptFiles()) {
                assertThatCode(() -> Judge.run(harness, Files.readString(file, ISO_8859_1)))
                        .as(file.toString())
                        .doesNotThrowAnyException();
            }
        }
    }

    @Test
    void aProblemWithNoPlaceOrInJavasTermsIsAFinding() {
        Problem inJavasTerms =
                Problem.error("it threw " + new NullPointerException()).at(Location.of("a.json"));
        for (Problem problem : new Problem[] {Problem.error("it is wrong"), inJavasTerms}) {
            Harness refusing = input -> {
                throw new ProblemException(problem);
            };
            assertThatThrownBy(() -> Judge.run(refusing, "")).isInstanceOf(AssertionError.class);
        }
    }

    @Test
    void aRecipeSwapsAWholeValue() {
        Recipes recipes = new Recipes(List.of("{\"a\": [7, 8]}"));
        assertThat(recipes.expand(new byte[] {1, 0, 0, 3, 0, 0, 2})).isEqualTo("{\"a\": -1}");
    }
}
