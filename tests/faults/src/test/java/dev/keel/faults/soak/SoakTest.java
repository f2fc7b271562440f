package dev.keel.faults.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.testing.Checkout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Keeps the soak run in step with the playground. It measures nothing. */
class SoakTest {
    @Test
    void thePlaygroundHasWhatEachEditChanges() throws IOException {
        Path playground = Checkout.root().resolve("examples/playground");
        for (Edit edit : Edit.values()) {
            if (edit != Edit.JAVA) {
                assertThat(edit.applyTo(playground, 1)).isNotEqualTo(edit.applyTo(playground, 2));
            }
        }
    }

    private static List<Footprint> heaps(long... kilobytes) {
        return LongStream.of(kilobytes)
                .mapToObj(heap -> {
                    Map<Gauge, Long> readings = new EnumMap<>(Gauge.class);
                    List.of(Gauge.values()).forEach(gauge -> readings.put(gauge, gauge == Gauge.HEAP ? heap : 0L));
                    return new Footprint(readings);
                })
                .toList();
    }

    @Test
    void aRisingFloorIsGrowthAndABusyMomentIsNot() {
        assertThat(Footprint.growth(heaps(9000, 10_000, 11_000, 12_000)))
                .containsExactly("heap kB grew from 9000 to 11000");
        assertThat(Footprint.growth(heaps(9000, 9100, 9050, 30_000))).isEmpty();
    }
}
