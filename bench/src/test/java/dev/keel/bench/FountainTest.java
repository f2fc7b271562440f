package dev.keel.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.keel.bench.objects.Fountain;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FountainTest {
    @ParameterizedTest
    @ValueSource(strings = {"keel", "systems", "fused"})
    void everySideKeepsAHundredWavesAliveThatHaveOnAverageHalfFadedAndFlown(String name) throws IOException {
        Fountain.Census census = Fountain.running(name, 50).census();

        assertThat(census.count()).isEqualTo(5000);
        assertThat(census.alpha() / 5000).isCloseTo(0.5, withinPercentage(0.01));
        assertThat(census.distance() / 5000).isCloseTo(Fountain.SPEED / 2.0 * Fountain.LIFE / 2, withinPercentage(4));
    }
}
