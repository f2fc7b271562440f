package dev.keel.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The time from saving a file to its effect, and the memory over a hundred reloads of Java. Waiting is the subject, so JMH is of no use. */
final class ReloadReport {
    static final String OPTIONS = "[times | memory] [OBJECTS]";
    private static final int EDITS = 15;
    private static final int RELOADS = 100;

    private ReloadReport() {}

    static void print(List<String> arguments) throws IOException {
        if (!String.join(" ", arguments).matches("(times|memory)? ?([1-9]\\d{0,5})?")) {
            throw new UsageException("--reload takes " + OPTIONS + ".");
        }
        int objects = arguments.stream()
                .filter(word -> word.matches("\\d+"))
                .mapToInt(Integer::parseInt)
                .findFirst()
                .orElse(1000);
        Path folder = Files.createTempDirectory("keel-bench");
        try (EditedGame game = new EditedGame(folder, objects)) {
            System.out.printf(
                    Locale.ROOT,
                    "JDK %s, %d objects, %d Java files%n",
                    Runtime.version(),
                    objects,
                    EditedGame.CLASSES + 1);
            // As long as it takes to turn to an editor.
            game.play(300);
            if (!arguments.contains("memory")) {
                printTimes(game);
            }
            if (!arguments.contains("times")) {
                printMemory(game);
            }
        } finally {
            ProcessorTiming.delete(folder);
        }
    }

    private static void printTimes(EditedGame game) throws IOException {
        System.out.println("Edit     first, s  median, s  slowest, s");
        for (EditedGame.Kind kind : EditedGame.Kind.values()) {
            double[] seconds = new double[EDITS];
            for (int i = 0; i < EDITS; i++) {
                game.play(5);
                seconds[i] = game.edit(kind);
            }
            double first = seconds[0];
            Arrays.sort(seconds);
            System.out.printf(
                    Locale.ROOT, "%-8s %8.3f %10.3f %11.3f%n", kind, first, seconds[EDITS / 2], seconds[EDITS - 1]);
        }
    }

    private static void printMemory(EditedGame game) throws IOException {
        System.out.println("Reloads  heap, MB  metaspace, MB  classes  loaders alive");
        List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
        for (int count = 1; count <= RELOADS; count++) {
            game.edit(EditedGame.Kind.JAVA);
            loaders.add(new WeakReference<>(game.classLoader()));
            if (count == 10 || count % 25 == 0) {
                // The second frees what the first has unloaded.
                System.gc();
                System.gc();
                System.out.printf(
                        Locale.ROOT,
                        "%7d %9.1f %14.1f %8d %14d%n",
                        count,
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6,
                        metaspace() / 1e6,
                        ManagementFactory.getClassLoadingMXBean().getLoadedClassCount(),
                        loaders.stream().filter(loader -> loader.get() != null).count());
            }
        }
    }

    private static long metaspace() {
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getName().equals("Metaspace"))
                .map(MemoryPoolMXBean::getUsage)
                .mapToLong(usage -> usage.getUsed())
                .sum();
    }
}
