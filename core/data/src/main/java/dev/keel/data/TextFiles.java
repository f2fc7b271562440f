package dev.keel.data;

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

/** Reads text as editors save it: UTF-8 or UTF-16, with or without a byte order mark. */
public final class TextFiles {
    /** The size of the largest text file that Keel reads. */
    public static final int MAX_BYTES = 128 << 20;

    private TextFiles() {}

    /**
     * The text, without its byte order mark. Line ends stay as they are.
     *
     * @param name what problems call the file
     * @throws ProblemException if the file cannot be read, is too large, or is in another encoding
     */
    public static String read(Path file, String name) {
        return decode(readBytes(file, name), name);
    }

    /** As {@link #read}, for a format that is older than UTF-8's rule: a byte that is not UTF-8 counts as Latin-1. */
    public static String readLegacy(Path file, String name) {
        byte[] bytes = readBytes(file, name);
        if (!charsetOf(bytes).equals(StandardCharsets.UTF_8)) {
            return decode(bytes, name);
        }
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        CharBuffer text = CharBuffer.allocate(bytes.length);
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        while (decoder.decode(rest, text, true).isError()) {
            text.put((char) Byte.toUnsignedInt(rest.get()));
        }
        String decoded = text.flip().toString();
        return decoded.startsWith("\uFEFF") ? decoded.substring(1) : decoded;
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
        Charset charset = charsetOf(bytes);
        String lenient = new String(bytes, charset);
        if (lenient.indexOf('\uFFFD') < 0) {
            return lenient.startsWith("\uFEFF") ? lenient.substring(1) : lenient;
        }
        // The text has a replacement character, or a mistake that only this slower way can place.
        CharBuffer text = CharBuffer.allocate(bytes.length);
        boolean failed =
                charset.newDecoder().decode(ByteBuffer.wrap(bytes), text, true).isError();
        text.flip();
        if (text.hasRemaining() && text.get(0) == '\uFEFF') {
            text.position(1);
        }
        String decoded = text.toString();
        if (failed) {
            int line = 1 + (int) decoded.chars().filter(c -> c == '\n').count();
            int column = decoded.length() - decoded.lastIndexOf('\n');
            throw new ProblemException(Problem.error("the text here is not " + charset.name())
                    .at(new Location(name, line, column))
                    .withFix("save the file as UTF-8"));
        }
        return decoded;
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
