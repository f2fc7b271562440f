package dev.keel.bench.peers;

import dev.keel.bench.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.runner.RunnerException;

/** Measures Keel beside its peers, prints Markdown as the figures come, and draws a chart. */
public final class PeerReport {
    /** What may follow {@code --peers}. */
    public static final String OPTIONS = "[--long] [--works A,B] [--libraries A,B] [--sizes N,N] [--jdks N,N]";

    private PeerReport() {}

    /** Takes the arguments that {@link #OPTIONS} lists. */
    public static void print(List<String> arguments) throws IOException, RunnerException {
        PeerOptions options = new PeerOptions(arguments);
        List<Result> results = new ArrayList<>();
        for (Jdk jdk : installed(options.jdks())) {
            for (int size : options.sizes()) {
                int before = results.size();
                for (Work work : options.worksAt(size)) {
                    Result result = Forks.measure(jdk, size, work, options.contendersAt(work, size), options.steady());
                    if (results.size() == before) {
                        System.out.println(Table.heading(result));
                    }
                    System.out.println(Table.row(result));
                    results.add(result);
                }
            }
        }
        if (results.isEmpty()) {
            throw new UsageException("These options leave nothing to measure.");
        }
        System.out.println(Table.notes(results));
        if (results.stream().anyMatch(Chart::shows)) {
            Files.createDirectories(options.chart().getParent());
            Files.writeString(options.chart(), Chart.of(results));
            System.err.println("Wrote " + options.chart());
        }
    }

    private static List<Jdk> installed(List<Integer> versions) throws IOException {
        List<Jdk> jdks = new ArrayList<>();
        for (int version : versions) {
            Optional<Jdk> found = Jdk.find(version);
            found.ifPresent(jdks::add);
            if (found.isEmpty()) {
                System.err.println("Leaving out JDK " + version + ": set JAVA_HOME_" + version + " to name one.");
            }
        }
        return jdks;
    }
}
