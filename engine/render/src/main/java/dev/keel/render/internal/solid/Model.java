package dev.keel.render.internal.solid;

import com.jme3.math.Transform;
import com.jme3.scene.Node;
import dev.keel.gameplay.visual.SubMesh;
import java.util.ArrayList;
import java.util.List;

/** The drawn form of one object. Its pieces are posed in world space, so the scene graph stays flat. */
final class Model {
    final Node node = new Node("object");

    private final MeshFiles files;
    private final Meshes meshes;
    private final Surfaces surfaces;
    private final List<Piece> pieces = new ArrayList<>();

    Model(MeshFiles files, Meshes meshes, Surfaces surfaces) {
        this.files = files;
        this.meshes = meshes;
        this.surfaces = surfaces;
    }

    void show(List<SubMesh> subMeshes, Transform pose) {
        while (pieces.size() > subMeshes.size()) {
            pieces.remove(pieces.size() - 1).geometry.removeFromParent();
        }
        for (int i = 0; i < subMeshes.size(); i++) {
            Piece.Source source = Piece.Source.of(subMeshes.get(i));
            boolean isNew = i == pieces.size();
            if ((isNew || !pieces.get(i).source.equals(source)) && files.canShow(subMeshes.get(i))) {
                if (!isNew) {
                    pieces.remove(i).geometry.removeFromParent();
                }
                add(i, source);
            } else if (isNew) {
                // It and those after it appear once its files have loaded.
                return;
            }
            pieces.get(i).show(subMeshes.get(i), pose);
        }
    }

    private void add(int index, Piece.Source source) {
        Piece piece = new Piece(source, files, meshes, surfaces);
        pieces.add(index, piece);
        node.attachChild(piece.geometry);
    }
}
