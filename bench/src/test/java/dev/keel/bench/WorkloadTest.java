package dev.keel.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WorkloadTest {
    static Set<String> names() {
        return Workload.all().keySet();
    }

    @ParameterizedTest
    @MethodSource("names")
    void bothSidesOfAComparisonDoTheSameWork(String name) {
        Workload workload = Workload.named(name);
        double before = workload.arraysChecksum();

        for (int pass = 0; pass < 3; pass++) {
            workload.keel();
            workload.arrays();
        }

        assertThat(workload.keelChecksum()).isEqualTo(workload.arraysChecksum()).isNotEqualTo(before);
    }
}
