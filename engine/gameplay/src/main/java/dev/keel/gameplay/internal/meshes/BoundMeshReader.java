package dev.keel.gameplay.internal.meshes;

import dev.keel.gameplay.internal.JsonCursor;
import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.scene.AssetFile;
import java.util.List;

/** Reads Piccolo's skinned mesh, {@code NAME.mesh_bind.json}. As everywhere in Piccolo, an absent number is 0. */
final class BoundMeshReader {
    private BoundMeshReader() {}

    static Gltf.Primitive read(AssetFile file) {
        JsonCursor root = JsonCursor.parse(file.text(), file.asset().path());
        JsonCursor vertices = root.get("vertex_buffer").required();
        JsonCursor corners = root.get("index_buffer");
        if (corners.size() == 0 || corners.size() % 3 != 0) {
            throw corners.fail("expected three vertices for each triangle, found " + corners.size() + " in all");
        }
        int[] triangles = corners.elements().stream()
                .mapToInt(corner -> corner.indexInto(vertices))
                .toArray();

        JsonCursor binds = root.get("bind");
        boolean skinned = binds.size() > 0;
        if (skinned && binds.size() != vertices.size()) {
            throw binds.fail("it has " + binds.size() + " entries for " + vertices.size() + " vertices");
        }
        int[] joints = new int[4 * binds.size()];
        float[] weights = new float[joints.length];
        for (int vertex = 0; vertex < binds.size(); vertex++) {
            readBind(binds.at(vertex), 4 * vertex, joints, weights);
        }
        List<JsonCursor> all = vertices.elements();
        return new Gltf.Primitive(
                columns(all, "px", "py", "pz"),
                columns(all, "nx", "ny", "nz"),
                null,
                columns(all, "u", "v"),
                null,
                skinned ? joints : null,
                skinned ? weights : null,
                triangles);
    }

    private static float[] columns(List<JsonCursor> vertices, String... keys) {
        float[] values = new float[keys.length * vertices.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = vertices.get(i / keys.length).get(keys[i % keys.length]).number(0);
        }
        return values;
    }

    /** The file counts bones from 1, and has 0 for an empty slot. A vertex with no bone follows the root. */
    private static void readBind(JsonCursor bind, int first, int[] joints, float[] weights) {
        float sum = 0;
        for (int slot = 0; slot < 4; slot++) {
            int bone = bind.get("index" + slot).count(0);
            joints[first + slot] = Math.max(0, bone - 1);
            weights[first + slot] =
                    bone == 0 ? 0 : Math.max(0, bind.get("weight" + slot).number(0));
            sum += weights[first + slot];
        }
        for (int slot = 0; slot < 4; slot++) {
            weights[first + slot] = sum > 0 ? weights[first + slot] / sum : slot == 0 ? 1 : 0;
        }
    }
}
