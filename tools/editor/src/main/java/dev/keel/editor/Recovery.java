package dev.keel.editor;

import dev.keel.data.AtomicFiles;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Asset;
import dev.keel.scene.ProjectFiles;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Keeps a project's unsaved files in a zip file outside it, for the next editor to offer if this one is cut short. */
final class Recovery {
    private static final String STALE = "stale:";
    private static final String FRESH = "fresh:";

    private final Path folder;
    private final Path root;
    private final String prefix;

    /**
     * What an editor left.
     *
     * @param stale whether one of the files has changed on the disk since its draft was begun
     */
    record Found(Path zip, String scene, Map<Asset, byte[]> drafts, boolean stale) {}

    Recovery(Path stateFolder, ProjectFiles project) {
        folder = stateFolder.resolve("recovery");
        root = project.root();
        prefix = UUID.nameUUIDFromBytes(project.opened().toString().getBytes(StandardCharsets.UTF_8)) + "-";
    }

    /** With its start, since numbers are used again. */
    private static String nameOf(ProcessHandle process) {
        return process.pid() + "-"
                + process.info().startInstant().map(Instant::getEpochSecond).orElse(0L) + ".zip";
    }

    private Path own() {
        return folder.resolve(prefix + nameOf(ProcessHandle.current()));
    }

    void keep(Document document) {
        Map<Asset, byte[]> drafts = document.drafts();
        if (drafts.isEmpty()) {
            discard();
            return;
        }
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new ProblemException(Problem.warning("unsaved changes cannot be kept here for recovery: " + e)
                    .at(Location.of(folder.toString()))
                    .withFix("set KEEL_STATE to a folder that you can write to"));
        }
        AtomicFiles.write(own(), out -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
                zip.setLevel(Deflater.BEST_SPEED);
                zip.setComment((document.conflicts().isEmpty() ? FRESH : STALE)
                        + document.file().path());
                for (Map.Entry<Asset, byte[]> draft : drafts.entrySet()) {
                    zip.putNextEntry(new ZipEntry(draft.getKey().path()));
                    zip.write(draft.getValue());
                }
            }
            bytes.writeTo(out);
        });
    }

    void discard() {
        discard(own());
    }

    static void discard(Path zip) {
        // One that stays is only offered once more.
        boolean unused = zip.toFile().delete();
    }

    /** The newest that can be read, of editors that no longer run. */
    Optional<Found> find() {
        File[] zips = folder.toFile().listFiles((unused, name) -> name.startsWith(prefix) && isOrphan(name));
        return Stream.of(zips == null ? new File[0] : zips)
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .flatMap(zip -> read(zip).stream())
                .findFirst();
    }

    private boolean isOrphan(String name) {
        String rest = name.substring(prefix.length());
        return rest.matches("\\d{1,18}-\\d+\\.zip")
                && ProcessHandle.of(Long.parseLong(rest.substring(0, rest.indexOf('-'))))
                        .filter(process -> nameOf(process).equals(rest))
                        .isEmpty();
    }

    private Optional<Found> read(File file) {
        try (ZipFile zip = new ZipFile(file)) {
            String comment = Objects.requireNonNullElse(zip.getComment(), "");
            boolean stale = comment.startsWith(STALE);
            if (!stale && !comment.startsWith(FRESH)) {
                return Optional.empty();
            }
            Map<Asset, byte[]> drafts = new LinkedHashMap<>();
            for (ZipEntry entry : zip.stream().toList()) {
                drafts.put(new Asset(entry.getName()), zip.getInputStream(entry).readAllBytes());
                stale |= new File(root.toFile(), entry.getName()).lastModified() > file.lastModified();
            }
            return Optional.of(new Found(file.toPath(), comment.substring(FRESH.length()), drafts, stale));
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }
}
