package dev.keel.data.internal.binary;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.AbstractList;
import java.util.RandomAccess;

/** A run of primitives where they lie in a file. Nothing is boxed or copied until it is asked for. */
public final class Primitives extends AbstractList<Object> implements RandomAccess {
    private final Tag tag;
    private final ByteBuffer bytes;

    Primitives(Tag tag, ByteBuffer bytes) {
        this.tag = tag;
        this.bytes = bytes;
    }

    /** Writes part of an array at the buffer's position, which stays where it is. */
    static void put(ByteBuffer out, Object array, int count) {
        if (array instanceof float[] values) {
            out.asFloatBuffer().put(values, 0, count);
        } else if (array instanceof int[] values) {
            out.asIntBuffer().put(values, 0, count);
        } else if (array instanceof double[] values) {
            out.asDoubleBuffer().put(values, 0, count);
        } else if (array instanceof long[] values) {
            out.asLongBuffer().put(values, 0, count);
        } else if (array instanceof short[] values) {
            out.asShortBuffer().put(values, 0, count);
        } else if (array instanceof char[] values) {
            out.asCharBuffer().put(values, 0, count);
        } else if (array instanceof byte[] values) {
            out.put(out.position(), values, 0, count);
        } else {
            boolean[] values = (boolean[]) array;
            for (int i = 0; i < count; i++) {
                out.put(out.position() + i, (byte) (values[i] ? 1 : 0));
            }
        }
    }

    static Object get(ByteBuffer bytes, int offset, Tag tag) {
        return switch (tag) {
            case BOOLEAN -> bytes.get(offset) != 0;
            case BYTE -> bytes.get(offset);
            case SHORT -> bytes.getShort(offset);
            case INT -> bytes.getInt(offset);
            case LONG -> bytes.getLong(offset);
            case FLOAT -> bytes.getFloat(offset);
            case DOUBLE -> bytes.getDouble(offset);
            case CHAR -> bytes.getChar(offset);
            default -> throw new IllegalArgumentException(tag + " is not primitive");
        };
    }

    public Class<?> elementClass() {
        return tag.javaClass;
    }

    /** Copies {@code count} of them, from the one at {@code from}, into an array of their class. */
    public void copyTo(int from, Object array, int at, int count) {
        if (array instanceof float[] values) {
            bytes.asFloatBuffer().get(from, values, at, count);
        } else if (array instanceof int[] values) {
            bytes.asIntBuffer().get(from, values, at, count);
        } else if (array instanceof double[] values) {
            bytes.asDoubleBuffer().get(from, values, at, count);
        } else if (array instanceof long[] values) {
            bytes.asLongBuffer().get(from, values, at, count);
        } else if (array instanceof short[] values) {
            bytes.asShortBuffer().get(from, values, at, count);
        } else if (array instanceof char[] values) {
            bytes.asCharBuffer().get(from, values, at, count);
        } else if (array instanceof byte[] values) {
            bytes.get(from, values, at, count);
        } else {
            boolean[] values = (boolean[]) array;
            for (int i = 0; i < count; i++) {
                values[at + i] = bytes.get(from + i) != 0;
            }
        }
    }

    /** All of them in a new primitive array. */
    public Object copy() {
        Object array = Array.newInstance(tag.javaClass, size());
        copyTo(0, array, 0, size());
        return array;
    }

    @Override
    public Object get(int index) {
        return get(bytes, index * tag.width, tag);
    }

    @Override
    public int size() {
        return bytes.limit() / tag.width;
    }
}
