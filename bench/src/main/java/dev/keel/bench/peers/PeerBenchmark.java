package dev.keel.bench.peers;

import dev.keel.bench.Cost;
import java.util.EnumMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * One {@link Work}, at which the contenders take turns, each with its own clock. A shared machine drifts by more than
 * some of them differ, so they cannot have a fork each.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, then calls the setup.
public class PeerBenchmark {
    @Param("ITERATE")
    public String work;

    @Param("100000")
    public int size;

    /** Separated by spaces. */
    @Param("KEEL BASELINE")
    public String contenders;

    /** Ashley sits out the iterations between, where its turns would take longer than all the others' together. */
    @Param("1")
    public int ashleyEvery;

    private int iteration = -1;
    private final Map<Contender, Trial> trials = new EnumMap<>(Contender.class);

    /** For JMH. */
    public PeerBenchmark() {}

    /** Builds the worlds one after another, so that each lies together in the heap. */
    @Setup
    public void setUp() {
        Pattern.compile(" ")
                .splitAsStream(contenders)
                .map(Contender::valueOf)
                .forEach(contender -> trials.put(contender, Work.valueOf(work).prepare(contender, size)));
        System.gc();
    }

    @Setup(Level.Iteration)
    public void countIteration() {
        iteration++;
    }

    /** What JMH reports of an iteration: the sums of the rounds' costs, in a pair of fields for each contender. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Totals {
        public long rounds;
        public double keelNanos;
        public double keelBytes;
        public double artemisNanos;
        public double artemisBytes;
        public double dominionNanos;
        public double dominionBytes;
        public double ashleyNanos;
        public double ashleyBytes;
        public double baselineNanos;
        public double baselineBytes;

        /** For JMH. */
        public Totals() {}

        @Setup(Level.Iteration)
        public void reset() {
            rounds = 0;
            keelNanos = artemisNanos = dominionNanos = ashleyNanos = baselineNanos = 0;
            keelBytes = artemisBytes = dominionBytes = ashleyBytes = baselineBytes = 0;
        }

        void add(Contender contender, Cost cost) {
            switch (contender) {
                case KEEL -> {
                    keelNanos += cost.nanos();
                    keelBytes += cost.bytes();
                }
                case ARTEMIS -> {
                    artemisNanos += cost.nanos();
                    artemisBytes += cost.bytes();
                }
                case DOMINION -> {
                    dominionNanos += cost.nanos();
                    dominionBytes += cost.bytes();
                }
                case ASHLEY -> {
                    ashleyNanos += cost.nanos();
                    ashleyBytes += cost.bytes();
                }
                case BASELINE -> {
                    baselineNanos += cost.nanos();
                    baselineBytes += cost.bytes();
                }
            }
        }
    }

    /** A turn for each contender. */
    @Benchmark
    public void round(Totals totals) {
        trials.forEach((contender, trial) -> {
            if (contender != Contender.ASHLEY || iteration % ashleyEvery == 0) {
                totals.add(contender, trial.takeTurn());
            }
        });
        totals.rounds++;
    }
}
