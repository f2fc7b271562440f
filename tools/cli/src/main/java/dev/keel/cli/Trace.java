package dev.keel.cli;

import dev.keel.data.Json;
import dev.keel.data.Node;
import dev.keel.data.References;
import dev.keel.data.ValueWriter;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.PathException;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.PropertyPath;
import dev.keel.reflect.ValueType;
import dev.keel.scene.Asset;
import dev.keel.scene.Binding;
import dev.keel.scene.Offstage;
import dev.keel.scene.Provenance;
import dev.keel.scene.ScenePaths;
import dev.keel.scene.Scenes;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Prints the poses and values that {@code --trace} asks for, one JSON line a frame. */
final class Trace {
    private static final ValueWriter WRITER = new ValueWriter(References.NONE);

    private World world;
    private final PrintWriter out;
    private final Set<Entity> objects = new LinkedHashSet<>();
    private final Set<String> names = new HashSet<>();
    private final Set<Asset> prefabs = new HashSet<>();
    private final Map<String, Optional<Binding>> values = new LinkedHashMap<>();
    private boolean everything;
    private boolean isOn;

    /** The other end of standard output has closed. */
    static final class ReaderGone extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    Trace(World world, PrintWriter out) {
        this.world = world;
        this.out = out;
    }

    /** Throws {@link PathException} if the text names nothing. */
    void add(String what) {
        isOn = true;
        if (what.equals("*")) {
            everything = true;
            return;
        }
        List<Entity> namesakes = allObjects().stream()
                .filter(entity -> what.equals(world.name(entity)))
                .toList();
        if (!namesakes.isEmpty()) {
            objects.addAll(namesakes);
            names.add(what);
            return;
        }
        try {
            objects.add(world.resolve(PropertyPath.parseObjects(what)));
        } catch (PathException noSuchObject) {
            try {
                Binding value = ScenePaths.bind(world, what);
                value.read();
                values.put(what, Optional.of(value));
            } catch (PathException noSuchValue) {
                if (!addPrefab(what)) {
                    throw what.contains(".") ? noSuchValue : noSuchObject;
                }
            }
        }
    }

    /** For objects that are yet to be spawned. Returns false if there is no such prefab. */
    private boolean addPrefab(String name) {
        try {
            prefabs.add(Scenes.of(world).prefab(name).file());
        } catch (ProblemException noSuchPrefab) {
            return false;
        }
        names.add(name);
        return true;
    }

    private boolean isAskedFor(Entity entity) {
        return names.contains(world.name(entity))
                || (world.has(entity, Provenance.class)
                        && prefabs.contains(world.read(entity, Provenance.class).prefab));
    }

    /** The living that were asked for, in the order in which they were first seen. */
    private Collection<Entity> chosen() {
        objects.removeIf(entity -> !world.isAlive(entity));
        if (!names.isEmpty()) {
            allObjects().stream().filter(this::isAskedFor).forEach(objects::add);
        }
        return objects;
    }

    /** Goes on in the world that the game has moved to, where objects have the same indexes. */
    void follow(World next) {
        Map<Integer, Entity> byIndex = new HashMap<>();
        next.query().includeDisabled().entities().forEach(entity -> byIndex.put(entity.index(), entity));
        List<Entity> same = objects.stream()
                .filter(world::isAlive)
                .map(entity -> byIndex.get(entity.index()))
                .filter(Objects::nonNull)
                .toList();
        objects.clear();
        objects.addAll(same);
        world = next;
        values.replaceAll((path, old) -> Optional.empty());
    }

    void print() {
        if (!isOn) {
            return;
        }
        List<Node> poses =
                (everything ? allObjects() : chosen()).stream().map(this::pose).toList();
        List<Node.Entry> read = new ArrayList<>();
        values.keySet().forEach(path -> read.add(new Node.Entry(path, valueOrNull(path))));
        out.println(Json.compact(Node.Mapping.of(
                new Node.Entry("frame", WRITER.write(world.frame())),
                new Node.Entry("objects", new Node.Sequence(poses, null)),
                new Node.Entry("values", Node.Mapping.of(read, null)))));
        if (out.checkError()) {
            throw new ReaderGone();
        }
    }

    /** By index, which for a loaded scene is file order; a query's order would change as components come and go. */
    private List<Entity> allObjects() {
        List<Entity> all = new ArrayList<>();
        world.query().with(Transform.class).without(Offstage.class).forEach((Entity entity) -> all.add(entity));
        all.sort(Comparator.comparingInt(Entity::index));
        return all;
    }

    private Node pose(Entity entity) {
        Transform pose = Transforms.inWorld(world, entity, new Transform());
        return Node.Mapping.of(
                new Node.Entry("name", WRITER.write(world.name(entity), ValueType.of(String.class))),
                new Node.Entry("position", WRITER.write(pose.position)),
                new Node.Entry("rotation", WRITER.write(pose.rotation)),
                new Node.Entry("scale", WRITER.write(pose.scale)));
    }

    private Node valueOrNull(String path) {
        try {
            return values.getOrDefault(path, Optional.empty())
                    .map(Binding::read)
                    .orElseGet(() -> boundAgain(path));
        } catch (PathException gone) {
            return boundAgain(path);
        }
    }

    /** The path may lead to another object by now, as after a change of scene. */
    private Node boundAgain(String path) {
        try {
            Binding value = ScenePaths.bind(world, path);
            values.put(path, Optional.of(value));
            return value.read();
        } catch (PathException stillGone) {
            return new Node.Null(null);
        }
    }
}
