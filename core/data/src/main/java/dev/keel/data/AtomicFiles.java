package dev.keel.data;

import dev.keel.reflect.Internal;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes files so that a kill, a power cut or a full disk leaves the old content or the new, never a part. The bytes go
 * to a hidden file beside the old one, are flushed to the disk, and that file is renamed over it.
 *
 * <p>Permissions stay, and a symbolic link stays a link to the new content. What a killed process left is removed by
 * the next write in that folder.
 */
public final class AtomicFiles {
    private static final Pattern TEMPORARY = Pattern.compile("\\.keel-(\\d{1,18})-[-0-9a-f]{36}\\.tmp");
    private static final int MOST_LINKS = 40;

    private AtomicFiles() {}

    /** What a file is to hold. */
    @FunctionalInterface
    public interface Content {
        /** Writes it all. The stream is buffered, and may be closed or left open. */
        void writeTo(OutputStream out) throws IOException;
    }

    /**
     * Creates or replaces a file, in a folder that exists.
     *
     * @throws ProblemException with the file and the cause; the old file is then as it was
     */
    public static void write(Path file, byte[] bytes) {
        write(file, out -> out.write(bytes));
    }

    /** As {@link #write(Path, byte[])}, from a stream. If the content throws, the old file is as it was. */
    public static void write(Path file, Content content) {
        writeAll(Map.of(file, content));
    }

    /**
     * Writes several files, and renames them, in the map's order, only once all are on the disk. So a full disk changes
     * none of them.
     */
    public static void writeAll(Map<Path, Content> files) {
        Map<Path, Path> temporaries = new LinkedHashMap<>();
        try {
            files.forEach((file, content) -> attempt(file, () -> prepare(file, content, temporaries)));
            temporaries.forEach((file, temporary) -> attempt(file, () -> replace(followLinks(file), temporary)));
        } finally {
            temporaries.values().forEach(AtomicFiles::discard);
        }
    }

    /**
     * For a whole tree of new files, which must overwrite nothing.
     *
     * @throws ProblemException if there is anything at the path but an empty folder
     */
    @Internal
    public static void requireEmptyFolder(Path folder) {
        if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        try (Stream<Path> files = Files.list(folder)) {
            if (files.findAny().isEmpty()) {
                return;
            }
        } catch (IOException notAFolder) {
            // It is refused like a full one.
        }
        throw new ProblemException(
                Problem.error(Files.isDirectory(folder) ? "this folder is not empty" : "this is not a folder")
                        .at(Location.of(folder.toString()))
                        .withFix("name a new or empty folder"));
    }

    private static void prepare(Path file, Content content, Map<Path, Path> temporaries) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("it is a folder");
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            // A pipe or a device has no old content, and a rename would put a plain file in its place.
            fill(file, content);
            return;
        }
        Path target = followLinks(file);
        boolean exists = Files.exists(target);
        if (exists && !Files.isWritable(target)) {
            // A rename asks only the folder for permission.
            throw new AccessDeniedException(file.toString());
        }
        Path temporary =
                target.resolveSibling(".keel-" + ProcessHandle.current().pid() + "-" + UUID.randomUUID() + ".tmp");
        removeLeftovers(folderOf(target));
        temporaries.put(file, Files.createFile(temporary));
        if (exists) {
            copyPermissions(target, temporary);
        }
        fill(temporary, content);
        try (FileChannel channel = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
    }

    private static void fill(Path file, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16)) {
            content.writeTo(out);
        }
    }

    private static void replace(Path target, Path temporary) throws IOException {
        Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        try (FileChannel folder = FileChannel.open(folderOf(target), StandardOpenOption.READ)) {
            folder.force(true);
        } catch (IOException unsupported) {
            // Windows cannot flush a folder. The file is whole either way.
        }
    }

    /** Not {@code toRealPath}: a link may lead to a file that is yet to be written. */
    private static Path followLinks(Path file) throws IOException {
        Path target = file.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new IOException("its symbolic links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNull(file.getParent());
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (view == null) {
            return;
        }
        PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
        try {
            view.setPermissions(old.permissions());
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException notAllowed) {
            // Only root gives a file away, and FAT has no permissions. Neither is a reason to lose the save.
        }
    }

    private static void removeLeftovers(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                Matcher name = TEMPORARY.matcher(String.valueOf(file.getFileName()));
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    discard(file);
                }
            }
        } catch (IOException | DirectoryIteratorException unlisted) {
            // If the folder is of no use, the write itself will say why.
        }
    }

    private static void discard(Path temporary) {
        try {
            Files.deleteIfExists(temporary);
        } catch (IOException stuck) {
            // A later process removes it.
        }
    }

    private interface Attempt {
        void run() throws IOException;
    }

    private static void attempt(Path file, Attempt attempt) {
        try {
            attempt.run();
        } catch (IOException e) {
            ProblemException failure = new ProblemException(explain(e).at(Location.of(file.toString())));
            failure.initCause(e);
            throw failure;
        }
    }

    private static Problem explain(IOException e) {
        if (e instanceof NoSuchFileException) {
            return Problem.error("cannot write this file: there is no such folder")
                    .withFix("create the folder");
        }
        if (e instanceof AccessDeniedException) {
            return Problem.error("cannot write this file: there is no permission")
                    .withFix("make the file and its folder writable, or save elsewhere");
        }
        String reason = e instanceof FileSystemException refused ? refused.getReason() : e.getMessage();
        return Problem.error("cannot write this file: " + Objects.requireNonNullElse(reason, e.toString()));
    }
}
