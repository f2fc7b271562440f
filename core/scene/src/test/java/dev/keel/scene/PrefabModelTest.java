package dev.keel.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.reflect.Values;
import dev.keel.scene.Game.Health;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Writes random prefabs, variants and overrides, and holds the loader to a model that simply copies whole trees. */
class PrefabModelTest {
    private final List<Model> prefabs = new ArrayList<>();
    private Random random;
    private Map<String, Model> fileIds;
    private Model fileRoot;
    private int names;

    private static final class Model {
        String name;
        boolean removed;
        boolean enabled = true;
        float[] position = new float[3];
        Health health;
        Model medic;
        List<Model> children = new ArrayList<>();
        Map<String, Model> prefabIds = new LinkedHashMap<>();

        /** Becomes a deep copy, whose references lead into the copy. */
        void instantiate(Model prefab) {
            Map<Model, Model> copies = new HashMap<>();
            copyFrom(prefab, copies);
            copies.forEach((original, copy) -> {
                copy.medic = copies.get(original.medic);
                original.prefabIds.forEach((id, target) -> copy.prefabIds.put(id, copies.get(target)));
            });
        }

        private void copyFrom(Model original, Map<Model, Model> copies) {
            copies.put(original, this);
            name = original.name;
            removed = original.removed;
            enabled = original.enabled;
            position = original.position.clone();
            health = original.health == null ? null : Values.copy(original.health);
            for (Model child : original.children) {
                children.add(new Model());
                children.get(children.size() - 1).copyFrom(child, copies);
            }
        }

        /** Those that are not removed, by their paths from here. */
        Map<String, Model> descendants() {
            Map<String, Model> all = new LinkedHashMap<>();
            children.stream().filter(child -> !child.removed).forEach(child -> {
                all.put(child.name, child);
                child.descendants().forEach((path, below) -> all.put(child.name + "/" + path, below));
            });
            return all;
        }
    }

