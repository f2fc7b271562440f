package dev.keel.scene;

import dev.keel.reflect.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Finds files whose names are not spelt as the disk has them. A folder is listed again only if it has changed. */
final class Folders {
    /** A folder's time of change is no finer than this on every file system, so a younger listing may be behind. */
    private static final long COARSEST_CLOCK_MILLIS = 2000;

    private record Listing(
            long changed, long made, Map<String, String> byFold, Map<String, Optional<String>> nearest) {}

    private final Map<Path, Listing> listings = new ConcurrentHashMap<>();

    /** The file as the disk spells it from a folder down, as far as it is there. */
    Path respelt(Path top, Path file) {
        Path found = top;
        Path below = top.relativize(file);
        for (int i = 0; i < below.getNameCount(); i++) {
            if (!Files.isDirectory(found)) {
                return found.resolve(below.subpath(i, below.getNameCount()));
            }
            found = Files.exists(found.resolve(below.getName(i)))
                    ? found.resolve(below.getName(i))
                    : respelt(found, below.getName(i).toString());
        }
        return found;
    }

    /** Any listing will do for a file that is still there, so that a save in a large folder does not slow each search. */
    private Path respelt(Path folder, String name) {
        Listing last = listings.get(folder);
        String known = last == null ? null : last.byFold().get(fold(name));
        return folder.resolve(
                known != null && Files.exists(folder.resolve(known))
                        ? known
                        : listingOf(folder).byFold().getOrDefault(fold(name), name));
    }

    /** The name in a folder that this may be a slip for. Each answer looks at them all, so only the first few get one. */
    Optional<String> nearest(Path folder, String name) {
        Map<String, Optional<String>> known = listingOf(folder).nearest();
        return known.size() < Suggestions.MOST
                ? known.computeIfAbsent(name, unused -> Names.nearest(name, namesIn(folder)))
                : known.getOrDefault(name, Optional.empty());
    }

    private Listing listingOf(Path folder) {
        long now = System.currentTimeMillis();
        long changed = folder.toFile().lastModified();
        Listing listing = listings.get(folder);
        if (listing == null
                || listing.changed() != changed
                || Math.abs(listing.made() - changed) < COARSEST_CLOCK_MILLIS) {
            Map<String, String> byFold = new HashMap<>();
            namesIn(folder).forEach(name -> byFold.putIfAbsent(fold(name), name));
            listing = new Listing(changed, now, byFold, new ConcurrentHashMap<>());
            listings.put(folder, listing);
        }
        return listing;
    }

    /** The same for all spellings of a name. macOS stores an accent apart from its letter. */
    static String fold(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    static List<String> namesIn(Path folder) {
        return entriesOf(folder).stream()
                .map(file -> file.getFileName().toString())
                .sorted()
                .toList();
    }

    static List<Path> entriesOf(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        } catch (IOException | UncheckedIOException notAnOpenFolder) {
            return List.of();
        }
    }
}
