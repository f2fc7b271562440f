package dev.keel.cli.internal.packaging;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * An entry of a class path, in memory.
 *
 * @param entries in their order, which matters to the manifest; with the folders, by which types are found
 */
record Jar(Map<String, byte[]> entries) {
    static Jar read(Path jarOrFolder) throws IOException {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        if (Files.isDirectory(jarOrFolder)) {
            try (Stream<Path> tree = Files.walk(jarOrFolder)) {
                for (Path path : tree.skip(1).sorted().toList()) {
                    String name = jarOrFolder.relativize(path).toString().replace(File.separatorChar, '/');
                    boolean isFolder = Files.isDirectory(path);
                    entries.put(isFolder ? name + "/" : name, isFolder ? new byte[0] : Files.readAllBytes(path));
                }
            }
        } else {
            try (ZipFile zip = new ZipFile(jarOrFolder.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    try (InputStream in = zip.getInputStream(entry)) {
                        entries.put(entry.getName(), in.readAllBytes());
                    }
                }
            }
        }
        return new Jar(entries);
    }

    boolean hasAnyUnder(String folder) {
        return entries.keySet().stream().anyMatch(name -> name.startsWith(folder));
    }

    void write(Path file) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                ZipEntry header = new ZipEntry(entry.getKey());
                header.setTime(Libraries.LONG_AGO.toMillis());
                zip.putNextEntry(header);
                zip.write(entry.getValue());
            }
        }
    }
}
