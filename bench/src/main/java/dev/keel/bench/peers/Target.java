package dev.keel.bench.peers;

import static dev.keel.bench.peers.Contender.KEEL;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What Keel aims for at a work. */
interface Target {
    /** What was measured, beside what was asked. */
    record Verdict(String text, boolean met) {}

    /** Nothing, if those whom Keel is to be held against did not run. */
    Optional<Verdict> judge(Result result);

    static Target timeAtMost(double times, Contender other) {
        return result -> Optional.of(other).filter(result::has).map(rival -> {
            double ratio = result.timeRatio(KEEL, rival);
            return verdict(
                    ratio <= times,
                    "%.2f times the time of %s (at most %s)",
                    ratio,
                    result.work().titleOf(rival),
                    plain(times));
        });
    }

    /** Against the fastest of these. */
    static Target speedAtLeast(double times, List<Contender> others) {
        return result -> others.stream()
                .filter(result::has)
                .min(Comparator.comparingDouble(result::nanos))
                .map(rival -> {
                    double ratio = result.timeRatio(rival, KEEL);
                    return verdict(
                            ratio >= times,
                            "%.2f times as fast as %s (at least %s)",
                            ratio,
                            result.work().titleOf(rival),
                            plain(times));
                });
    }

    static Target nothingAllocated() {
        return result -> {
            long bytes = Math.round(result.bytes(KEEL) * result.size());
            return Optional.of(verdict(bytes == 0, "%,d bytes allocated in a pass", bytes));
        };
    }

    static Target bytesAtMost(int most) {
        return result ->
                Optional.of(verdict(result.bytes(KEEL) <= most, "%.1f bytes (at most %d)", result.bytes(KEEL), most));
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static Verdict verdict(boolean met, String format, Object... arguments) {
        return new Verdict(String.format(Locale.ROOT, format, arguments), met);
    }

    private static String plain(double number) {
        return Double.toString(number).replaceFirst("\\.0$", "");
    }
}
