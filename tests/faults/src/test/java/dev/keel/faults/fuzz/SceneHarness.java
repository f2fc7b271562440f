package dev.keel.faults.fuzz;

import dev.keel.data.Json;
import dev.keel.data.Node;
import dev.keel.data.References;
import dev.keel.data.ValueWriter;
import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.ValueType;
import dev.keel.scene.Project;
import dev.keel.testing.GltfFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keel's own projects. It makes a seed of each part that Keel has, with every property written out. */
final class SceneHarness extends ProjectHarness {
    private static final int DEEPEST = 7;
    private static final int MOST_CASES = 5;
    private static final String PROJECT = """
            {"keel": 1, "scene": "main.scene.json"}
            ==> main.scene.json <==
            {"player": "A", "objects": [{"name": "A", "components": {"%s": %s}},
            {"name": "B", "components": {"RigidBody": {"shapes": [{"geometry": {"$type": "Box"}}]}}}]}
            """;

    private final TypeRegistry types = TypeRegistry.load(getClass().getClassLoader());
    private final byte[] model = GltfFile.arm().binary();

    SceneHarness(Path path) {
        super(path);
    }

    @Override
    Project open(String input) throws IOException {
        folder.fill("keel.json", input);
        folder.write("arm.glb", model);
        return folder.open("");
    }

    @Override
    public List<String> seeds() {
        return types.types().stream()
                .filter(type -> type.isComponent() || Behaviour.class.isAssignableFrom(type.javaClass()))
                .filter(type -> !type.isAbstract() && !type.name().equals("Provenance"))
                .flatMap(type -> IntStream.range(0, MOST_CASES)
                        .mapToObj(turn ->
                                PROJECT.formatted(type.name(), Json.pretty(struct(type, type.create(), turn, 0)))))
                .distinct()
                .map(Latin1::ofText)
                .toList();
    }

    /** The turn picks the case of each slot. */
    private Node.Mapping struct(Type<?> type, Object value, int turn, int depth) {
        List<Node.Entry> entries = new ArrayList<>();
        for (Property property : type.properties()) {
            if (!property.metadata().isState() && !property.isComputed()) {
                entries.add(new Node.Entry(
                        property.name(), full(property.valueType(), property.get(value), turn, depth + 1)));
            }
        }
        return Node.Mapping.of(entries, null);
    }

    private Node full(ValueType type, @Nullable Object value, int turn, int depth) {
        Node plain = new ValueWriter(References.NONE).withoutState().write(value, type);
        if (depth > DEEPEST) {
            return plain;
        }
        return switch (type.kind()) {
            case STRUCT -> {
                Object struct = value != null ? value : type.type().create();
                yield type.type().isTuple()
                        ? new ValueWriter(References.NONE).write(struct, type)
                        : struct(type.type(), struct, turn, depth);
            }
            case SLOT -> {
                List<Type<?>> cases = types.subtypesOf(type.javaClass()).stream()
                        .filter(one -> !one.isAbstract())
                        .toList();
                Type<?> chosen = cases.get(turn % cases.size());
                yield struct(chosen, chosen.create(), turn, depth).with("$type", new Node.Text(chosen.name(), null));
            }
            case LIST ->
                new Node.Sequence(
                        Stream.of(full(type.element(), null, turn, depth + 1))
                                .filter(node -> !(node instanceof Node.Null))
                                .toList(),
                        null);
            case REFERENCE -> type.javaClass() == Entity.class ? new Node.Text("B", null) : plain;
            default -> plain;
        };
    }
}
