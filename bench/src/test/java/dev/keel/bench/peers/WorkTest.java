package dev.keel.bench.peers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WorkTest {
    /** More than a chunk of any library. */
    private static final int SIZE = 10_000;

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "DESTROY")
    void everyContenderComputesTheSame(Work work) {
        List<Long> outcomes = Arrays.stream(Contender.values())
                .filter(contender -> work.admits(contender, SIZE))
                .map(contender -> work.prepare(contender, SIZE).outcome())
                .toList();

        assertThat(outcomes).hasSizeGreaterThan(1).containsOnly(outcomes.get(0));
        assertThat(work.prepare(Contender.KEEL, SIZE / 10).outcome()).isNotEqualTo(outcomes.get(0));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "BASELINE")
    void destroyingLeavesNothing(Contender contender) {
        int size = contender == Contender.ASHLEY ? Trials.ASHLEY_REMOVALS : SIZE;

        assertThat(Work.DESTROY.prepare(contender, size).outcome()).isZero();
    }
}
