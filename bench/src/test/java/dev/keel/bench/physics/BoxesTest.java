package dev.keel.bench.physics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class BoxesTest {
    @Test
    void aPileCollapsesBitForBitAsInBareJolt() {
        try (KeelBoxes keel = new KeelBoxes(Arrangement.PILE);
                BareBoxes bare = new BareBoxes(Arrangement.PILE)) {
            List<Vector3f> start = keel.positions();
            for (int tick = 0; tick < 60; tick++) {
                keel.tick();
                bare.tick();
            }

            assertThat(keel.positions()).isEqualTo(bare.positions()).isNotEqualTo(start);
        }
    }
}
