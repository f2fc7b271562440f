package dev.keel.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes small glTF files. Its JSON is given with single quotes, and each element gets a line of its own. */
public final class GltfFile {
    private static final float HALF_ROOT = (float) Math.sqrt(0.5);

    private final Map<String, List<String>> lists = new LinkedHashMap<>();
    private final ByteBuffer data = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);

    public GltfFile() {}

    /**
     * An arm that stands up along Y: Shoulder at 0, Elbow at 1 and Hand at 2, in a flat red sleeve 0.4 wide that faces +Z.
     * In Rest nothing moves. Bend turns the elbow towards -X by a right angle in 1 s. Slide moves the shoulder 2 along X in
     * 2 s.
     */
    public static GltfFile arm() {
        GltfFile file = new GltfFile();
        file.add("nodes", "{'name': 'Shoulder', 'children': [1]}");
        file.add("nodes", "{'name': 'Elbow', 'translation': [0, 1, 0], 'children': [2]}");
        file.add("nodes", "{'name': 'Hand', 'translation': [0, 1, 0]}");
        file.add("nodes", "{'name': 'Sleeve', 'mesh': 0, 'skin': 0}");
        file.addSleeve();
        file.animate("Rest", 0, "translation", "LINEAR", new float[] {0, 1}, 0, 0, 0, 0, 0, 0);
        file.animate("Bend", 1, "rotation", "LINEAR", new float[] {0, 1}, 0, 0, 0, 1, 0, 0, HALF_ROOT, HALF_ROOT);
        file.animate("Slide", 0, "translation", "LINEAR", new float[] {0, 2}, 0, 0, 0, 2, 0, 0);
        return file;
    }

    /** A strip of four rows. The lower two follow the shoulder, and the upper two the elbow. */
    private void addSleeve() {
        float[] heights = {0, 0.9f, 1.1f, 2};
        float[] positions = new float[8 * 3];
        float[] weights = new float[8 * 4];
        int[] joints = new int[8 * 4];
        for (int vertex = 0; vertex < 8; vertex++) {
            positions[3 * vertex] = vertex % 2 == 0 ? -0.2f : 0.2f;
            positions[3 * vertex + 1] = heights[vertex / 2];
            weights[4 * vertex] = 1;
            joints[4 * vertex] = vertex / 4;
        }
        add(
                "meshes",
                "{'primitives': [{'mode': 5, 'material': 0, 'attributes': {'POSITION': " + floats("VEC3", positions)
                        + ", 'JOINTS_0': " + bytes("VEC4", joints) + ", 'WEIGHTS_0': " + floats("VEC4", weights)
                        + "}}]}");
        add(
                "materials",
                "{'pbrMetallicRoughness': {'baseColorFactor': [1, 0, 0, 1], 'metallicFactor': 0}, 'doubleSided': true}");
        float[] inverseBinds = new float[3 * 16];
        for (int joint = 0; joint < 3; joint++) {
            for (int axis = 0; axis < 4; axis++) {
                inverseBinds[16 * joint + 5 * axis] = 1;
            }
            inverseBinds[16 * joint + 13] = -joint;
        }
        add("skins", "{'joints': [0, 1, 2], 'inverseBindMatrices': " + floats("MAT4", inverseBinds) + "}");
    }

    /** Adds an element to one of the file's lists, and returns its position. */
    public int add(String list, String json) {
        List<String> elements = lists.computeIfAbsent(list, unused -> new ArrayList<>());
        elements.add(json.replace('\'', '"'));
        return elements.size() - 1;
    }

    /** Adds an animation of one channel. */
    public GltfFile animate(String name, int node, String path, String interpolation, float[] times, float... values) {
        add(
                "animations",
                "{'name': '" + name + "', 'channels': [{'sampler': 0, 'target': {'node': " + node + ", 'path': '" + path
                        + "'}}], 'samplers': [{'interpolation': '" + interpolation + "', 'input': "
                        + floats("SCALAR", times) + ", 'output': "
                        + floats(path.equals("rotation") ? "VEC4" : "VEC3", values) + "}]}");
        return this;
    }

    /** Adds an accessor, and returns its position. */
    public int floats(String type, float... values) {
        int start = data.position();
        for (float value : values) {
            data.putFloat(value);
        }
        return accessor(type, 5126, values.length, start);
    }

    /** The same, of unsigned bytes. */
    public int bytes(String type, int... values) {
        int start = data.position();
        Arrays.stream(values).forEach(value -> data.put((byte) value));
        data.position((data.position() + 3) / 4 * 4);
        return accessor(type, 5121, values.length, start);
    }

    private int accessor(String type, int component, int numbers, int start) {
        int width = type.equals("SCALAR") ? 1 : type.equals("MAT4") ? 16 : type.charAt(3) - '0';
        int view = add(
                "bufferViews",
                "{'buffer': 0, 'byteOffset': " + start + ", 'byteLength': " + (data.position() - start) + "}");
        return add(
                "accessors",
                "{'bufferView': " + view + ", 'componentType': " + component + ", 'count': " + numbers / width
                        + ", 'type': '" + type + "'}");
    }

    /** The text of a {@code .gltf} file that holds its own data. */
    public String text() {
        return json("\"uri\": \"data:application/octet-stream;base64,"
                + Base64.getEncoder().encodeToString(buffer()) + "\", ");
    }

    /** The content of a {@code .glb} file. */
    public byte[] binary() {
        byte[] text = json("").getBytes(UTF_8);
        int padded = (text.length + 3) / 4 * 4;
        ByteBuffer glb = ByteBuffer.allocate(28 + padded + data.position()).order(ByteOrder.LITTLE_ENDIAN);
        glb.put("glTF".getBytes(UTF_8)).putInt(2).putInt(glb.capacity());
        glb.putInt(padded).put("JSON".getBytes(UTF_8)).put(text);
        glb.put(" ".repeat(padded - text.length).getBytes(UTF_8));
        return glb.putInt(data.position())
                .put("BIN\0".getBytes(UTF_8))
                .put(buffer())
                .array();
    }

    /** In the form that the file's name asks for. */
    public void write(Path file) {
        try {
            Files.write(file, file.toString().endsWith(".glb") ? binary() : text().getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What the accessors point into. */
    public byte[] buffer() {
        return Arrays.copyOf(data.array(), data.position());
    }

    private String json(String uri) {
        return lists.entrySet().stream()
                .map(list -> "\"" + list.getKey() + "\": [\n" + String.join(",\n", list.getValue()) + "],\n")
                .collect(joining(
                        "",
                        "{\"asset\": {\"version\": \"2.0\"},\n",
                        "\"buffers\": [{" + uri + "\"byteLength\": " + data.position() + "}]}\n"));
    }
}
