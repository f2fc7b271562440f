package dev.keel.cli.internal.packaging;

import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.spi.ToolProvider;

/** The part of this JDK that a game needs, made by jlink. */
final class JavaRuntime {
    /** What Keel and its libraries use: images, fonts and sound files; the JVM's start time; {@code Unsafe}. */
    private static final List<String> ENGINE =
            List.of("java.desktop", "java.logging", "java.management", "jdk.unsupported");

    /** Services that no class names: the generators of {@code java.util.random}, and the curves of HTTPS. */
    private static final List<String> SERVICES_IF_PRESENT = List.of("jdk.random", "jdk.crypto.ec");

    private final ToolProvider jlink;
    private final SortedSet<String> modules = new TreeSet<>(ENGINE);

    /** @param packages those that the game's own classes use */
    JavaRuntime(Set<String> packages, Collection<String> extraModules) {
        jlink = ToolProvider.findFirst("jlink")
                .orElseThrow(() -> new ProblemException(
                        Problem.error("the Java in " + System.getProperty("java.home") + " has no jlink")
                                .withFix("install a JDK, 17 or later, and put it on PATH or in JAVA_HOME")));
        ModuleFinder jdk = ModuleFinder.ofSystem();
        for (String name : extraModules) {
            if (jdk.find(name).isEmpty()) {
                throw new ProblemException(Problem.error("this JDK has no module '" + name + "'")
                        .withFix("java --list-modules shows their names"));
            }
            modules.add(name);
        }
        jdk.findAll().stream()
                .map(ModuleReference::descriptor)
                .filter(module -> SERVICES_IF_PRESENT.contains(module.name())
                        || !Collections.disjoint(module.packages(), packages))
                .forEach(module -> modules.add(module.name()));
    }

    void link(Path folder) {
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said, true);
        // Not --strip-debug, which on Linux fails without objcopy.
        int status = jlink.run(
                out,
                out,
                "--add-modules=" + String.join(",", modules),
                "--strip-java-debug-attributes",
                "--no-header-files",
                "--no-man-pages",
                "--output=" + folder.toAbsolutePath());
        if (status != 0) {
            throw new ProblemException(Problem.error("jlink failed: "
                            + said.toString().strip().lines().findFirst().orElse("it gave no reason"))
                    .withFix("check the free space, and that the JDK is whole: some systems install its jmods apart"));
        }
    }
}
