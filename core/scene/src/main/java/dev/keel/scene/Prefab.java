package dev.keel.scene;

import dev.keel.data.Json;
import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.ProblemException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A prefab that has been read and checked, so that spawning it opens no file. {@link Scenes#prefab} gives one.
 *
 * <pre>{@code
 * try (World world = new World()) {
 *     Project.open(java.nio.file.Path.of("examples/playground")).load(world);
 *     Prefab tree = Scenes.of(world).prefab("prefabs/tree.prefab.json");
 *     Entity oak = tree.spawn(Transform.at(3, 0, 8));
 *     assert world.read(oak, Transform.class).position.z == 8;
 * }
 * }</pre>
 */
public final class Prefab {
    private static final String OVERRIDES = "the overrides";

    private final World world;
    private final List<Node> overrides;
    private final Blueprint blueprint;

    Prefab(World world, Project project, Asset file, List<Node> overrides) {
        this.world = world;
        this.overrides = overrides;
        blueprint = Baker.prefab(project, file, overrides, new Problems());
    }

    public Asset file() {
        return blueprint.file;
    }

    /**
     * A variant of this prefab. Making one reads the files again, so keep it.
     *
     * @param overrides a JSON object with anything that a variant's file can have, laid over field by field
     * @throws ProblemException if they have an error
     */
    public Prefab with(String overrides) {
        List<Node> all = Stream.concat(this.overrides.stream(), Stream.of(Json.parse(overrides, OVERRIDES)))
                .toList();
        return new Prefab(world, blueprint.project, file(), all);
    }

    /**
     * Makes a new instance, with its own random values and its references remapped, and returns its root. It belongs
     * to the first of the loaded scenes. The prefab's warnings go to {@link World#report}, each once.
     *
     * @param parts for the root, added or in place of the prefab's of the same classes
     */
    public Entity spawn(Object... parts) {
        return spawnUnder(null, parts);
    }

    /** As {@link #spawn}, as the last child of a parent, to whose scene it belongs. */
    public Entity spawnUnder(@Nullable Entity parent, Object... parts) {
        int scene = Scenes.of(world).sceneForChildOf(parent);
        Entity root = new Creation(world, blueprint, scene).prefab(parent, parts);
        blueprint.reportWarnings(world);
        return root;
    }

    Set<Asset> assets() {
        return blueprint.assets;
    }

    @Override
    public String toString() {
        return file().path();
    }
}
