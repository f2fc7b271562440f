package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.data.Node;
import dev.keel.data.ValueWriter;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes the objects of a scene in full, for people and tests to read. */
final class SceneDump {
    private final World world;
    private final ValueWriter writer;

    SceneDump(World world) {
        this.world = world;
        this.writer = new ValueWriter(SceneReferences.of(world));
    }

    Node of(String projectName, Asset file, List<SceneObject> objects) {
        Stage stage = Stage.of(world);
        List<Node> alive = objects.stream()
                .filter(object -> world.isAlive(object.entity()))
                .map(this::object)
                .toList();
        return Node.Mapping.of(
                text("name", projectName),
                text("scene", file.path()),
                text("up", stage.up.name().toLowerCase(Locale.ROOT)),
                new Node.Entry("gravity", writer.write(stage.gravity)),
                new Node.Entry("player", writer.write(stage.player, ValueType.of(Entity.class))),
                new Node.Entry("objects", new Node.Sequence(alive, null)));
    }

    private Node object(SceneObject object) {
        Entity entity = object.entity();
        return Node.Mapping.of(
                text("name", world.name(entity)),
                new Node.Entry("parent", writer.write(world.parent(entity), ValueType.of(Entity.class))),
                new Node.Entry("prefab", writer.write(object.prefab(), ValueType.of(Asset.class))),
                new Node.Entry("position", writer.write(Transforms.inWorld(world, entity, new Transform()).position)),
                new Node.Entry("components", components(object)));
    }

    /** The parts in file order, then any that were added since. */
    private Node components(SceneObject object) {
        Map<Type<?>, Object> live = new LinkedHashMap<>();
        world.parts(object.entity()).forEach(part -> Type.findOfValue(part).ifPresent(type -> live.put(type, part)));
        List<Node.Entry> entries = new ArrayList<>();
        for (SceneObject.Part part : object.parts()) {
            Type<?> type = part.type();
            if (type == null) {
                Node merged = part.layers().stream()
                        .map(Node.Entry::value)
                        .reduce(SceneDump::overlay)
                        .orElseThrow();
                entries.add(new Node.Entry(part.name(), merged));
            } else if (live.containsKey(type)) {
                entries.add(entry(type, requireNonNull(live.remove(type))));
            }
        }
        live.forEach((type, part) -> entries.add(entry(type, part)));
        return Node.Mapping.of(entries, null);
    }

    /** A type whose simple name another has taken goes by its qualified one. */
    private Node.Entry entry(Type<?> type, Object part) {
        boolean ownsName = ScenePaths.typesOf(world).isFoundBy(type.name(), type, ScenePaths::isPart);
        return new Node.Entry(ownsName ? type.name() : type.qualifiedName(), writer.write(part));
    }

    /** Field by field, for a part whose type is not there to guide the merge. */
    private static Node overlay(Node base, Node over) {
        if (!(base instanceof Node.Mapping below) || !(over instanceof Node.Mapping above)) {
            return over;
        }
        Map<String, Node.Entry> merged = new LinkedHashMap<>(below.byKey());
        above.byKey()
                .forEach((key, entry) ->
                        merged.merge(key, entry, (a, b) -> new Node.Entry(key, overlay(a.value(), b.value()))));
        return new Node.Mapping(merged, above.location());
    }

    private static Node.Entry text(String key, @Nullable String value) {
        return new Node.Entry(key, value == null ? new Node.Null(null) : new Node.Text(value, null));
    }
}
