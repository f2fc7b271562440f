package dev.keel.gameplay.internal.gltf;

import dev.keel.gameplay.internal.JsonCursor;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Decodes accessors, each once: interleaved, sparse, and of any type of component. */
final class Accessors {
    private static final Map<String, Integer> WIDTHS = Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

    private enum Component {
        BYTE(5120, 1, 127),
        UNSIGNED_BYTE(5121, 1, 255),
        SHORT(5122, 2, 32767),
        UNSIGNED_SHORT(5123, 2, 65535),
        UNSIGNED_INT(5125, 4, 0xFFFF_FFFFL),
        FLOAT(5126, 4, 1);

        final int code;
        final int bytes;
        final double greatest;

        Component(int code, int bytes, double greatest) {
            this.code = code;
            this.bytes = bytes;
            this.greatest = greatest;
        }

        static Component of(JsonCursor holder) {
            JsonCursor type = holder.get("componentType").required();
            return List.of(values()).stream()
                    .filter(component -> component.code == type.integer(0))
                    .findFirst()
                    .orElseThrow(() -> type.fail("glTF has no type of component " + type.integer(0)));
        }

        double read(ByteBuffer data, int at) {
            return switch (this) {
                case BYTE -> data.get(at);
                case UNSIGNED_BYTE -> Byte.toUnsignedInt(data.get(at));
                case SHORT -> data.getShort(at);
                case UNSIGNED_SHORT -> Short.toUnsignedInt(data.getShort(at));
                case UNSIGNED_INT -> (double) Integer.toUnsignedLong(data.getInt(at));
                case FLOAT -> data.getFloat(at);
            };
        }
    }

    private interface Sink {
        void put(int position, double value);
    }

    private final Container container;
    private final JsonCursor all;
    private final Map<Integer, float[]> floats = new HashMap<>();
    private final Map<Integer, int[]> ints = new HashMap<>();

    Accessors(Container container) {
        this.container = container;
        all = container.root.get("accessors");
    }

    /** How many numbers each element has; 0 for a type that nothing here uses. */
    int widthOf(JsonCursor reference) {
        return WIDTHS.getOrDefault(reference.elementOf(all).get("type").text(""), 0);
    }

    float[] floats(JsonCursor reference, int width) {
        JsonCursor accessor = accessor(reference, width);
        return floats.computeIfAbsent(reference.indexInto(all), unused -> {
            float[] values = new float[reserve(accessor, width)];
            boolean normalized = accessor.get("normalized").flag(false);
            double greatest = Component.of(accessor).greatest;
            decode(accessor, width, (position, value) -> {
                if (!Double.isFinite(value)) {
                    throw accessor.fail("element " + position / width + " is " + value);
                }
                values[position] = (float) (normalized ? Math.max(-1, value / greatest) : value);
            });
            return values;
        });
    }

    /** None is negative. */
    int[] ints(JsonCursor reference, int width) {
        JsonCursor accessor = accessor(reference, width);
        return ints.computeIfAbsent(reference.indexInto(all), unused -> {
            int[] values = new int[reserve(accessor, width)];
            decode(accessor, width, (position, value) -> {
                if (value < 0 || value != (int) value) {
                    throw accessor.fail("element " + position / width + " is " + value + ", which is no index");
                }
                values[position] = (int) value;
            });
            return values;
        });
    }

    private JsonCursor accessor(JsonCursor reference, int width) {
        JsonCursor accessor = reference.elementOf(all);
        if (widthOf(reference) != width) {
            throw reference.fail("expected an accessor of " + width + " numbers an element, found one of type '"
                    + accessor.get("type").text("") + "'");
        }
        return accessor;
    }

    private int reserve(JsonCursor accessor, int width) {
        long numbers = (long) accessor.get("count").required().count(0) * width;
        container.spend(numbers * Float.BYTES, accessor);
        return (int) numbers;
    }

    private void decode(JsonCursor accessor, int width, Sink sink) {
        Component component = Component.of(accessor);
        int count = accessor.get("count").count(0);
        if (accessor.get("bufferView").isPresent()) {
            read(accessor, component, count, width, sink);
        }
        JsonCursor sparse = accessor.get("sparse");
        if (sparse.isPresent()) {
            int[] replaced = new int[reserve(sparse, 1)];
            JsonCursor indices = sparse.get("indices");
            read(indices, Component.of(indices), replaced.length, 1, (position, index) -> {
                if (!(index >= 0 && index < count)) {
                    throw indices.fail("it replaces element " + (long) index + " of " + count);
                }
                replaced[position] = (int) index;
            });
            read(
                    sparse.get("values"),
                    component,
                    replaced.length,
                    width,
                    (position, value) -> sink.put(replaced[position / width] * width + position % width, value));
        }
    }

    private void read(JsonCursor holder, Component component, int count, int width, Sink sink) {
        JsonCursor view = holder.get("bufferView").elementOf(container.root.get("bufferViews"));
        ByteBuffer data = container.bytesOf(view);
        int size = width * component.bytes;
        int stride = Math.max(size, view.get("byteStride").count(0));
        int offset = holder.get("byteOffset").count(0);
        long end = offset + (count - 1L) * stride + size;
        if (count > 0 && end > data.capacity()) {
            throw holder.fail("it ends at byte " + end + " of a buffer view of " + data.capacity());
        }
        for (int element = 0; element < count; element++) {
            for (int i = 0; i < width; i++) {
                sink.put(element * width + i, component.read(data, offset + element * stride + i * component.bytes));
            }
        }
    }
}
