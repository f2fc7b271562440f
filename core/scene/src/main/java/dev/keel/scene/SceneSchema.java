package dev.keel.scene;

import dev.keel.data.Json;
import dev.keel.data.JsonSchema;
import dev.keel.data.Node;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The JSON Schema of scene and prefab files, with every component that a registry has. */
@Internal
public final class SceneSchema {
    private SceneSchema() {}

    /** One schema serves both kinds of file. What it refuses, loading refuses too or warns of. */
    public static Node of(TypeRegistry types) {
        JsonSchema schema = new JsonSchema(types);
        Type<Stage> stage = Type.of(Stage.class);
        Node nothing = Node.Mapping.of(new Node.Entry("type", new Node.Text("null", null)));
        Object[] parts = Stream.of(
                        schema.of(stage.property("up").valueType()),
                        schema.of(stage.property("gravity").valueType()),
                        schema.of(stage.property("clocks").valueType()),
                        byName(types, ScenePlanner::isSingleton, schema::reference),
                        byName(
                                types,
                                ScenePaths::isPart,
                                type -> Node.Mapping.of(new Node.Entry(
                                        "anyOf",
                                        new Node.Sequence(
                                                List.of(schema.reference(type), schema.random(), nothing), null)))))
                .map(Json::compact)
                .toArray();
        String json = """
            { "title": "A Keel scene or prefab",
              "anyOf": [{ "$ref": "#/definitions/keel-scene" }, { "$ref": "#/definitions/keel-object" }],
              "definitions": {
                "keel-scene": { "type": "object", "additionalProperties": false, "properties": {
                  "$schema": { "type": "string" },
                  "keel": { "const": 1, "description": "The version of the format." },
                  "up": %s,
                  "gravity": %s,
                  "player": { "type": ["string", "null"], "description": "The object that input controls: its @id or its path." },
                  "clocks": %s,
                  "singletons": { "type": "object", "additionalProperties": false, "properties": %s },
                  "objects": { "type": "array", "items": { "$ref": "#/definitions/keel-object" } } } },
                "keel-object": { "type": "object", "additionalProperties": false, "properties": {
                  "$schema": { "type": "string" },
                  "keel": { "const": 1, "description": "The version of the format." },
                  "name": { "type": "string" },
                  "id": { "type": "string", "pattern": "^[^@/\\\\s]+$", "description": "Unique in this file. A reference is \\"@id\\"." },
                  "override": { "type": "string", "description": "The prefab's descendant that this changes: its @id or its path." },
                  "removed": { "type": "boolean", "description": "Whether the prefab's child is left out." },
                  "enabled": { "type": "boolean", "description": "False disables it and its descendants." },
                  "parent": { "type": "string", "description": "Whose transform it follows, if not that of the object it is listed under." },
                  "owner": { "type": ["string", "null"], "description": "With whom it dies, if not with its parent; null for nobody." },
                  "prefab": { "type": "string", "description": "The file that this object starts from." },
                  "components": { "type": "object", "additionalProperties": false, "properties": %s },
                  "children": { "type": "array", "items": { "$ref": "#/definitions/keel-object" } } } } } }
            """.formatted(parts);
        return schema.document((Node.Mapping) Json.parse(json, "the scene schema"));
    }

    /** Each suitable type under each name that finds it. */
    private static Node byName(TypeRegistry types, Predicate<Type<?>> suitable, Function<Type<?>, Node> schemaOf) {
        List<Node.Entry> entries = new ArrayList<>();
        for (Type<?> type : types.types().stream().filter(suitable).toList()) {
            JsonSchema.namesOf(type).stream()
                    .filter(name -> types.isFoundBy(name, type, suitable))
                    .forEach(name -> entries.add(new Node.Entry(name, schemaOf.apply(type))));
        }
        return Node.Mapping.of(entries, null);
    }
}
