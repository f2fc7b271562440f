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
    LUA("Lua kB", 512, world -> LuaModule.memoryUsed(world) / 1024),
    CLASSES("classes", 100, unused -> ManagementFactory.getClassLoadingMXBean().getLoadedClassCount()),
    THREADS("threads", 1, unused -> count("/proc/self/task")),
    FILES("files", 1, unused -> count("/proc/self/fd"));

    static final String COLUMN = "%11s";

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

    /** All that is resident but files and the heap, which the JVM must have been told to touch whole. */
    private static long nativeKilobytes() {
        try {
            // Otherwise what the JIT has freed would count, and would hide as much of a leak.
            ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "systemTrimNativeHeap",
                            null,
                            null);
            long resident = Files.readAllLines(Path.of("/proc/self/status")).stream()
                    .filter(line -> line.startsWith("RssAnon:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
            return resident
                    - ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getCommitted() / 1024;
        } catch (IOException | JMException e) {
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
