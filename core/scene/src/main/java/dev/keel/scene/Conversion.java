package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.data.AtomicFiles;
import dev.keel.data.JsonFile;
import dev.keel.data.Problems;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes a project of any format as a Keel project that plays the same, and needs no file of the old one. */
public final class Conversion {
    /** Newest first, to take back after a failure. */
    private final Deque<Path> created = new ArrayDeque<>();

    private Conversion() {}

    /**
     * Writes the project into a new or empty folder. Scenes, prefabs and data files are translated, and hold only what
     * differs from their prefabs and the defaults. The other files are copied, except hidden ones; of a
     * project that is one file, only those that it names.
     *
     * @return warnings of what Keel does not use, and of files that were copied because they could not be translated
     * @throws ProblemException if the first scene has an error, or the folder cannot take it all; nothing is then left
     */
    public static List<Problem> write(Project project, Path folder) {
        AtomicFiles.requireEmptyFolder(folder);
        Problems problems = new Problems();
        Map<Asset, AtomicFiles.Content> contents = contentsOf(project, problems);
        Conversion conversion = new Conversion();
        try {
            contents.forEach((name, content) -> conversion.create(folder.resolve(name.path()), content));
        } catch (RuntimeException e) {
            conversion.takeBack(e);
            throw e;
        }
        return problems.list();
    }

    /** The project's file comes last, so that what a kill leaves is not taken for a project. */
    private static Map<Asset, AtomicFiles.Content> contentsOf(Project project, Problems problems) {
        ProjectFiles files = project.files();
        Asset projectFile = new Asset(KeelFormat.PROJECT_FILE);
        List<Asset> all = new ArrayList<>();
        if (!files.isOneFile()) {
            list(files.root(), List.of(), files, all::add, problems);
        }
        KeelFiles translated =
                !files.isOneFile() && files.has(projectFile) ? null : new KeelFiles(project, all, problems);
        if (translated == null) {
            Baker.scene(project, project.documents().firstScene(), problems);
        }
        Map<Asset, AtomicFiles.Content> contents = new LinkedHashMap<>();
        for (Asset asset : all) {
            if (translated == null || !translated.replaces(asset)) {
                contents.put(asset, out -> Files.copy(files.require(asset, null), out));
            }
        }
        if (translated == null) {
            contents.put(projectFile, requireNonNull(contents.remove(files.plainSpelling(projectFile))));
        } else {
            translated
                    .copies()
                    .forEach((asset, name) -> contents.put(name, out -> Files.copy(files.require(asset, null), out)));
            translated.written().forEach((name, root) -> contents.put(name, out -> out.write(JsonFile.format(root))));
        }
        return contents;
    }

    /** Unlike {@link ProjectFiles#list}, it goes into linked folders, since a file may name an asset through one. */
    private static void list(
            Path folder, List<Path> above, ProjectFiles files, Consumer<Asset> found, Problems problems) {
        try (Stream<Path> entries = Files.list(folder)) {
            List<Path> open = Stream.concat(above.stream(), Stream.of(folder.toRealPath()))
                    .toList();
            for (Path entry : entries.sorted().toList()) {
                Asset asset = new Asset(files.root().relativize(entry).toString());
                if (String.valueOf(entry.getFileName()).startsWith(".")) {
                    continue;
                }
                if (files.has(asset)) {
                    found.accept(asset);
                } else if (!Files.isDirectory(entry) || !entry.toRealPath().startsWith(files.root())) {
                    problems.accept(
                            Problem.warning("'" + asset + "' is left out, since it is no file inside the project"));
                } else if (!open.contains(entry.toRealPath())) {
                    list(entry, open, files, found, problems);
                }
            }
        } catch (IOException e) {
            throw new ProblemException(
                    Problem.error("cannot list the files: " + e).at(Location.of(folder.toString())));
        }
    }

    private void create(Path file, AtomicFiles.Content content) {
        try {
            createFolder(requireNonNull(file.toAbsolutePath().getParent()));
            created.push(Files.createFile(file));
            try (OutputStream out = Files.newOutputStream(file)) {
                content.writeTo(out);
            }
        } catch (IOException e) {
            throw new ProblemException(
                    Problem.error("cannot write this file: " + e).at(Location.of(file.toString())));
        }
    }

    private void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            createFolder(requireNonNull(folder.getParent()));
            created.push(Files.createDirectory(folder));
        }
    }

    private void takeBack(RuntimeException failure) {
        for (Path path : created) {
            try {
                Files.delete(path);
            } catch (IOException e) {
                failure.addSuppressed(e);
            }
        }
    }
}
