package dev.keel.gameplay.internal.meshes;

import static dev.keel.gameplay.internal.meshes.Statements.number;

import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.gameplay.internal.meshes.Statements.Word;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Asset;
import dev.keel.scene.AssetFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Reads the materials that an OBJ file names. Colours are taken as linear, which is how Blender writes them. */
final class MtlReader {
    private final AssetFile obj;
    private final Map<String, Draft> drafts = new HashMap<>();
    private final Set<Path> done = new HashSet<>();
    private Draft draft = new Draft();

    private static final class Draft {
        final Vector3f color = new Vector3f(1);
        final Vector3f glow = new Vector3f();
        float opacity = 1;
        float metallic;
        float roughness = MeshFiles.NO_MATERIAL.roughness();
        boolean roughnessGiven;
        boolean cutOut;
        Gltf.@Nullable Texture colorMap;
        Gltf.@Nullable Texture normalMap;
        Gltf.@Nullable Texture glowMap;

        Gltf.Material build(String name) {
            // Beside a picture, exporters write a colour that they do not mean to tint it: often grey, or black.
            return new Gltf.Material(
                    name,
                    new Vector4f(colorMap == null ? color : new Vector3f(1), opacity),
                    metallic,
                    roughness,
                    glowMap == null ? glow : new Vector3f(1),
                    colorMap,
                    null,
                    normalMap,
                    null,
                    glowMap,
                    opacity < 1 ? Gltf.AlphaMode.BLEND : cutOut ? Gltf.AlphaMode.MASK : Gltf.AlphaMode.OPAQUE,
                    0.5f,
                    false,
                    false);
        }
    }

    private MtlReader(AssetFile obj) {
        this.obj = obj;
    }

    /** Takes the OBJ file's {@code mtllib} statements. An absent library is passed over, as meshes often travel alone. */
    static Map<String, Gltf.Material> read(AssetFile obj, List<List<Word>> statements) {
        MtlReader reader = new MtlReader(obj);
        for (List<Word> words : statements) {
            // One name with spaces, or several names.
            if (!reader.readLibrary(Statements.rest(words, 1))) {
                for (Word word : words.subList(1, words.size())) {
                    reader.readLibrary(word.text());
                }
            }
        }
        Map<String, Gltf.Material> materials = new HashMap<>();
        reader.drafts.forEach((name, draft) -> materials.put(name, draft.build(name)));
        return materials;
    }

    private boolean readLibrary(String name) {
        Asset library = beside(obj.asset().path(), name);
        Path path = obj.files().find(library).orElse(null);
        if (path != null && done.add(path)) {
            try {
                Statements.read(path, library.path(), this::apply);
            } catch (ProblemException e) {
                Problem problem = e.problems().get(0);
                obj.warn(Problem.warning(problem.cause() + "; the rest of the file is ignored")
                        .at(problem.location()));
            }
        }
        return path != null;
    }

    private void apply(List<Word> words) {
        switch (words.get(0).text().toLowerCase(Locale.ROOT)) {
            case "newmtl" -> {
                draft = new Draft();
                drafts.put(Statements.rest(words, 1), draft);
            }
            case "kd" -> draft.color.set(color(words));
            case "ke" -> draft.glow.set(color(words));
            case "d" -> draft.opacity = number(words, Math.max(1, words.size() - 1));
            case "pm" -> draft.metallic = number(words, 1);
            case "pr" -> {
                draft.roughness = number(words, 1);
                draft.roughnessGiven = true;
            }
            case "ns" -> {
                if (!draft.roughnessGiven) {
                    draft.roughness = 1 - (float) Math.sqrt(Math.max(0, Math.min(1, number(words, 1) / 1000)));
                }
            }
            case "map_kd" -> draft.colorMap = texture(words);
            case "map_ke" -> draft.glowMap = texture(words);
            case "norm", "map_bump" -> draft.normalMap = texture(words);
            case "map_d" -> draft.cutOut = true;
            default -> {}
        }
    }

    private static Vector3f color(List<Word> words) {
        float red = number(words, 1);
        return words.size() < 4 ? new Vector3f(red) : new Vector3f(red, number(words, 2), number(words, 3));
    }

    private Gltf.Texture texture(List<Word> words) {
        int first = 1;
        while (first < words.size() - 1 && words.get(first).text().matches("-.*|[\\d.,]+|on|off")) {
            first++;
        }
        Asset picture = beside(words.get(0).file(), Statements.rest(words, first));
        obj.dependsOn(picture);
        return new Gltf.Texture(picture, null, Gltf.Wrap.REPEAT, Gltf.Wrap.REPEAT, false);
    }

    /** A path from the artist's own machine counts as its last name. */
    private Asset beside(String file, String name) {
        String folder = file.substring(0, file.lastIndexOf('/') + 1);
        String path = name.replace('\\', '/');
        Asset asWritten = new Asset(folder + path);
        Asset nearby = new Asset(folder + path.substring(path.lastIndexOf('/') + 1));
        return !obj.files().has(asWritten) && obj.files().has(nearby) ? nearby : asWritten;
    }
}
