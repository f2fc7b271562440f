package dev.keel.gameplay.animation;

import static java.util.Objects.requireNonNull;

import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.reflect.ProblemException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The skeleton and the animations of a glTF file. */
final class GltfClips {
    static final GltfClips NONE = new GltfClips(new Gltf(List.of(), List.of(), List.of()));

    final Skeleton skeleton;
    private final Map<String, Gltf.Animation> animations = new LinkedHashMap<>();
    private final Map<List<Object>, Recording> fitted = new HashMap<>();

    /** It keeps none of the meshes and pictures. */
    GltfClips(Gltf model) {
        skeleton = Skeleton.of(model);
        model.animations().forEach(animation -> animations.putIfAbsent(animation.name(), animation));
    }

    Set<String> names() {
        return animations.keySet();
    }

    /** Throws a {@link ProblemException} if the animation is not for that skeleton, whose bones it finds by name. */
    Recording fit(String name, Skeleton target) {
        List<Gltf.Channel> channels = requireNonNull(animations.get(name)).channels();
        return fitted.computeIfAbsent(
                List.of(name, target), unused -> new TimedKeys(target, channels, bonesOf(channels, target)));
    }

    private int[] bonesOf(List<Gltf.Channel> channels, Skeleton target) {
        int[] bones = channels.stream()
                .mapToInt(channel ->
                        target.equals(skeleton) ? channel.node() : target.indexOf(skeleton.name(channel.node())))
                .toArray();
        boolean movesAny = Arrays.stream(bones).anyMatch(bone -> bone >= 0);
        for (int i = 0; i < bones.length; i++) {
            int node = channels.get(i).node();
            // A rig's helpers are often exported with its animations, and not with the model.
            if (bones[i] < 0 && (skeleton.isJoint(node) || !movesAny)) {
                throw new ProblemException(target.noSuchBone(skeleton.name(node)));
            }
        }
        return bones;
    }
}
