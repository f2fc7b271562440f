package dev.keel.data.internal.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** Reads what {@link Output} wrote. It believes no length that the bytes left could not hold. */
final class Input {
    private final ByteBuffer bytes;

    Input(ByteBuffer bytes) {
        this.bytes = bytes.slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    boolean hasMore() {
        return bytes.hasRemaining();
    }

    /** Passes over some bytes, and returns where they start. */
    private int take(long length) {
        int start = bytes.position();
        bytes.position(start + fitting(length));
        return start;
    }

    /** A number of things that take at least a byte each. */
    int fitting(long count) {
        Damage.unless(count <= bytes.remaining(), "a value reaches past the end");
        return (int) count;
    }

    int count() {
        long count = 0;
        for (int shift = 0; shift < 35; shift += 7) {
            int next = bytes.get(take(1));
            count |= (next & 0x7fL) << shift;
            if (next >= 0 && count <= Integer.MAX_VALUE) {
                return (int) count;
            }
        }
        throw new Damage("a count is too large");
    }

    Object primitive(Tag tag) {
        return Primitives.get(bytes, take(tag.width), tag);
    }

    Primitives primitives(int count, Tag tag) {
        int start = take((long) count * tag.width);
        return new Primitives(tag, bytes.slice(start, count * tag.width).order(ByteOrder.LITTLE_ENDIAN));
    }

    @Nullable
    String text() {
        int header = count();
        if (header == 0) {
            return null;
        }
        int length = (header - 1) / 2;
        return header % 2 == 0
                ? new String((char[]) primitives(length, Tag.CHAR).copy())
                : new String(bytes.array(), bytes.arrayOffset() + take(length), length, UTF_8);
    }

    String name() {
        String name = text();
        if (name == null) {
            throw new Damage("a name is missing");
        }
        return name;
    }
}
