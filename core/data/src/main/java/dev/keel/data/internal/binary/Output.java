package dev.keel.data.internal.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Bytes that grow as numbers and text are added. {@link Input} reads them. */
final class Output {
    private ByteBuffer bytes;

    Output(int capacity) {
        bytes = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The buffer, with room for this many more bytes. */
    ByteBuffer room(long needed) {
        if (needed > bytes.remaining()) {
            grow(bytes.position() + needed);
        }
        return bytes;
    }

    private void grow(long size) {
        if (size > BinaryWriter.MAX_BYTES) {
            throw new ProblemException(Problem.error("a snapshot holds at most 1 GiB")
                    .withFix("mark large fields that can be computed again as transient"));
        }
        int capacity = (int) Math.min(BinaryWriter.MAX_BYTES, size + size / 2);
        bytes = ByteBuffer.wrap(Arrays.copyOf(bytes.array(), capacity))
                .order(ByteOrder.LITTLE_ENDIAN)
                .position(bytes.position());
    }

    /** Seven bits a byte, the lowest first. */
    void count(int count) {
        int rest = count;
        while ((rest & ~0x7f) != 0) {
            room(1).put((byte) (rest | 0x80));
            rest >>>= 7;
        }
        room(1).put((byte) rest);
    }

    void primitive(Object value, Tag tag) {
        ByteBuffer out = room(tag.width);
        switch (tag) {
            case BOOLEAN -> out.put((byte) ((Boolean) value ? 1 : 0));
            case BYTE -> out.put((Byte) value);
            case SHORT -> out.putShort((Short) value);
            case INT -> out.putInt((Integer) value);
            case LONG -> out.putLong((Long) value);
            case FLOAT -> out.putFloat((Float) value);
            case DOUBLE -> out.putDouble((Double) value);
            case CHAR -> out.putChar((Character) value);
            default -> throw new IllegalArgumentException(tag + " is not primitive");
        }
    }

    void primitives(Object array, int count, Tag tag) {
        ByteBuffer out = room((long) count * tag.width);
        Primitives.put(out, array, count);
        out.position(out.position() + count * tag.width);
    }

    /** UTF-8 cannot hold half of a surrogate pair, and a Java string can; such a one is written as its chars. */
    void text(@Nullable String text) {
        if (text == null) {
            count(0);
        } else if (hasLoneSurrogate(text)) {
            room(2L * text.length());
            count(2 * text.length() + 2);
            primitives(text.toCharArray(), text.length(), Tag.CHAR);
        } else {
            byte[] encoded = text.getBytes(UTF_8);
            room(encoded.length);
            count(2 * encoded.length + 1);
            room(encoded.length).put(encoded);
        }
    }

    private static boolean hasLoneSurrogate(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i))) {
                return !UTF_8.newEncoder().canEncode(text);
            }
        }
        return false;
    }
}
