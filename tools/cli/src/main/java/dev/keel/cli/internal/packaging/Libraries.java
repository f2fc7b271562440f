package dev.keel.cli.internal.packaging;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;

/** Copies the class path of this JVM, less what only a developer or another platform needs. */
final class Libraries {
    /** The packages of the tools that make a game, and of the libraries that only they use. */
    private static final List<String> TOOLS = List.of(
            "dev/keel/editor/",
            "dev/keel/inspector/",
            "dev/keel/processor/",
            "com/palantir/javapoet/",
            "imgui/",
            "io/imgui/");

    /** Loops distrust a jar that is younger than the JVM, as one unzipped in another time zone can seem. */
    static final FileTime LONG_AGO = FileTime.from(Instant.parse("2020-01-01T12:00:00Z"));

    private Libraries() {}

    static boolean isOfTool(String resource) {
        return TOOLS.stream().anyMatch(resource::startsWith);
    }

    static void copy(Path folder, Platform platform) throws IOException {
        Files.createDirectory(folder);
        List<Path> classPath = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .filter(entry -> !entry.isEmpty())
                .map(Path::of)
                .filter(Files::exists)
                .distinct()
                .toList();
        for (Path entry : classPath) {
            Jar jar = Jar.read(entry);
            if (jar.entries().keySet().stream().anyMatch(Libraries::isOfTool)) {
                continue;
            }
            boolean hadForeign = jar.entries()
                    .entrySet()
                    .removeIf(file -> Platform.isLibrary(file.getKey()) && !platform.canLoad(file.getValue()));
            if (hadForeign && jar.entries().keySet().stream().noneMatch(Libraries::isCode)) {
                continue;
            }
            boolean hadMetadata = EditorMetadata.strip(jar);
            Path copy = freeName(folder, entry);
            if (hadForeign || hadMetadata || Files.isDirectory(entry)) {
                jar.write(copy);
            } else {
                Files.copy(entry, copy);
            }
            Files.setLastModifiedTime(copy, LONG_AGO);
        }
    }

    private static boolean isCode(String name) {
        return Platform.isLibrary(name) || (name.endsWith(".class") && !name.endsWith("module-info.class"));
    }

    private static Path freeName(Path folder, Path entry) {
        String stem = String.valueOf(entry.getFileName()).replaceFirst("\\.jar$", "");
        Path file = folder.resolve(stem + ".jar");
        for (int i = 2; Files.exists(file); i++) {
            file = folder.resolve(stem + "-" + i + ".jar");
        }
        return file;
    }
}
