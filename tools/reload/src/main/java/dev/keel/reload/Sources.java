package dev.keel.reload;

import dev.keel.data.Problems;
import dev.keel.data.TextFiles;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A project's Java, read once, so that what is compiled is what was hashed even while an editor saves.
 *
 * @param texts by path from the project's folder
 */
record Sources(SortedMap<String, String> texts) {
    static final String FOLDER = "src";

    static Sources read(Path project) {
        SortedMap<String, String> texts = new TreeMap<>();
        Problems problems = new Problems();
        if (Files.isDirectory(project.resolve(FOLDER))) {
            try (Stream<Path> files = Files.walk(project.resolve(FOLDER), FileVisitOption.FOLLOW_LINKS)) {
                files.filter(Files::isRegularFile).sorted().forEach(file -> {
                    String path = project.relativize(file).toString().replace(File.separatorChar, '/');
                    try {
                        if (isSource(path)) {
                            texts.put(path, TextFiles.read(file, path));
                        }
                    } catch (ProblemException e) {
                        e.problems().forEach(problems);
                    }
                });
            } catch (IOException | UncheckedIOException e) {
                problems.accept(Problem.error("cannot list the files: " + e.getMessage())
                        .at(Location.of(FOLDER)));
            }
        }
        problems.throwIfErrors();
        return new Sources(texts);
    }

    /** Editors and macOS leave hidden files that end in .java; and a project runs on the class path, as no module. */
    static boolean isSource(String path) {
        return path.startsWith(FOLDER + "/")
                && path.endsWith(".java")
                && !path.contains("/.")
                && !path.endsWith("/module-info.java");
    }

    /** A frame knows only its file's name. Among namesakes, the one in the folder of its package wins. */
    Optional<Location> lineOf(StackTraceElement frame) {
        String name = frame.getClassName();
        String usual = "/" + name.substring(0, name.lastIndexOf('.') + 1).replace('.', '/') + frame.getFileName();
        return texts.keySet().stream()
                .filter(path -> path.endsWith("/" + frame.getFileName()))
                .max(Comparator.comparing(path -> path.endsWith(usual)))
                .map(path -> new Location(path, Math.max(0, frame.getLineNumber()), 0));
    }
}
