package dev.keel.bench;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Times javac, a new process each time, on a generated project with and without the processor. */
final class ProcessorTiming {
    private static final int TYPES = 2000;
    private static final int TYPES_A_PACKAGE = 50;
    private static final int RUNS = 3;

    private ProcessorTiming() {}

    static void report() throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("keel-bench");
        try {
            String sources = "@" + writeProject(folder);
            double plain = seconds(folder, "-proc:none", sources);
            double full = seconds(folder, "-proc:full", sources);
            double processing = seconds(folder, "-proc:only", sources);
            System.out.printf(Locale.ROOT, "JDK %s, %d types, best of %d%n", Runtime.version(), TYPES, RUNS);
            System.out.printf(Locale.ROOT, "plain javac                         %6.2f s%n", plain);
            System.out.printf(
                    Locale.ROOT, "with the processor                  %6.2f s  (%.2f times)%n", full, full / plain);
            System.out.printf(Locale.ROOT, "  parsing and writing descriptors   %6.2f s%n", processing);
            System.out.printf(Locale.ROOT, "  compiling types and descriptors   %6.2f s%n", full - processing);
        } finally {
            delete(folder);
        }
    }

    /** Each type has six properties, one private and one of the type before it, and two methods with bodies. */
    private static Path writeProject(Path folder) throws IOException {
        List<String> files = new ArrayList<>();
        for (int i = 0; i < TYPES; i++) {
            String before = i == 0 ? "String" : "p" + (i - 1) / TYPES_A_PACKAGE + ".T" + (i - 1);
            Path file = Files.createDirectories(folder.resolve("p" + i / TYPES_A_PACKAGE))
                    .resolve("T" + i + ".java");
            Files.writeString(file, String.format(Locale.ROOT, """
                    package p%d;
                    import dev.keel.reflect.*;
                    import java.util.*;
                    /** One of many types. */
                    @Component public class T%d {
                        /** How fast it goes. */
                        @Range(min = 0) public float speed = 1;
                        public int count;
                        private boolean awake;
                        public String label = "";
                        public List<String> tags = new ArrayList<>();
                        public %s other;
                        @Expose public void wake(float boost) { awake = true; speed += boost; tags.add(label); }
                        public float travel(float dt) { return awake ? Math.min(count, speed * dt) : 0; }
                    }
                    """, i / TYPES_A_PACKAGE, i, before));
            files.add(folder.relativize(file).toString().replace('\\', '/'));
        }
        return Files.write(folder.resolve("sources"), files);
    }

    private static double seconds(Path folder, String mode, String sources) throws IOException, InterruptedException {
        String javac = Path.of(System.getProperty("java.home"), "bin", "javac").toString();
        String classPath = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(entry -> new File(entry).getAbsolutePath())
                .collect(joining(File.pathSeparator));
        double best = Double.POSITIVE_INFINITY;
        for (int run = 0; run < RUNS; run++) {
            Path output = Files.createDirectory(folder.resolve("out"));
            long start = System.nanoTime();
            Process process = new ProcessBuilder(javac, mode, "-cp", classPath, "-d", "out", sources)
                    .directory(folder.toFile())
                    .inheritIO()
                    .start();
            if (process.waitFor() != 0) {
                throw new IOException("javac failed");
            }
            best = Math.min(best, (System.nanoTime() - start) / 1e9);
            delete(output);
        }
        return best;
    }

    static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
