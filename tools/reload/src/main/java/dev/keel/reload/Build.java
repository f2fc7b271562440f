package dev.keel.reload;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * What a compilation gave, and its form as a jar.
 *
 * @param files classes and indexes, by resource name
 * @param modules the binary names of the engine modules among them
 */
record Build(Map<String, byte[]> files, List<String> modules) {
    /** It comes last, so a jar that has it is whole. */
    private static final String MODULES = "META-INF/keel-modules";

    /** Throws if the jar is cut short or fails a checksum. */
    static Build readJar(InputStream in) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(in)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (entry.getName().equals(MODULES)) {
                    return new Build(
                            files, new String(zip.readAllBytes(), UTF_8).lines().toList());
                } else if (!entry.isDirectory()) {
                    files.put(entry.getName(), zip.readAllBytes());
                }
            }
        } catch (IllegalArgumentException malformedName) {
            throw new IOException(malformedName);
        }
        throw new ZipException("the jar is cut short");
    }

    void writeJar(OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            // The type registry finds its indexes by their folder.
            for (String folder : files.keySet().stream()
                    .map(name -> name.substring(0, name.lastIndexOf('/') + 1))
                    .filter(folder -> !folder.isEmpty())
                    .distinct()
                    .toList()) {
                zip.putNextEntry(new ZipEntry(folder));
            }
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
            zip.putNextEntry(new ZipEntry(MODULES));
            zip.write(String.join("\n", modules).getBytes(UTF_8));
        }
    }
}
