package dev.keel.gameplay.internal.gltf;

import dev.keel.gameplay.internal.JsonCursor;
import dev.keel.gameplay.internal.gltf.Gltf.Animation;
import dev.keel.gameplay.internal.gltf.Gltf.Channel;
import dev.keel.gameplay.internal.gltf.Gltf.Interpolation;
import dev.keel.gameplay.internal.gltf.Gltf.Material;
import dev.keel.gameplay.internal.gltf.Gltf.Piece;
import dev.keel.gameplay.internal.gltf.Gltf.Primitive;
import dev.keel.gameplay.internal.gltf.Gltf.Skin;
import dev.keel.gameplay.internal.gltf.Gltf.Target;
import dev.keel.reflect.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** Puts a file's nodes, meshes, skins and animations together. */
final class GltfReader {
    private static final int MOST_PIECES = 100_000;

    /** A file that requires another cannot be decoded. These are read, or only refine a look. */
    private static final String HARMLESS_EXTENSIONS =
            "KHR_(mesh_quantization|texture_transform|lights_punctual|materials_.*)";

    /** A primitive with its material, and how many joints a skin must have for it. */
    private record Part(Primitive primitive, Material material, int joints) {}

    private final Container container;
    private final JsonCursor root;
    private final Accessors accessors;
    private final Materials materials;
    private final Hierarchy hierarchy;
    private final Map<Integer, List<Part>> meshes = new HashMap<>();
    private final Map<Integer, Skin> skins = new HashMap<>();
    private final Set<Integer> checkedTimes = new HashSet<>();

    GltfReader(Container container) {
        this.container = container;
        root = container.root;
        requireReadable();
        accessors = new Accessors(container);
        materials = new Materials(container);
        hierarchy = new Hierarchy(root);
    }

    private void requireReadable() {
        JsonCursor version = root.get("asset").get("version");
        if (!version.text("").startsWith("2.")) {
            throw version.fail("this is not a glTF 2.0 file", "export it as glTF 2.0");
        }
        for (JsonCursor extension : root.get("extensionsRequired").elements()) {
            if (!extension.text("").matches(HARMLESS_EXTENSIONS)) {
                throw extension.fail(
                        "the file needs " + extension.text("") + ", which Keel does not read",
                        "export it without that, and without compression");
            }
        }
    }

    Gltf read() {
        List<Piece> pieces = new ArrayList<>();
        for (int node = 0; node < hierarchy.nodes.size(); node++) {
            if (hierarchy.isShown(node) && hierarchy.sourceOf(node).get("mesh").isPresent()) {
                addPieces(node, pieces);
            }
        }
        List<Animation> animations = new ArrayList<>();
        for (JsonCursor animation : root.get("animations").elements()) {
            String name = animation.get("name").text("");
            animations.add(new Animation(name.isEmpty() ? "animation" + animations.size() : name, channels(animation)));
        }
        return new Gltf(hierarchy.nodes, List.copyOf(pieces), List.copyOf(animations));
    }

    private void addPieces(int node, List<Piece> pieces) {
        JsonCursor source = hierarchy.sourceOf(node);
        JsonCursor named = source.get("skin");
        for (Part part : meshes.computeIfAbsent(source.get("mesh").indexInto(root.get("meshes")), this::mesh)) {
            Skin skin = named.isPresent() && part.joints() > 0
                    ? skins.computeIfAbsent(named.indexInto(root.get("skins")), this::skin)
                    : null;
            if (skin != null && part.joints() > skin.joints().length) {
                throw named.fail(
                        "the mesh uses " + part.joints() + " joints, and this skin has " + skin.joints().length);
            }
            if (pieces.size() == MOST_PIECES) {
                throw source.fail("the scene shows more than " + MOST_PIECES + " primitives", "split it");
            }
            Matrix4fc rest = skin == null
                    ? hierarchy.nodes.get(node).rest()
                    : new Matrix4f(hierarchy.nodes.get(skin.joints()[0]).rest())
                            .mul(skin.inverseBinds().get(0));
            pieces.add(new Piece(node, rest, part.primitive(), part.material(), skin));
        }
    }

    private List<Part> mesh(int index) {
        Primitives primitives = new Primitives(container, accessors);
        List<Part> parts = new ArrayList<>();
        for (JsonCursor source : root.get("meshes").at(index).get("primitives").elements()) {
            JsonCursor material = source.get("material");
            primitives.read(source, materials.leadingTexture(material)).ifPresent(primitive -> {
                int[] joints = primitive.joints();
                int needed = joints == null
                        ? 0
                        : 1 + Math.min(Arrays.stream(joints).max().orElse(0), 1 << 30);
                parts.add(new Part(primitive, materials.get(material), needed));
            });
        }
        return parts;
    }

    private Skin skin(int index) {
        JsonCursor skin = root.get("skins").at(index);
        int[] joints = skin.get("joints").elements().stream()
                .mapToInt(hierarchy::numberOf)
                .toArray();
        JsonCursor named = skin.get("inverseBindMatrices");
        float[] matrices = named.isPresent() ? accessors.floats(named, 16) : null;
        if (matrices != null && matrices.length < 16L * joints.length) {
            throw named.fail("there are " + matrices.length / 16 + " matrices for " + joints.length + " joints");
        }
        List<Matrix4fc> inverseBinds = new ArrayList<>();
        for (int joint = 0; joint < joints.length; joint++) {
            inverseBinds.add(matrices == null ? new Matrix4f() : new Matrix4f().set(matrices, 16 * joint));
        }
        return new Skin(hierarchy.nodes, joints, List.copyOf(inverseBinds));
    }

    private List<Channel> channels(JsonCursor animation) {
        List<Channel> channels = new ArrayList<>();
        for (JsonCursor channel : animation.get("channels").elements()) {
            JsonCursor target = channel.get("target").required();
            if (!target.get("node").isPresent() || target.get("path").text("").equals("weights")) {
                container.warn(target, "only the transforms of nodes are animated, not morph targets or materials");
                continue;
            }
            Target part = constant(target.get("path").required(), Target.TRANSLATION);
            JsonCursor sampler = channel.get("sampler").elementOf(animation.get("samplers"));
            Interpolation interpolation = constant(sampler.get("interpolation"), Interpolation.LINEAR);
            int width = part == Target.ROTATION ? 4 : 3;
            float[] times = times(sampler.get("input"));
            float[] values = accessors.floats(sampler.get("output"), width);
            long expected = (interpolation == Interpolation.CUBICSPLINE ? 3L : 1L) * times.length;
            if (values.length / width != expected) {
                throw sampler.get("output").fail("expected " + expected + " values, found " + values.length / width);
            }
            channels.add(new Channel(hierarchy.numberOf(target.get("node")), part, interpolation, times, values));
        }
        return List.copyOf(channels);
    }

    private float[] times(JsonCursor reference) {
        float[] times = accessors.floats(reference, 1);
        if (times.length == 0) {
            throw reference.fail("there are no keys");
        }
        if (checkedTimes.add(reference.count(0))) {
            for (int key = 1; key < times.length; key++) {
                if (times[key] < times[key - 1]) {
                    throw reference.fail("the time of key " + key + " is before that of the key before it");
                }
            }
        }
        return times;
    }

    static <E extends Enum<E>> E constant(JsonCursor name, E absent) {
        List<E> constants = List.of(absent.getDeclaringClass().getEnumConstants());
        String text = name.text(absent.name());
        return constants.stream()
                .filter(constant -> constant.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> name.fail(
                        "glTF has no '" + text + "' here",
                        Names.suggest(text, constants.stream().map(Enum::name).toList())));
    }
}
