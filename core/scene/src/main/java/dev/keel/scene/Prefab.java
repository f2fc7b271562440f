package dev.keel.scene;

import dev.keel.data.Json;
import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.ProblemException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    private Blueprint blueprint;
    private final Map<Class<?>, Integer> counts = new HashMap<>();

    Prefab(World world, Project project, Asset file, List<Node> overrides) {
        this.world = world;
        this.overrides = overrides;
        blueprint = Baker.prefab(project, file, overrides, new Problems());
        ScenesModule.of(world).inUse.add(this);
    }

    /** Reads it from another version of the project, and gives the step that makes it spawn that. */
    Runnable prepare(Project next) {
        Blueprint revised = Baker.prefab(next, file(), overrides, new Problems());
        return () -> {
            blueprint = revised;
            counts.clear();
        };
    }

    /** The file that it was read from. */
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

    /**
     * Makes many instances, with no parent. Where the prefab is one object of components with no random value, reference
     * or signal, this is many times as fast as one by one. Hooks run once all are there.
     *
     * @param maker the object to whose scene they belong, or null for the first of the loaded scenes
     */
    public List<Entity> spawnMany(int count, @Nullable Entity maker) {
        int scene = Scenes.of(world).sceneForChildOf(maker);
        List<List<Entity>> made = new ArrayList<>(1);
        world.deferHooks(() -> made.add(create(count, scene)));
        blueprint.reportWarnings(world);
        return made.get(0);
    }

    private List<Entity> create(int count, int scene) {
        if (count < 0) {
            throw new IllegalArgumentException("Cannot spawn " + count + " of " + this + ". Fix: give 0 or more");
        }
        List<Entity> alike = new Creation(world, blueprint, scene).alike(count);
        if (alike != null) {
            return alike;
        }
        List<Entity> roots = new ArrayList<>();
        try {
            while (roots.size() < count) {
                roots.add(new Creation(world, blueprint, scene).prefab(null, new Object[0]));
            }
        } catch (RuntimeException e) {
            roots.stream().filter(world::isAlive).forEach(world::destroy);
            throw e;
        }
        return roots;
    }

    /** How many objects an instance is. */
    public int size() {
        return blueprint.items.size();
    }

    /** How many of those have this part. */
    public int count(Class<?> part) {
        return counts.computeIfAbsent(part, unused ->
                (int) blueprint.items.stream().filter(item -> item.has(part)).count());
    }

    Set<Asset> assets() {
        return blueprint.assets;
    }

    @Override
    public String toString() {
        return file().path();
    }
}
