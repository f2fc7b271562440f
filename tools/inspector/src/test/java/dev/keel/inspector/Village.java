package dev.keel.inspector;

import dev.keel.data.Json;
import dev.keel.data.ValueWriter;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Type;
import dev.keel.scene.Project;
import dev.keel.scene.SceneEditor;
import dev.keel.scene.ScenePaths;
import dev.keel.scene.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A small project with prefabs, namesakes and references of each kind. */
final class Village {
    static final String SCENE = "scenes/main.scene.json";
    static final String PREFAB = "prefabs/house.prefab.json";

    private Village() {}

    static SceneEditor open(Path folder) throws IOException {
        write(folder, "keel.json", """
                {"keel": 1, "name": "Village", "scene": "scenes/main.scene.json"}""");
        write(folder, "notes/a.txt", "a");
        write(folder, PREFAB, """
                {"components": {"Hero": {"age": 50}, "Links": {"target": "Door"}},
                 "children": [{"name": "Door", "components": {"Lamp": {}}}]}""");
        write(folder, SCENE, """
                {
                  "keel": 1,
                  "player": "Ada",
                  "objects": [
                    // The hero.
                    { "name": "Ada",
                      "components": {
                        "Transform": { "position": [1.0, 2, 3], "rotation": { "$degrees": [0, 90, 0] } },
                        "Hero": { "tint": { "$hsv": [0, 1, 1] } },
                        "Bag": { "names": ["a"], "prices": { "tea": 1, "rum": 2 } },
                        "Lamp": { "switched": ["Cart/Wheel/Lamp.toggle"] },
                        "Links": { "target": "Cart/Wheel", "friends": ["Cart", "Inn"], "roles": { "ride": "Cart" }, "lamp": "Cart/Wheel" }
                      } },
                    { "name": "Cart",
                      "children": [
                        { "name": "Wheel", "components": { "Lamp": {}, "Links": { "target": "Cart" } } },
                        { "name": "Wheel" },
                        { "components": { "Hero": {} } }
                      ] },
                    { "name": "Inn", "prefab": "prefabs/house.prefab.json", "components": { "Hero": { "mass": 5 } } },
                    { "name": "Mill", "prefab": "prefabs/house.prefab.json" }
                  ]
                }
                """);
        return SceneEditor.open(Project.open(folder));
    }

    static void write(Path folder, String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
    }

    /** Every object with every value, in words that do not depend on which entities stand for them. */
    static String describe(World world) {
        ValueWriter writer = new ValueWriter(ScenePaths.references(
                        entity -> world.isAlive(entity) ? Optional.of(label(world, entity)) : Optional.empty()))
                .withoutState();
        return Stream.concat(
                        Stream.of(Json.compact(writer.write(Stage.of(world)))),
                        world.query().includeDisabled().entities().stream()
                                .map(entity -> label(world, entity)
                                        + world.parts(entity).stream()
                                                .map(part -> Type.ofValue(part) + Json.compact(writer.write(part)))
                                                .toList())
                                .sorted())
                .collect(Collectors.joining("\n"));
    }

    private static String label(World world, Entity entity) {
        Entity parent = world.parent(entity);
        return (parent == null
                        ? ""
                        : label(world, parent) + "/" + world.children(parent).indexOf(entity) + ":")
                + world.name(entity);
    }
}
