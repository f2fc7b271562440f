package dev.keel.bench.animation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.bench.Cost;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrowdsTest {
    @ParameterizedTest
    @ValueSource(strings = {"gltf", "piccolo"})
    void bothEnginesFindTheSamePosesAndKeelAllocatesNothingForASkeleton(String format) throws IOException {
        int size = 100;
        Crowds crowds = new Crowds(size, format);
        for (int tick = 0; tick < 5; tick++) {
            crowds.poseInKeel();
            crowds.poseInJme();
        }

        // The last have looped, at which jMonkeyEngine drops the rest of the tick.
        for (int dancer = 0; dancer < 90; dancer += 9) {
            for (int bone = 0; bone < Dancer.BONES; bone++) {
                assertThat(crowds.keel.placeOf(dancer, bone).distance(crowds.jme.placeOf(dancer, bone)))
                        .isLessThan(1e-4f);
            }
        }
        assertThat(crowds.keel.placeOf(0, 57).distance(crowds.keel.placeOf(50, 57)))
                .isGreaterThan(0.1f);
        // The smallest object has 16 bytes.
        assertThat(Cost.of(crowds::poseInKeel, 10).per(size).bytes()).isLessThan(8);
    }
}
