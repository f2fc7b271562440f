package dev.keel.bench.animation;

import static java.util.stream.Collectors.joining;

import dev.keel.bench.animation.Dancer.Keyframe;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A {@link Dancer} as the text of each kind of file that Keel plays, with single quotes. */
final class DancerFiles {
    private final Dancer dancer;
    private final ByteBuffer data = ByteBuffer.allocate(1 << 18).order(ByteOrder.LITTLE_ENDIAN);
    private final List<String> accessors = new ArrayList<>();

    DancerFiles(Dancer dancer) {
        this.dancer = dancer;
    }

    String piccoloSkeleton() {
        return "{'bones_map': "
                + list(Dancer.BONES, bone -> "{'name': 'b" + bone + "', 'parent_index': " + Dancer.parentOf(bone) + "}")
                + "}";
    }

    String piccoloClip(int clip) {
        return "{'clip_data': {'total_frame': " + Dancer.FRAMES + ", 'node_channels': "
                + list(Dancer.BONES, bone -> piccoloChannel(bone, dancer.keys[clip][bone])) + "}}";
    }

    private static String piccoloChannel(int bone, Keyframe[] keys) {
        return "{'name': 'b" + bone + "', 'position_keys': " + piccoloKeys(keys, key -> numbers(key.position()))
                + ", 'rotation_keys': " + piccoloKeys(keys, key -> numbers(key.rotation()))
                + ", 'scaling_keys': " + piccoloKeys(keys, key -> numbers(key.scale())) + "}";
    }

    private static String piccoloKeys(Keyframe[] keys, Function<Keyframe, float[]> part) {
        return list(keys.length, frame -> {
            float[] numbers = part.apply(keys[frame]);
            return IntStream.range(0, numbers.length)
                    .mapToObj(axis -> "'" + "xyzw".charAt(axis) + "': " + numbers[axis])
                    .collect(joining(", ", "{", "}"));
        });
    }

    String gltf() {
        accessor("SCALAR", Stream.of(Dancer.times()));
        String animations = list(Dancer.CLIPS, this::gltfAnimation);
        String nodes = list(Dancer.BONES, bone -> "{'name': 'b" + bone + "', 'children': " + childrenOf(bone) + "}");
        return "{'asset': {'version': '2.0'}, 'nodes': " + nodes + ", 'animations': " + animations + ", 'accessors': "
                + accessors + ", 'bufferViews': [{'buffer': 0, 'byteLength': " + data.capacity()
                + "}], 'buffers': [{'uri': 'data:;base64," + Base64.getEncoder().encodeToString(data.array()) + "'}]}";
    }

    private static List<Integer> childrenOf(int bone) {
        return IntStream.range(0, Dancer.BONES)
                .filter(child -> Dancer.parentOf(child) == bone)
                .boxed()
                .toList();
    }

    private String gltfAnimation(int clip) {
        List<Integer> outputs = new ArrayList<>();
        for (Keyframe[] keys : dancer.keys[clip]) {
            outputs.add(accessor("VEC3", Stream.of(keys).map(key -> numbers(key.position()))));
            outputs.add(accessor("VEC4", Stream.of(keys).map(key -> numbers(key.rotation()))));
            outputs.add(accessor("VEC3", Stream.of(keys).map(key -> numbers(key.scale()))));
        }
        List<String> paths = List.of("translation", "rotation", "scale");
        IntFunction<String> channel =
                i -> "{'sampler': " + i + ", 'target': {'node': " + i / 3 + ", 'path': '" + paths.get(i % 3) + "'}}";
        return "{'name': 'clip" + clip + "', 'channels': " + list(outputs.size(), channel) + ", 'samplers': "
                + list(outputs.size(), i -> "{'input': 0, 'output': " + outputs.get(i) + "}") + "}";
    }

    private int accessor(String type, Stream<float[]> elements) {
        accessors.add("{'bufferView': 0, 'componentType': 5126, 'byteOffset': " + data.position() + ", 'count': "
                + Dancer.FRAMES + ", 'type': '" + type + "'}");
        elements.forEach(numbers -> {
            for (float number : numbers) {
                data.putFloat(number);
            }
        });
        return accessors.size() - 1;
    }

    private static float[] numbers(Vector3f vector) {
        return new float[] {vector.x, vector.y, vector.z};
    }

    private static float[] numbers(Quaternionf rotation) {
        return new float[] {rotation.x, rotation.y, rotation.z, rotation.w};
    }

    private static String list(int size, IntFunction<String> element) {
        return IntStream.range(0, size).mapToObj(element).collect(joining(", ", "[", "]"));
    }
}
