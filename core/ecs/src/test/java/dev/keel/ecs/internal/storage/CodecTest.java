package dev.keel.ecs.internal.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.World;
import dev.keel.reflect.Component;
import dev.keel.reflect.Reflect;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A failure to generate a codec shows only as slowness, so this looks behind the API. */
class CodecTest {
    @Reflect
    record Limits(byte low, long high) {}

    @Component
    static class Gauge {
        private final double[] samples = new double[2];
        private Limits limits = new Limits((byte) 1, 2);
        List<String> labels = List.of();
        char unit;

        double reach() {
            return samples[0] + (double) limits.high();
        }
    }

    @Test
    void aBusyComponentGetsAGeneratedCodec() {
        World world = new World();

        for (int i = 0; i < 1000; i++) {
            assertThat(world.read(world.spawn(new Gauge()), Gauge.class).reach())
                    .isEqualTo(2);
        }

        assertThat(PartType.of(Gauge.class).layout().codec.getClass().isHidden())
                .isTrue();
    }
}
