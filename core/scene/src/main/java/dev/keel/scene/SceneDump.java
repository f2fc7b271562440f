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

    Node of(Scene scene) {
        Stage stage = Stage.of(world);
        List<Node> alive = scene.objects().stream().map(this::object).toList();
        return Node.Mapping.of(
                text("name", Project.of(world).map(Project::name).orElse(null)),
                text("scene", scene.file().path()),
                text("up", stage.up.name().toLowerCase(Locale.ROOT)),
                new Node.Entry("gravity", writer.write(stage.gravity)),
                new Node.Entry("player", writer.write(stage.player, ValueType.of(Entity.class))),
                new Node.Entry("objects", new Node.Sequence(alive, null)));
    }

    private Node object(Entity entity) {
        Asset prefab = world.read(entity, Provenance.class).prefab;
        return Node.Mapping.of(
                text("name", world.name(entity)),
                new Node.Entry("parent", writer.write(world.parent(entity), ValueType.of(Entity.class))),
                new Node.Entry("prefab", writer.write(prefab, ValueType.of(Asset.class))),
                new Node.Entry("position", writer.write(Transforms.inWorld(world, entity, new Transform()).position)),
                new Node.Entry("components", components(entity)));
    }

    /** The parts in file order, then any that were added since. */
    private Node components(Entity entity) {
        Map<Type<?>, Object> live = new LinkedHashMap<>();
        world.parts(entity).forEach(part -> Type.findOfValue(part).ifPresent(type -> live.put(type, part)));
        live.keySet().removeIf(type -> !ScenePaths.isPart(type));
        List<PartPlan> planned = Sources.partsOf(world, entity);
        List<Node.Entry> entries = new ArrayList<>();
        Type<?> transform = Type.of(Transform.class);
        if (planned.stream().noneMatch(part -> transform.equals(part.type())) && live.containsKey(transform)) {
            entries.add(entry(transform, requireNonNull(live.remove(transform))));
        }
        for (PartPlan part : planned) {
            Type<?> type = part.type();
            if (type == null) {
                Node merged = part.layers().stream()
                        .map(layer -> layer.entry().value())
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
        boolean ownsName = world.types().isFoundBy(type.name(), type, ScenePaths::isPart);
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