    static IntStream seeds() {
        return IntStream.range(0, 60);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aLoadAndASpawnGiveWhatCopyingWouldGive(int seed, @TempDir Path folder) {
        random = new Random(seed * 7919L);
        Game game = new Game(folder);
        for (int i = 0; i < 5; i++) {
            Model root = new Model();
            fileRoot = root;
            fileIds = new LinkedHashMap<>();
            game.write(i + ".json", newObject(root, 2));
            root.prefabIds.putAll(fileIds);
            prefabs.add(root);
        }
        Model scene = new Model();
        fileIds = new LinkedHashMap<>();
        StringJoiner objects = new StringJoiner(",\n");
        for (int i = 0; i < 3; i++) {
            scene.children.add(new Model());
            objects.add(newObject(scene.children.get(i), 2));
        }
        List<Entity> loaded = game.loadObjects(objects.toString()).objects();
        assertThat(loaded)
                .map(game.world::pathOf)
                .containsExactlyElementsOf(scene.descendants().keySet());
        assertSame(game, scene);

        Entity holder = game.world.spawn();
        game.world.setName(holder, "Holder");
        Scenes.of(game.world).prefab("4.json").spawnUnder(holder);
        Model spawned = new Model();
        spawned.name = "Holder";
        spawned.children.add(prefabs.get(4));
        scene.children = List.of(spawned);
        game.world.set(holder, new Transform());
        assertSame(game, scene);
        assertThat(game.warnings).isEmpty();
    }

    private static void assertSame(Game game, Model top) {
        Map<Model, Entity> entities = new HashMap<>();
        top.descendants().forEach((path, model) -> entities.put(model, game.find(path)));
        entities.forEach((model, entity) -> {
            assertThat(game.world.children(entity))
                    .containsExactlyElementsOf(model.children.stream()
                            .filter(child -> !child.removed)
                            .map(entities::get)
                            .toList());
            Entity parent = game.world.parent(entity);
            assertThat(game.world.isEnabled(entity))
                    .isEqualTo(model.enabled && (parent == null || game.world.isEnabled(parent)));
            var position = game.world.read(entity, Transform.class).position;
            assertThat(new float[] {position.x, position.y, position.z}).isEqualTo(model.position);
            assertThat(game.world.has(entity, Health.class)).isEqualTo(model.health != null);
            if (model.health != null) {
                Health health = game.world.read(entity, Health.class);
                assertThat(health.points).isEqualTo(model.health.points);
                assertThat(health.tags).isEqualTo(model.health.tags);
                assertThat(health.medic).isEqualTo(entities.get(model.medic));
            }
        });
    }

    private String newObject(Model model, int levels) {
        StringJoiner json = new StringJoiner(", ", "{", "}");
        if (!prefabs.isEmpty() && random.nextInt(3) > 0) {
            int prefab = random.nextInt(prefabs.size());
            model.instantiate(prefabs.get(prefab));
            json.add("'prefab': '" + prefab + ".json'");
        }
        model.name = "N" + names++;
        json.add("'name': '" + model.name + "'");
        change(model, json);

        StringJoiner children = new StringJoiner(", ", "'children': [", "]");
        List<Map.Entry<String, Model>> inherited =
                List.copyOf(model.descendants().entrySet());
        for (int i = inherited.isEmpty() ? 0 : random.nextInt(4); i > 0; i--) {
            Map.Entry<String, Model> target = inherited.get(random.nextInt(inherited.size()));
            children.add(override(model, target.getKey(), target.getValue(), i == 1));
        }
        for (int i = random.nextInt(levels + 1); i > 0; i--) {
            Model child = new Model();
            model.children.add(child);
            children.add(newObject(child, levels - 1));
        }
        return json.add(children.toString()).toString();
    }

    /** By name at most once in a list, since a second would mean a second namesake. */
    private String override(Model instance, String path, Model target, boolean mayUseName) {
        StringJoiner json = new StringJoiner(", ", "{", "}");
        String address = instance.prefabIds.entrySet().stream()
                .filter(id -> id.getValue().equals(target))
                .map(id -> "@" + id.getKey())
                .findFirst()
                .orElse(path);
        json.add(mayUseName && !path.contains("/") ? "'name': '" + path + "'" : "'override': '" + address + "'");
        if (random.nextInt(4) == 0) {
            target.removed = true;
            return json.add("'removed': true").toString();
        }
        change(target, json);
        return json.toString();
    }

    private void change(Model model, StringJoiner json) {
        // Few ids, so that files and their variants use the same ones.
        String id = "i" + random.nextInt(8);
        if (fileIds.putIfAbsent(id, model) == null) {
            json.add("'id': '" + id + "'");
        }
        if (random.nextInt(6) == 0) {
            model.enabled = random.nextBoolean();
            json.add("'enabled': " + model.enabled);
        }
        int axis = random.nextInt(3);
        model.position[axis] = random.nextInt(100);
        String transform = "'Transform': {'position': {'" + "xyz".charAt(axis) + "': " + model.position[axis] + "}}";
        json.add("'components': {" + transform + health(model) + "}");
    }

    private String health(Model model) {
        int choice = random.nextInt(6);
        if (choice == 0) {
            return "";
        } else if (choice == 1) {
            model.health = null;
            model.medic = null;
            return ", 'Health': null";
        }
        model.health = model.health == null ? new Health() : model.health;
        String field;
        if (choice == 2) {
            model.health.points = random.nextInt(100);
            field = "'points': " + model.health.points;
        } else if (choice == 3) {
            model.health.tags = new ArrayList<>(List.of("t" + random.nextInt(100)));
            field = "'tags': ['" + model.health.tags.get(0) + "']";
        } else {
            field = "'medic': '" + reference(model) + "'";
        }
        return ", '" + (random.nextBoolean() ? "Health" : "dev.keel.scene.Game.Health") + "': {" + field + "}";
    }

    private String reference(Model from) {
        StringJoiner address = new StringJoiner("/");
        Map<String, Model> scope = fileIds;
        do {
            String id = List.copyOf(scope.keySet()).get(random.nextInt(scope.size()));
            address.add("@" + id);
            from.medic = scope.get(id);
            scope = from.medic.prefabIds;
            // The ids of a file's root are not all known until the file ends.
        } while (!from.medic.equals(fileRoot) && !scope.isEmpty() && random.nextBoolean());
        return address.toString();
    }
}
