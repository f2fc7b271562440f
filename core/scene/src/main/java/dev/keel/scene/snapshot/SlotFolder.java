package dev.keel.scene.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.keel.data.UserFolders;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A game's save slots on disk. Any text names a slot, and none leads out of the folder. */
record SlotFolder(Path path) {
    private static final int MOST_SLOTS = 1000;
    private static final int LONGEST_NAME = 240;

    /** The prefix keeps clear of the names that Windows reserves. */
    private static final Pattern FILE = Pattern.compile("slot-((?:[-+\\w]|%[0-9A-F]{2})+)\\.save");

    static SlotFolder ofGame(String name) {
        String folder = escape(name);
        return new SlotFolder(
                UserFolders.saves().resolve(folder.substring(0, Math.min(folder.length(), LONGEST_NAME))));
    }

    private static String escape(String name) {
        return URLEncoder.encode(name, UTF_8).replace("*", "%2A").replace(".", "%2E");
    }

    Path fileOf(String slot) {
        String name = escape(slot);
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            throw new IllegalArgumentException(
                    "a slot's name is " + (name.isEmpty() ? "empty" : "too long") + ". Fix: use 1 to 20 characters");
        }
        return path.resolve("slot-" + name + ".save");
    }

    List<String> slots() {
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(path)) {
            return files.map(file -> FILE.matcher(file.getFileName().toString()))
                    .filter(Matcher::matches)
                    .map(name -> URLDecoder.decode(name.group(1), UTF_8))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw failure("the saved games cannot be listed: " + e);
        }
    }

    void write(Path file, Snapshot snapshot) {
        if (!Files.exists(file) && slots().size() >= MOST_SLOTS) {
            throw failure("a game has at most " + MOST_SLOTS + " save slots");
        }
        try {
            Files.createDirectories(path);
        } catch (IOException e) {
            throw failure("the folder for saved games cannot be made: " + e);
        }
        snapshot.write(file);
    }

    void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw failure("the saved game cannot be deleted: " + e);
        }
    }

    private ProblemException failure(String cause) {
        return new ProblemException(Problem.error(cause).at(Location.of(path.toString())));
    }
}
