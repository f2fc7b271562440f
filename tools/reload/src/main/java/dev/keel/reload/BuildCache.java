package dev.keel.reload;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.keel.data.AtomicFiles;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Builds as jars, each named by a hash of all that went into it. A name thus has one meaning and appears by a rename,
 * so processes share the folder with no lock.
 */
record BuildCache(Path folder) {
    static final int MOST_KEPT = 64;

    private static final Pattern NAME = Pattern.compile("classes-[0-9a-f]{64}\\.jar");

    Entry entryFor(Sources sources) {
        MessageDigest hash = sha256();
        add(hash, System.getProperty("java.vendor") + " " + Runtime.version());
        Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .sorted()
                .forEach(entry -> addStamps(hash, new File(entry)));
        sources.texts().forEach((path, text) -> {
            add(hash, path);
            add(hash, text);
        });
        return new Entry(this, folder.resolve("classes-" + HexFormat.of().formatHex(hash.digest()) + ".jar"));
    }

    /** Keel's build is told by sizes and dates, since reading its jars would take longer than a start does. */
    private static void addStamps(MessageDigest hash, File file) {
        if (file.isFile()) {
            add(hash, file.getName() + " " + file.length() + " " + file.lastModified());
        } else {
            list(file).stream()
                    .filter(child -> child.isDirectory() || child.getName().endsWith(".class"))
                    .filter(child -> !Files.isSymbolicLink(child.toPath()))
                    .forEach(child -> addStamps(hash, child));
        }
    }

    private static void add(MessageDigest hash, String text) {
        hash.update((text.length() + ":" + text).getBytes(UTF_8));
    }

    private static List<File> list(File folder) {
        return Stream.of(Objects.requireNonNullElse(folder.listFiles(), new File[0]))
                .sorted()
                .toList();
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }

    private void removeOldest() {
        list(folder.toFile()).stream()
                .filter(file -> NAME.matcher(file.getName()).matches())
                .map(file -> Map.entry(file, file.lastModified()))
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .skip(MOST_KEPT)
                .forEach(old -> old.getKey().delete());
    }

    /** The place of one build, which may be empty. */
    record Entry(BuildCache cache, Path jar) {
        Optional<Build> read() {
            try (InputStream in = new BufferedInputStream(Files.newInputStream(jar))) {
                return Optional.of(Build.readJar(in));
            } catch (IOException absentOrDamaged) {
                return Optional.empty();
            }
        }

        void offer(Build build) {
            try {
                write(build);
            } catch (ProblemException unwritable) {
                // The next run compiles again.
            }
        }

        Path require(Build build) {
            if (read().isEmpty()) {
                write(build);
            }
            return jar.toAbsolutePath();
        }

        private void write(Build build) {
            try {
                Files.createDirectories(cache.folder);
            } catch (IOException e) {
                throw new ProblemException(Problem.error("cannot create the folder for compiled classes")
                        .at(Location.of(cache.folder.toString()))
                        .withFix("set KEEL_CACHE to a folder that you can write to"));
            }
            AtomicFiles.write(jar, build::writeJar);
            cache.removeOldest();
        }
    }
}
