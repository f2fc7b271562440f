package dev.keel.gameplay.animation;

import dev.keel.gameplay.internal.JsonCursor;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.AssetFile;
import dev.keel.scene.Transform;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An {@code .animation_clip.json} file. Its keys are evenly spaced, and are offsets from a skeleton's bind pose. */
final class PiccoloClip {
    static final PiccoloClip NONE = new PiccoloClip(1, List.of());

    private static final int FRAMES_A_SECOND = 30;
    private static final int MOST_BONE_KEYS = 5_000_000;

    private record Channel(String name, @Nullable Location location, List<Transform> keys) {}

    /** A {@code .skeleton_map.json} file: the bone that each channel moves, or -1 for none. */
    record BoneMap(List<Integer> bones, List<@Nullable Location> locations) {
        static final BoneMap BY_NAME = new BoneMap(List.of(), List.of());

        static BoneMap read(AssetFile file) {
            List<JsonCursor> entries =
                    PiccoloJson.rootOf(file).get("convert").required().elements();
            return new BoneMap(
                    entries.stream().map(entry -> entry.integer(-1)).toList(),
                    entries.stream().map(JsonCursor::location).toList());
        }
    }

    private final int frames;
    private final List<Channel> channels;
    private final Map<List<Object>, Recording> fitted = new HashMap<>();

    private PiccoloClip(int frames, List<Channel> channels) {
        this.frames = frames;
        this.channels = channels;
    }

    static PiccoloClip read(AssetFile file) {
        JsonCursor data = PiccoloJson.rootOf(file).get("clip_data").required();
        int frames = data.get("total_frame").count(0);
        if (frames == 0) {
            throw data.get("total_frame").fail("a clip needs at least one frame");
        }
        return new PiccoloClip(
                frames,
                data.get("node_channels").elements().stream()
                        .map(channel ->
                                new Channel(channel.get("name").text(""), channel.location(), keys(channel, frames)))
                        .toList());
    }

    /** A list that is shorter than the others holds its last key. */
    private static List<Transform> keys(JsonCursor channel, int frames) {
        JsonCursor positions = channel.get("position_keys");
        JsonCursor rotations = channel.get("rotation_keys");
        JsonCursor scales = channel.get("scaling_keys");
        int longest = Math.max(Math.max(1, positions.size()), Math.max(rotations.size(), scales.size()));
        List<Transform> keys = new ArrayList<>();
        for (int frame = 0; frame < Math.min(frames, longest); frame++) {
            Transform key = new Transform();
            PiccoloJson.vector(keyAt(positions, frame), 0, key.position);
            PiccoloJson.rotation(keyAt(rotations, frame), key.rotation);
            PiccoloJson.vector(keyAt(scales, frame), 1, key.scale);
            keys.add(key);
        }
        return keys;
    }

    private static JsonCursor keyAt(JsonCursor keys, int frame) {
        return keys.at(Math.max(0, Math.min(frame, keys.size() - 1)));
    }

    /** Throws a {@link ProblemException} if a channel has no bone there. */
    Recording fit(Skeleton skeleton, BoneMap map) {
        return fitted.computeIfAbsent(List.of(skeleton, map), unused -> bake(skeleton, bonesOf(skeleton, map)));
    }

    private int[] bonesOf(Skeleton skeleton, BoneMap map) {
        int[] bones = new int[channels.size()];
        for (int i = 0; i < bones.length; i++) {
            Channel channel = channels.get(i);
            if (map.bones().isEmpty()) {
                bones[i] = skeleton.indexOf(channel.name());
                if (bones[i] < 0) {
                    throw new ProblemException(
                            skeleton.noSuchBone(channel.name()).at(channel.location()));
                }
            } else if (i >= map.bones().size()) {
                throw new ProblemException(Problem.error("it has " + bones.length + " channels, and its map " + i)
                        .at(map.locations().get(i - 1)));
            } else {
                bones[i] = map.bones().get(i);
                if (bones[i] < -1 || bones[i] >= skeleton.size()) {
                    throw new ProblemException(
                            Problem.error("its map gives '%s' to bone %s, and the skeleton has %s bones"
                                            .formatted(channel.name(), bones[i], skeleton.size()))
                                    .at(map.locations().get(i)));
                }
            }
        }
        return bones;
    }

    private Recording bake(Skeleton skeleton, int[] bones) {
        int count = channels.stream()
                .mapToInt(channel -> channel.keys().size())
                .max()
                .orElse(1);
        if ((long) count * Math.max(skeleton.size(), bones.length) > MOST_BONE_KEYS) {
            throw new ProblemException(Problem.error("its frames times the bones are more than " + MOST_BONE_KEYS)
                    .withFix("split the clip"));
        }
        float[][] poses = new float[count][];
        Transform posed = new Transform();
        for (int frame = 0; frame < count; frame++) {
            poses[frame] = skeleton.bind.clone();
            for (int i = 0; i < bones.length; i++) {
                if (bones[i] >= 0) {
                    List<Transform> keys = channels.get(i).keys();
                    Transform key = keys.get(Math.min(frame, keys.size() - 1));
                    Bones.read(skeleton.bind, bones[i], posed);
                    posed.position.add(key.position);
                    posed.rotation.mul(key.rotation);
                    posed.scale.mul(key.scale);
                    Bones.write(posed, poses[frame], bones[i]);
                }
            }
        }
        return new EvenKeys(poses, frames, (float) frames / FRAMES_A_SECOND);
    }
}
