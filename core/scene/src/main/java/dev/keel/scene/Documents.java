package dev.keel.scene;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The files of one project, as trees in Keel's format. Nodes keep the locations of the files that they came from. A
 * method reports what is wrong to {@code problems}, or throws {@link ProblemException} if nothing can be read.
 */
public interface Documents {
    /** The project's name. */
    String name();

    /** What the project says to engine modules, under the keys {@code input} and {@code window}. */
    default Node.Mapping settings() {
        return Node.Mapping.of();
    }

    /** The file of the scene to play unless another is asked for. */
    Asset firstScene();

    /** False if this format needs no first scene, and this project has none. */
    default boolean hasFirstScene() {
        return true;
    }

    /**
     * The scene that goes by a name of the format's own, if it has such names.
     *
     * @throws dev.keel.reflect.ProblemException if it has, and this is not one
     */
    default Optional<Asset> sceneNamed(String name) {
        return Optional.empty();
    }

    /** The same for a prefab. */
    default Optional<Asset> prefabNamed(String name) {
        return Optional.empty();
    }

    /** Whether this is a document that is not on the disk, but is made from the file that the project was opened by. */
    default boolean generates(Asset file) {
        return false;
    }

    /** Those of them that hold one value, with its type. */
    default Map<Asset, Type<?>> generatedData() {
        return Map.of();
    }

    /** What a check or a conversion should tell, though a run need not: what the project uses and Keel does not act on. */
    default List<Problem> remarks() {
        return List.of();
    }

    /** Why its documents can be looked at and not edited, if that is so. */
    default Optional<Problem> whyReadOnly() {
        return Optional.empty();
    }

    /** The whole of a scene. */
    Node scene(Asset file, Problems problems);

    /** As {@link #scene(Asset, Problems)}, but it may hand over objects as it reads them, and leave those out of the result. */
    default Node scene(Asset file, Problems problems, Consumer<Node> objects) {
        return scene(file, problems);
    }

    /** The whole of a prefab. */
    Node prefab(Asset file, Problems problems);

    /** A file that holds one value of a type, such as a material. */
    Node data(Asset file, Type<?> type, Problems problems);

    /** The whole of a new scene's file. It is empty if the format has no such files. */
    default Optional<Node> emptyScene() {
        return Optional.empty();
    }

    /** Every scene of the project. */
    List<Asset> scenes();

    /** Every prefab of the project. */
    List<Asset> prefabs();

    /**
     * The reverse of {@link #scene(Asset, Problems)}: the trees that files must have for the scene to read as an edited
     * one. Nodes that were not edited keep their locations.
     *
     * @throws dev.keel.reflect.ProblemException if the format cannot hold the edit
     */
    Map<Asset, Node> storeScene(Asset file, Node.Mapping edited);

    /** The same for {@link #prefab}. */
    Map<Asset, Node> storePrefab(Asset file, Node.Mapping edited);
}
