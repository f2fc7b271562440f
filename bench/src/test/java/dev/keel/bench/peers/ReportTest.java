package dev.keel.bench.peers;

import static dev.keel.bench.peers.Contender.ARTEMIS;
import static dev.keel.bench.peers.Contender.ASHLEY;
import static dev.keel.bench.peers.Contender.BASELINE;
import static dev.keel.bench.peers.Contender.DOMINION;
import static dev.keel.bench.peers.Contender.KEEL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.bench.Cost;
import dev.keel.bench.UsageException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xml.sax.InputSource;

class ReportTest {
    private static final Result ITERATE = new Result(
            17,
            1000,
            Work.ITERATE,
            List.of(Map.of(
                    KEEL,
                    new Cost(1.1, 0.016),
                    ARTEMIS,
                    new Cost(11, 0),
                    DOMINION,
                    new Cost(5.5, 24),
                    BASELINE,
                    new Cost(1, 0))));

    @Test
    void aRowHoldsKeelAgainstTheBestPeer() {
        assertThat(Table.row(ITERATE))
                .isEqualTo("| Iterate | 1.10 | 11.0 | 5.50 (24 B) |  | 1.00 | "
                        + "met: 1.10 times the time of bare arrays (at most 1.2); "
                        + "**missed**: 5.00 times as fast as Dominion (at least 8); "
                        + "**missed**: 16 bytes allocated in a pass |");
    }

    @Test
    void aRatioIsTakenWithinAnIteration() {
        Result drifting = new Result(17, 1000, Work.READ, List.of(times(3, 1), times(4, 8), times(30, 10)));

        assertThat(drifting.verdicts())
                .containsExactly(new Target.Verdict("3.00 times the time of Artemis (at most 2)", false));
    }

    private static Map<Contender, Cost> times(double keel, double artemis) {
        return Map.of(KEEL, new Cost(keel, 0), ARTEMIS, new Cost(artemis, 0));
    }

    @Test
    void theChartIsWellFormedAndGivesEveryFigure() throws Exception {
        String text = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(Chart.of(List.of(ITERATE)))))
                .getDocumentElement()
                .getTextContent();

        assertThat(text)
                .containsSubsequence(
                        "JDK 17, 1,000 entities",
                        "Keel",
                        "1.10",
                        "Artemis",
                        "11.0",
                        "Dominion",
                        "5.50",
                        "bare arrays",
                        "1.00");
    }

    @Test
    void aWholeRunMeasuresOnlyMemoryAtTenMillionAndReplacesTheManualsChart() {
        PeerOptions whole = new PeerOptions(List.of("--long"));

        assertThat(whole.worksAt(1_000_000)).containsExactly(Work.values());
        assertThat(whole.worksAt(10_000_000)).containsExactly(Work.MEMORY);
        assertThat(whole.contendersAt(Work.MEMORY, 10_000_000)).containsExactly(KEEL, BASELINE);
        assertThat(whole.contendersAt(Work.CHURN, 1_000_000)).contains(DOMINION).doesNotContain(ASHLEY);
        assertThat(whole.chart()).isEqualTo(Path.of("docs/images/peers.svg"));
    }

    @Test
    void aNarrowedRunLeavesTheManualAlone() {
        PeerOptions narrow = new PeerOptions(List.of("--works", "add-remove,read", "--libraries", "keel,artemis"));

        assertThat(narrow.worksAt(100_000)).containsExactly(Work.ADD_REMOVE, Work.READ);
        assertThat(narrow.contendersAt(Work.READ, 100_000)).containsExactly(KEEL, ARTEMIS);
        assertThat(narrow.chart()).isEqualTo(Path.of("bench/target/peers.svg"));
    }

    @ParameterizedTest
    @CsvSource({
        "--works walk, 'iterate, churn'",
        "--sizes 1e6, from 10000 to",
        "--jdks, needs a value",
        "--fast, no option"
    })
    void aMistakeIsExplained(String arguments, String explanation) {
        assertThatThrownBy(() -> new PeerOptions(List.of(arguments.split(" ", -1))))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(explanation);
    }
}
