package dev.keel.reload;

import dev.keel.scene.Asset;
import dev.keel.scene.Project;
import dev.keel.scene.ProjectFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Notices the files of a project that are written, made or deleted. It compares sizes and dates on a thread of its
 * own, which works alike on every system, through links, on shared drives, and however an editor saves.
 */
public final class FileWatcher implements AutoCloseable {
    private static final long SHORTEST_PAUSE = TimeUnit.MILLISECONDS.toNanos(15);

    /** A save by renaming leaves no file for a moment, and one in place leaves an empty one. */
    private static final long PATIENCE = TimeUnit.MILLISECONDS.toNanos(300);

    /** Each sort of look takes at most one part in so many of a processor's time. */
    private static final int SHARE = 20;

    private record Stamp(
            long size,
            @Nullable FileTime modified,
            @Nullable Object key) {
        static final Stamp ABSENT = new Stamp(0, null, null);

        static Stamp of(Path file) {
            try {
                BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                return attributes.isRegularFile()
                        ? new Stamp(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey())
                        : ABSENT;
            } catch (IOException gone) {
                return ABSENT;
            }
        }
    }

    private record Sighting(Stamp stamp, long time) {}

    private final ProjectFiles files;
    private final Map<Path, Stamp> known = new HashMap<>();
    private final Map<Path, Sighting> unsettled = new HashMap<>();

    /** Looked at in every round, as the files in use are: what was edited once is likely to be again. */
    private final Set<Path> lively = new HashSet<>();

    /** Settled, but waiting for Java that was saved with them. */
    private final List<Asset> changed = new ArrayList<>();

    private final Queue<List<Asset>> settled = new ConcurrentLinkedQueue<>();
    private volatile boolean closed;

    private FileWatcher(ProjectFiles files) {
        this.files = files;
        listing().forEach(file -> known.put(file, Stamp.of(file)));
        files.sought().forEach(file -> known.computeIfAbsent(file, Stamp::of));
    }

    /**
     * Starts to watch all that is not hidden under the project's folder, and any other file that a {@linkplain
     * dev.keel.scene.Revision#track(Project) tracked} project has looked for.
     */
    public static FileWatcher of(Project project) {
        FileWatcher watcher = new FileWatcher(project.files());
        Thread thread = new Thread(watcher::watch, "keel watcher");
        thread.setDaemon(true);
        thread.setContextClassLoader(null);
        thread.start();
        return watcher;
    }

    /** The files that have changed since the last call, and then stood still. It never waits. */
    public Set<Asset> poll() {
        Set<Asset> all = new LinkedHashSet<>();
        while (!settled.isEmpty()) {
            all.addAll(settled.remove());
        }
        return all;
    }

    private void watch() {
        long nextListing = System.nanoTime();
        while (!closed) {
            long start = System.nanoTime();
            if (start - nextListing >= 0) {
                Set<Path> all = listing();
                all.addAll(known.keySet());
                all.stream().filter(this::differs).forEach(lively::add);
                nextListing = start + Math.min(SHARE * (System.nanoTime() - start), TimeUnit.SECONDS.toNanos(5));
            }
            start = System.nanoTime();
            lookAtTheLively();
            long spent = System.nanoTime() - start;
            LockSupport.parkNanos(
                    unsettled.isEmpty() && changed.isEmpty()
                            ? Math.max(SHORTEST_PAUSE, Math.min(SHARE * spent, PATIENCE))
                            : SHORTEST_PAUSE);
        }
    }

    private void lookAtTheLively() {
        for (Path file : files.sought()) {
            // One that is new to the game is read as it is now, so that is no change.
            if (lively.add(file)) {
                known.computeIfAbsent(file, Stamp::of);
            }
        }
        long now = System.nanoTime();
        for (Path file : lively) {
            Stamp stamp = Stamp.of(file);
            Sighting earlier = unsettled.get(file);
            if (stamp.equals(known.getOrDefault(file, Stamp.ABSENT))) {
                unsettled.remove(file);
            } else if (earlier == null || !earlier.stamp.equals(stamp)) {
                unsettled.put(file, new Sighting(stamp, now));
            } else if (stamp.size > 0 || now - earlier.time >= PATIENCE) {
                unsettled.remove(file);
                known.put(file, stamp);
                changed.add(files.assetAt(file));
            }
        }
        // Editors leave a new temporary name behind with each save.
        lively.removeIf(file -> !unsettled.containsKey(file)
                && !files.sought().contains(file)
                && known.getOrDefault(file, Stamp.ABSENT).equals(Stamp.ABSENT));
        if (!changed.isEmpty()) {
            List<Path> java = sources().stream().filter(this::differs).toList();
            lively.addAll(java);
            if (java.isEmpty()) {
                settled.add(List.copyOf(changed));
                changed.clear();
            }
        }
    }

    private boolean differs(Path file) {
        return !Stamp.of(file).equals(known.getOrDefault(file, Stamp.ABSENT));
    }

    private Set<Path> listing() {
        Set<Path> found = new HashSet<>(Set.of(files.opened()));
        files.list("").forEach(file -> found.add(files.root().resolve(file.path())));
        found.addAll(sources());
        return found;
    }

    private List<Path> sources() {
        List<Path> found = new ArrayList<>();
        Path sources = files.root().resolve(Sources.FOLDER);
        if (!files.isOneFile() && Files.isDirectory(sources)) {
            // The compiler follows links to folders, which data does not.
            try (Stream<Path> java = Files.walk(sources, FileVisitOption.FOLLOW_LINKS)) {
                java.filter(file -> Sources.isSource(files.assetAt(file).path()))
                        .forEach(found::add);
            } catch (IOException | UncheckedIOException movedMeanwhile) {
                // The next listing sees the outcome.
            }
        }
        return found;
    }

    @Override
    public void close() {
        closed = true;
    }
}
