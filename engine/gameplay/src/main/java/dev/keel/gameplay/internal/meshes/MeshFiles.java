package dev.keel.gameplay.internal.meshes;

import dev.keel.gameplay.internal.gltf.Gltf;
import dev.keel.physics.CollisionMesh;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.AssetFile;
import java.io.IOException;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** The loaders of mesh files. Whatever its format, a file comes out as the pieces that glTF would make of it. */
public final class MeshFiles {
    /** The very material of a piece for which its file gives none. */
    public static final Gltf.Material NO_MATERIAL = new Gltf.Material(
            "",
            new Vector4f(1),
            0,
            0.7f,
            new Vector3f(),
            null,
            null,
            null,
            null,
            null,
            Gltf.AlphaMode.OPAQUE,
            0.5f,
            false,
            false);

    /** Nodes may repeat a mesh, so a small file can hold more triangles than memory does. */
    private static final int MOST_COLLIDING_TRIANGLES = 10_000_000;

    private MeshFiles() {}

    /**
     * Reads OBJ, glTF or Piccolo's JSON, by the file's name. The last has joints but no skin: they count the bones of
     * the skeleton that animates it.
     *
     * @throws ProblemException if the file is of no use
     */
    public static List<Gltf.Piece> read(AssetFile file) throws IOException {
        if (Gltf.isGltf(file.asset())) {
            List<Gltf.Piece> pieces = Gltf.read(file).pieces();
            if (pieces.isEmpty()) {
                throw new ProblemException(Problem.error("the file has no triangles"));
            }
            return pieces;
        } else if (file.asset().endsWith(".obj")) {
            return ObjReader.read(file);
        } else if (file.asset().endsWith(".json")) {
            return List.of(piece(BoundMeshReader.read(file), NO_MATERIAL));
        }
        throw new ProblemException(Problem.error("a mesh must be a .gltf, .glb, .obj or .json file")
                .withFix("export it as glTF 2.0"));
    }

    /** All of a file's triangles, where they are while nothing is animated. */
    public static CollisionMesh readForCollisions(AssetFile file) throws IOException {
        List<Gltf.Piece> pieces = read(file);
        long corners = pieces.stream()
                .mapToLong(piece -> piece.primitive().triangles().length)
                .sum();
        long numbers = pieces.stream()
                .mapToLong(piece -> piece.primitive().positions().length)
                .sum();
        if (Math.max(corners, numbers) / 3 > MOST_COLLIDING_TRIANGLES) {
            throw new ProblemException(
                    Problem.error("a collider can have " + MOST_COLLIDING_TRIANGLES + " triangles at most"));
        }
        float[] positions = new float[(int) numbers];
        int[] triangles = new int[(int) corners];
        int number = 0;
        int corner = 0;
        Vector3f point = new Vector3f();
        for (Gltf.Piece piece : pieces) {
            int[] own = piece.primitive().triangles();
            boolean mirrored = piece.rest().determinant3x3() < 0;
            for (int i = 0; i < own.length; i++) {
                triangles[corner++] = number / 3 + own[mirrored ? own.length - 1 - i : i];
            }
            float[] points = piece.primitive().positions();
            for (int i = 0; i < points.length; i += 3) {
                piece.rest().transformPosition(points[i], points[i + 1], points[i + 2], point);
                positions[number++] = point.x;
                positions[number++] = point.y;
                positions[number++] = point.z;
            }
        }
        return new CollisionMesh(positions, triangles);
    }

    static Gltf.Piece piece(Gltf.Primitive primitive, Gltf.Material material) {
        return new Gltf.Piece(-1, new Matrix4f(), primitive, material, null);
    }
}
