package dev.keel.faults.fuzz;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** What Jazzer calls, by these names. It goes on after a finding, and keeps the shortest input of each kind. */
public final class Fuzzer {
    private static final Map<String, Integer> shortest = new HashMap<>();
    private static Harness harness;
    private static Recipes recipes;
    private static Path findings;
    private static Path running;

    private Fuzzer() {}

    public static void fuzzerInitialize() throws IOException {
        Target target = Target.valueOf(System.getProperty("fuzz.target").toUpperCase(Locale.ROOT));
        Path run = Path.of(System.getProperty("fuzz.run"));
        Path scratch = Path.of(System.getProperty("fuzz.scratch"));
        findings = Files.createDirectories(run.resolve("findings"));
        running = scratch.resolve("running");
        harness = target.open(Files.createDirectories(scratch.resolve("files")));
        List<String> seeds = target.seeds(harness);
        recipes = new Recipes(seeds);
        Path corpus = Files.createDirectories(run.resolve("corpus"));
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus.resolve("seed-" + i), Latin1.bytes(seeds.get(i)));
            Files.write(corpus.resolve("recipe-" + i), Recipes.first(i));
        }
    }

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        String input = recipes.expand(bytes);
        // A hang or a crash in native code leaves no chance to write it afterwards.
        Files.write(running, Latin1.bytes(input));
        try {
            Judge.run(harness, input);
        } catch (IOException | RuntimeException | Error finding) {
            keep(input, finding);
        }
    }

    private static void keep(String input, Throwable finding) throws IOException {
        String name = "%08x".formatted(kindOf(finding).hashCode());
        if (input.length() < shortest.getOrDefault(name, Integer.MAX_VALUE)) {
            shortest.put(name, input.length());
            StringWriter trace = new StringWriter();
            finding.printStackTrace(new PrintWriter(trace));
            Files.write(findings.resolve(name), Latin1.bytes(input));
            Files.write(findings.resolve(name + ".trace"), Latin1.bytes(Latin1.ofText(trace.toString())));
        }
    }

    /** Where in Keel it was thrown, and for a broken rule the first words that the input has no part in. */
    private static String kindOf(Throwable finding) {
        Throwable origin = finding.getCause() != null ? finding.getCause() : finding;
        List<StackTraceElement> frames = Stream.of(origin.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("dev.keel."))
                .limit(3)
                .toList();
        String words = origin instanceof AssertionError
                ? String.valueOf(origin.getMessage()).replaceAll("(?s)\\S*[^a-z\\s]\\S*|\\s", "")
                : "";
        return origin.getClass() + frames.toString() + words.substring(0, Math.min(30, words.length()));
    }
}
