package dev.keel.gameplay.internal.meshes;

import static dev.keel.gameplay.internal.meshes.Statements.number;

import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.gameplay.internal.meshes.MeshBuilder.Corner;
import dev.keel.gameplay.internal.meshes.Statements.Word;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.AssetFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Reads the faces of a Wavefront OBJ file, as one piece for each material. Groups, lines and curves are passed over.
 *
 * <p>jMonkeyEngine's own loader drops faces of more than four corners and does not say where a file is wrong.
 */
final class ObjReader {
    private static final Vector2fc NO_UV = new Vector2f(0.5f, 0.5f);

    private final List<Vector3fc> positions = new ArrayList<>();
    private final List<Vector3fc> normals = new ArrayList<>();
    private final List<Vector2fc> uvs = new ArrayList<>();
    private final List<List<Word>> libraries = new ArrayList<>();
    private final Map<String, MeshBuilder> byMaterial = new LinkedHashMap<>();
    private String material = "";

    private ObjReader() {}

    static List<Gltf.Piece> read(AssetFile file) {
        ObjReader reader = new ObjReader();
        Statements.read(file.path(), file.asset().path(), reader::apply);
        reader.byMaterial.values().removeIf(MeshBuilder::isEmpty);
        if (reader.byMaterial.isEmpty()) {
            throw new ProblemException(Problem.error("the file has no faces"));
        }
        Map<String, Gltf.Material> materials = MtlReader.read(file, reader.libraries);
        return reader.byMaterial.entrySet().stream()
                .map(faces -> MeshFiles.piece(
                        faces.getValue().build(), materials.getOrDefault(faces.getKey(), MeshFiles.NO_MATERIAL)))
                .toList();
    }

    private void apply(List<Word> words) {
        switch (words.get(0).text()) {
            case "v" -> positions.add(vector(words));
            case "vn" -> normals.add(vector(words));
            case "vt" -> uvs.add(new Vector2f(number(words, 1), words.size() > 2 ? number(words, 2) : 0));
            case "f" ->
                byMaterial
                        .computeIfAbsent(material, unused -> new MeshBuilder())
                        .add(face(words));
            case "usemtl" -> material = Statements.rest(words, 1);
            case "mtllib" -> libraries.add(List.copyOf(words));
            default -> {}
        }
    }

    private static Vector3f vector(List<Word> words) {
        return new Vector3f(number(words, 1), number(words, 2), number(words, 3));
    }

    private List<Corner> face(List<Word> words) {
        if (words.size() < 4) {
            throw words.get(0).error("a face needs at least three corners");
        }
        List<Corner> corners = new ArrayList<>(words.size() - 1);
        for (Word word : words.subList(1, words.size())) {
            String[] parts = word.text().split("/", 3);
            boolean hasUv = parts.length > 1 && !parts[1].isEmpty();
            boolean hasNormal = parts.length > 2 && !parts[2].isEmpty();
            corners.add(new Corner(
                    pick(positions, "vertex", parts[0], word),
                    hasNormal ? pick(normals, "normal", parts[2], word) : null,
                    hasUv ? pick(uvs, "texture coordinate", parts[1], word) : NO_UV));
        }
        return corners;
    }

    /** Indices count from 1, or backwards from the latest entry when negative. */
    private static <T> T pick(List<T> entries, String kind, String digits, Word word) {
        int index;
        try {
            index = Integer.parseInt(digits);
        } catch (NumberFormatException e) {
            throw word.isNot("a corner such as 1/2/3");
        }
        if (index == 0 || index > entries.size() || index < -entries.size()) {
            throw word.error("there is no " + kind + " " + index + ": the file has " + entries.size() + " so far");
        }
        return entries.get(index > 0 ? index - 1 : entries.size() + index);
    }
}
