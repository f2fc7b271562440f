package dev.keel.data;

import dev.keel.reflect.Internal;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** Reads text as editors save it: UTF-8 or UTF-16, with or without a byte order mark. */
public final class TextFiles {
    /** The size of the largest text file that Keel reads. */
    public static final int MAX_BYTES = 128 << 20;

    private TextFiles() {}

    /**
     * The text, without its byte order mark. Line ends stay as they are.
     *
     * @param name what problems call the file
     * @throws ProblemException if the file cannot be read, is too large, is in another encoding, has a merge conflict or is
     *     a Git LFS pointer
     */
    public static String read(Path file, String name) {
        return Heap.reading(name, () -> decode(readBytes(file, name), name));
    }

    /** As {@link #read}, for a format that is older than UTF-8's rule: a byte that is not UTF-8 counts as Latin-1. */
    @Internal
    public static String readLegacy(Path file, String name) {
        return Heap.reading(name, () -> decode(readBytes(file, name), name, true));
    }

    /** Why a file of any kind has no content yet, if it is a pointer that Git LFS has not replaced. */
    public static Optional<Problem> whyNotFetched(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(Unfinished.LFS_POINTER.length()), StandardCharsets.UTF_8);
            return start.equals(Unfinished.LFS_POINTER) ? Optional.of(Unfinished.NOT_FETCHED) : Optional.empty();
        } catch (IOException toldByWhoeverReadsIt) {
            return Optional.empty();
        }
    }

    static byte[] readBytes(Path file, String name) {
        Problem failure;
        try {
            if (Files.isDirectory(file)) {
                failure = Problem.error("this is a folder, not a file");
            } else if (Files.size(file) > MAX_BYTES) {
                failure = tooLarge();
            } else {
                // A pipe has no size to ask for.
                try (InputStream in = Files.newInputStream(file)) {
                    byte[] bytes = Files.isRegularFile(file) ? Files.readAllBytes(file) : in.readNBytes(MAX_BYTES + 1);
                    if (bytes.length <= MAX_BYTES) {
                        return bytes;
                    }
                    failure = tooLarge();
                }
            }
        } catch (NoSuchFileException e) {
            failure = Problem.error("there is no such file");
        } catch (AccessDeniedException e) {
            failure = Problem.error("there is no permission to read this file");
        } catch (IOException e) {
            failure = Problem.error("cannot read this file: " + e.getMessage());
        }
        throw new ProblemException(failure.at(Location.of(name)));
    }

    private static Problem tooLarge() {
        return Problem.error("the file is larger than " + (MAX_BYTES >> 20) + " MiB")
                .withFix("split it");
    }

    /** The text in the encoding of an earlier content, and with a byte order mark if that had one. */
    static byte[] encodeLike(byte[] earlier, String text) {
        Charset charset = charsetOf(earlier);
        boolean marked = new String(earlier, 0, Math.min(earlier.length, 4), charset).startsWith("\uFEFF");
        return (marked ? '\uFEFF' + text : text).getBytes(charset);
    }

    static String decode(byte[] bytes, String name) {
        return decode(bytes, name, false);
    }

    private static String decode(byte[] bytes, String name, boolean orLatin1) {
        Charset charset = charsetOf(bytes);
        String text = new String(bytes, charset);
        // It has a replacement character, or a mistake that only the slower way can place.
        text = unmarked(text.indexOf('\uFFFD') < 0 ? text : decodeStrictly(bytes, charset, name, orLatin1));
        int conflict = Unfinished.conflictIn(text);
        if (conflict >= 0) {
            throw new ProblemException(Unfinished.CONFLICT.at(endOf(text.substring(0, conflict), name)));
        } else if (text.startsWith(Unfinished.LFS_POINTER)) {
            throw new ProblemException(Unfinished.NOT_FETCHED.at(Location.of(name)));
        }
        return text;
    }

    private static String decodeStrictly(byte[] bytes, Charset charset, String name, boolean orLatin1) {
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        CharBuffer text = CharBuffer.allocate(bytes.length);
        CharsetDecoder decoder = charset.newDecoder();
        while (decoder.decode(rest, text, true).isError()) {
            if (!orLatin1 || !charset.equals(StandardCharsets.UTF_8)) {
                throw new ProblemException(Problem.error("the text here is not " + charset.name())
                        .at(endOf(unmarked(text.flip().toString()), name))
                        .withFix("save the file as UTF-8"));
            }
            text.put((char) Byte.toUnsignedInt(rest.get()));
        }
        return text.flip().toString();
    }

    /** A tool that does not know the mark keeps it, and may add its own. */
    private static String unmarked(String text) {
        int start = 0;
        while (text.startsWith("\uFEFF", start)) {
            start++;
        }
        return text.substring(start);
    }

    private static Location endOf(String text, String name) {
        int lineStart = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
        return new Location(
                name, 1 + (int) text.substring(0, lineStart).lines().count(), text.length() - lineStart + 1);
    }

    /** Without a mark, UTF-16 shows in the zero half of its first character, which is ASCII in all of Keel's files. */
    private static Charset charsetOf(byte[] bytes) {
        if (bytes.length >= 2) {
            if (bytes[0] == (byte) 0xFE || (bytes[0] == 0 && bytes[1] != 0)) {
                return StandardCharsets.UTF_16BE;
            }
            if ((bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE) || (bytes[0] != 0 && bytes[1] == 0)) {
                return StandardCharsets.UTF_16LE;
            }
        }
        return StandardCharsets.UTF_8;
    }
}
