package dev.keel.reflect.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * Where indexes are kept. Each package has a file of its own, so that jars merged into one overwrite none, and an
 * incremental build can find the one to bring up to date.
 */
public final class Indexes {
    private static final String FOLDER = "META-INF/keel/";
    private static final String SUFFIX = ".types";

    private Indexes() {}

    public static String resourceOf(String packageName) {
        return FOLDER + (packageName.isEmpty() ? "default" : packageName) + SUFFIX;
    }

    /** Every entry that the loader sees, once, in the order of class names. */
    public static List<IndexEntry> read(ClassLoader loader) {
        Map<String, IndexEntry> entries = new TreeMap<>();
        BiConsumer<String, byte[]> add = (fileName, bytes) -> {
            String owner = fileName.substring(0, fileName.length() - SUFFIX.length());
            IndexEntry.parse(owner, new String(bytes, UTF_8))
                    .forEach(entry -> entries.putIfAbsent(entry.binaryName(), entry));
        };
        try {
            for (URL folder : Collections.list(loader.getResources(FOLDER))) {
                if (folder.openConnection() instanceof JarURLConnection connection) {
                    readJar(connection, add);
                } else if (folder.getProtocol().equals("file")) {
                    readFolder(Path.of(folder.toURI()), add);
                } else {
                    readListed(folder, loader, add);
                }
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("cannot read the type indexes under " + FOLDER, e);
        }
        return List.copyOf(entries.values());
    }

    private static void readJar(JarURLConnection connection, BiConsumer<String, byte[]> add) throws IOException {
        // A cached jar is shared with the class loader, and must not be closed.
        connection.setUseCaches(false);
        try (JarFile jar = connection.getJarFile()) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().startsWith(FOLDER) && entry.getName().endsWith(SUFFIX)) {
                    try (InputStream in = jar.getInputStream(entry)) {
                        add.accept(entry.getName().substring(FOLDER.length()), in.readAllBytes());
                    }
                }
            }
        }
    }

    /** A loader with no files behind it gives a folder as a name on each line. */
    private static void readListed(URL folder, ClassLoader loader, BiConsumer<String, byte[]> add) throws IOException {
        for (String name : new String(readAll(folder), UTF_8)
                .lines()
                .filter(line -> line.endsWith(SUFFIX))
                .toList()) {
            for (URL index : Collections.list(loader.getResources(FOLDER + name))) {
                add.accept(name, readAll(index));
            }
        }
    }

    private static byte[] readAll(URL url) throws IOException {
        try (InputStream in = url.openStream()) {
            return in.readAllBytes();
        }
    }

    private static void readFolder(Path folder, BiConsumer<String, byte[]> add) throws IOException {
        try (var files = Files.newDirectoryStream(folder, "*" + SUFFIX)) {
            for (Path file : files) {
                add.accept(file.getFileName().toString(), Files.readAllBytes(file));
            }
        }
    }
}
