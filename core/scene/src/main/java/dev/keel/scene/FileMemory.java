package dev.keel.scene;

import dev.keel.data.TextFiles;
import dev.keel.reflect.ProblemException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The texts that one version of a project has read. They stay its texts, whatever then happens on the disk. */
final class FileMemory {
    private record Text(Path real, String content) {}

    /** By the path as it was named, and by the real one. */
    private final Map<Path, Text> texts = new ConcurrentHashMap<>();

    /** Every path that was looked for, be there a file or not. All versions share it. */
    final Set<Path> sought;

    FileMemory() {
        this(ConcurrentHashMap.newKeySet());
    }

    private FileMemory(Set<Path> sought) {
        this.sought = sought;
    }

    Optional<Path> find(Path named) {
        return Optional.ofNullable(texts.get(named)).map(Text::real);
    }

    String read(Path named, Path real, String name) {
        Text text = texts.computeIfAbsent(real, unused -> new Text(real, TextFiles.read(real, name)));
        texts.putIfAbsent(named, text);
        return text.content();
    }

    /** The memory of the next version, which reads these files again. */
    FileMemory without(Set<Path> changed) {
        FileMemory next = new FileMemory(sought);
        next.texts.putAll(texts);
        Set<Path> stale = new HashSet<>(changed);
        changed.forEach(file -> find(file).ifPresent(stale::add));
        next.texts.values().removeIf(text -> stale.contains(text.real()));
        return next;
    }

    /** Whether it has read a file, which now reads otherwise or not at all. */
    boolean isOutdated(Path file) {
        Text text = texts.get(file);
        try {
            return text != null && !text.content().equals(TextFiles.read(file, ""));
        } catch (ProblemException unreadable) {
            return true;
        }
    }
}
