package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.data.AtomicFiles;
import dev.keel.data.JsonFile;
import dev.keel.data.Node;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A project's JSON files with their unsaved changes. Each is read once, and every save starts from that text, so an
 * edit that is undone gives back the very bytes, even after a save.
 */
final class EditedFiles {
    private final ProjectFiles disk;
    private final Map<Path, Opened> opened = new LinkedHashMap<>();
    private final Map<Asset, Path> paths = new HashMap<>();
    private Map<Path, Node> edits = Map.of();

    private static final class Opened {
        final Asset name;
        final JsonFile original;
        Node saved;

        Opened(Asset name, JsonFile original) {
            this.name = name;
            this.original = original;
            saved = original.root();
        }
    }

    EditedFiles(ProjectFiles disk) {
        this.disk = disk;
    }

    /** Loading may run in the background while the editor goes on. */
    synchronized Node read(Asset file) {
        Path path = open(file);
        return edits.getOrDefault(path, openedAt(path).original.root());
    }

    private Path open(Asset file) {
        // Remembered, so that what was opened can still be saved elsewhere once its file is gone.
        Path path = paths.computeIfAbsent(file, unused -> disk.require(file, null));
        opened.computeIfAbsent(path, unused -> new Opened(file, JsonFile.read(path, file.path())));
        return path;
    }

    private Opened openedAt(Path path) {
        return requireNonNull(opened.get(path));
    }

    synchronized void put(Asset file, Node root) {
        Map<Path, Node> changed = new HashMap<>(edits);
        changed.put(open(file), root);
        edits = Map.copyOf(changed);
    }

    /** Immutable, so that it can be restored. */
    synchronized Map<Path, Node> edits() {
        return edits;
    }

    synchronized void restore(Map<Path, Node> earlier) {
        edits = earlier;
    }

    synchronized byte[] content(Asset file) {
        return openedAt(open(file)).original.bytesWith(read(file));
    }

    synchronized List<Asset> unsaved() {
        return opened.values().stream()
                .filter(file -> !read(file.name).means(file.saved))
                .map(file -> file.name)
                .toList();
    }

    /** Those that were read, and that the disk no longer has as they were then or at the last save. */
    synchronized List<Asset> changedOnDisk() {
        return opened.entrySet().stream()
                .filter(file -> !holds(file.getKey(), file.getValue()))
                .map(file -> file.getValue().name)
                .toList();
    }

    /** Writes these files whatever the disk has. */
    synchronized void overwrite(List<Asset> files) {
        write(files, Map.of());
    }

    /** Writes these files, and some new ones, or none of them. */
    synchronized void save(List<Asset> files, Map<Path, byte[]> created) {
        List<Problem> conflicts = new ArrayList<>();
        for (Asset file : files) {
            Path path = open(file);
            if (!holds(path, openedAt(path))) {
                conflicts.add(Problem.error("the file has changed on disk since it was opened, so nothing was saved")
                        .at(Location.of(file.path()))
                        .withFix("open it again and repeat the edit, or save under another name"));
            }
        }
        if (!conflicts.isEmpty()) {
            throw new ProblemException(conflicts);
        }
        write(files, created);
    }

    private void write(List<Asset> files, Map<Path, byte[]> created) {
        Map<Path, AtomicFiles.Content> contents = new LinkedHashMap<>();
        files.forEach(file -> contents.put(open(file), out -> out.write(content(file))));
        created.forEach((path, bytes) -> contents.put(path, out -> out.write(bytes)));
        AtomicFiles.writeAll(contents);
        files.forEach(file -> openedAt(open(file)).saved = read(file));
    }

    /** By content, since a time stamp misses a quick change and takes a mere touch for one. */
    private static boolean holds(Path path, Opened file) {
        byte[] expected = file.original.bytesWith(file.saved);
        try {
            return Files.size(path) == expected.length && Arrays.equals(Files.readAllBytes(path), expected);
        } catch (IOException gone) {
            return false;
        }
    }
}
