package dev.keel.faults.soak;

import static java.util.stream.Collectors.joining;

import dev.keel.ecs.World;
import dev.keel.lua.LuaModule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.management.JMException;
import javax.management.ObjectName;

/** Something that must not grow, and by how much it may all the same. The system's figures are Linux's. */
enum Gauge {
    HEAP(
            "heap kB",
            1024,
            unused -> ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1024),
    NATIVE("native kB", 8192, unused -> nativeKilobytes()),
    // Shown, and not judged: the JIT goes on compiling javac for hundreds of reloads, up to the JVM's own limit.
    JIT("JIT kB", Long.MAX_VALUE, unused -> jitKilobytes()),
    LUA("Lua kB", 512, world -> LuaModule.memoryUsed(world) / 1024),
    CLASSES("classes", 100, unused -> ManagementFactory.getClassLoadingMXBean().getLoadedClassCount()),
    THREADS("threads", 1, unused -> count("/proc/self/task")),
    FILES("files", 1, unused -> count("/proc/self/fd"));

    static final String COLUMN = "%11s";

    private static final Pattern JIT_SHARES =
            Pattern.compile("- +(?:Code|Compiler|Arena Chunk) \\(reserved=\\d+KB, committed=(\\d+)KB");

    final String heading;
    final long slack;

    @SuppressWarnings("ImmutableEnumChecker") // None has state.
    final ToLongFunction<World> reading;

    Gauge(String heading, long slack, ToLongFunction<World> reading) {
        this.heading = heading;
        this.slack = slack;
        this.reading = reading;
    }

    static String headings() {
        return Arrays.stream(values())
                .map(gauge -> COLUMN.formatted(gauge.heading))
                .collect(joining());
    }

    /** All that is resident but files, the JIT's share and the heap, which the JVM must have been told to touch whole. */
    private static long nativeKilobytes() {
        // Otherwise what has been freed would count, and would hide as much of a leak.
        ask("systemTrimNativeHeap");
        try {
            long resident = Files.readAllLines(Path.of("/proc/self/status")).stream()
                    .filter(line -> line.startsWith("RssAnon:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
            long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getCommitted() / 1024;
            return resident - heap - jitKilobytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Compiled code and the compilers' work space, or 0 if the JVM does not track its native memory. */
    private static long jitKilobytes() {
        return JIT_SHARES
                .matcher(ask("vmNativeMemory", "summary"))
                .results()
                .mapToLong(share -> Long.parseLong(share.group(1)))
                .sum();
    }

    private static String ask(String command, String... arguments) {
        boolean bare = arguments.length == 0;
        try {
            return (String) ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            command,
                            bare ? null : new Object[] {arguments},
                            bare ? null : new String[] {String[].class.getName()});
        } catch (JMException e) {
            throw new IllegalStateException("measuring native memory needs Linux, and JDK 17.0.9 or later", e);
        }
    }

    private static long count(String folder) {
        try (Stream<Path> entries = Files.list(Path.of(folder))) {
            return entries.count();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
