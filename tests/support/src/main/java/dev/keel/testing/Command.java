package dev.keel.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A child process for a test. It has no display unless it is given one. */
public final class Command {
    private static final int TIMEOUT_MINUTES = 5;

    private final ProcessBuilder builder;

    private Command(List<String> words) {
        builder = new ProcessBuilder(words);
        builder.environment().remove("DISPLAY");
        builder.environment().remove("WAYLAND_DISPLAY");
    }

    /** How a process ended. */
    public record Result(int status, String out, String err) {}

    public static Command of(Object... words) {
        return new Command(Arrays.stream(words).map(String::valueOf).toList());
    }

    /** Runs a main class on the JDK and class path of the tests. */
    public static Command java(Class<?> main, Object... arguments) {
        List<Object> words = new ArrayList<>(List.of(jdkTool("java"), "--enable-native-access=ALL-UNNAMED"));
        words.add("-Dsun.misc.unsafe.memory.access=allow");
        words.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
        words.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        words.addAll(List.of(arguments));
        return of(words.toArray());
    }

    public static Path jdkTool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name);
    }

    public static boolean isInstalled(String program) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
    }

    public Command in(Path folder) {
        builder.directory(folder.toFile());
        return this;
    }

    public Command with(String variable, String value) {
        builder.environment().put(variable, value);
        return this;
    }

    public Command on(VirtualDisplay display) {
        return with("DISPLAY", display.name());
    }

    public Result run() {
        try (Running running = start()) {
            return running.await();
        }
    }

    public Running start() {
        try {
            // Files, not pipes: a full pipe would block the child while the test does something else.
            Path out = Files.createTempFile("keel", ".out");
            Path err = Files.createTempFile("keel", ".err");
            builder.redirectOutput(out.toFile()).redirectError(err.toFile());
            return new Running(builder.start(), out, err);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A started process. Closing it kills the process. */
    public static final class Running implements AutoCloseable {
        private final Process process;
        private final Path out;
        private final Path err;

        private Running(Process process, Path out, Path err) {
            this.process = process;
            this.out = out;
            this.err = err;
        }

        /** Waits for the first whole line of standard output that contains the text, and returns it. */
        public String awaitLine(String text) {
            long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(TIMEOUT_MINUTES);
            while (true) {
                boolean ended = endsWithin(50);
                for (String line : lines()) {
                    if (line.contains(text)) {
                        return line;
                    }
                }
                if (ended || System.nanoTime() > deadline) {
                    throw new AssertionError("no line with '" + text + "' came; standard error:\n" + read(err));
                }
            }
        }

        /** The whole lines of standard output so far. */
        public List<String> lines() {
            return linesOf(out);
        }

        /** The same of standard error. */
        public List<String> errorLines() {
            return linesOf(err);
        }

        private static List<String> linesOf(Path file) {
            String text = read(file);
            return text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
        }

        public Result await() {
            if (!endsWithin(TimeUnit.MINUTES.toMillis(TIMEOUT_MINUTES))) {
                throw new AssertionError("the process did not end; standard error:\n" + read(err));
            }
            return new Result(process.exitValue(), read(out), read(err));
        }

        @Override
        public void close() {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
            if (!endsWithin(5000)) {
                process.destroyForcibly();
            }
            out.toFile().deleteOnExit();
            err.toFile().deleteOnExit();
        }

        private boolean endsWithin(long millis) {
            try {
                return process.waitFor(millis, TimeUnit.MILLISECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new AssertionError(e);
            }
        }

        private static String read(Path file) {
            try {
                return new String(Files.readAllBytes(file), UTF_8);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
