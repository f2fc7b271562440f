package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.data.AtomicFiles;
import dev.keel.data.JsonFile;
import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.data.References;
import dev.keel.data.TextFiles;
import dev.keel.data.ValueReader;
import dev.keel.data.ValueWriter;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes entities of a world, with their descendants, as a new scene or prefab. The file has what differs from the
 * types' defaults, and no {@link dev.keel.reflect.State} and no link to a prefab. What it cannot hold is reported to
 * the world as a warning. To change a file that exists, use {@link SceneEditor}.
 */
public final class SceneWriter {
    private static final int MOST_LEVELS = 100;

    private final World world;
    private final Path file;
    private final Differences differences;
    private final ValueWriter values = new ValueWriter(new Names()).withoutState();
    private final Problems problems = new Problems();
    private final NewIds newIds = new NewIds(List.of());
    private final Map<Entity, Declaration> objects = new LinkedHashMap<>();
    private final Map<Entity, String> ids = new HashMap<>();

    private SceneWriter(World world, Path file) {
        this.world = world;
        this.file = file;
        differences = new Differences(world.types());
    }

    /**
     * Writes a scene, with the world's stage and singletons. Objects keep their poses in the world.
     *
     * @throws ProblemException if the file cannot be written or would not load; an old one is then as it was
     */
    public static void writeScene(World world, List<Entity> objects, Path file) {
        new SceneWriter(world, file).scene(new LinkedHashSet<>(objects));
    }

    /** Writes a prefab. It throws as {@link #writeScene} does. */
    public static void writePrefab(World world, Entity root, Path file) {
        SceneWriter writer = new SceneWriter(world, file);
        Declaration prefab = writer.declare(root, 0);
        writer.objects.keySet().forEach(entity -> writer.fill(entity, null));
        writer.write(prefab);
    }

    private void scene(Set<Entity> chosen) {
        Declaration scene = new Declaration(
                Node.Mapping.of(new Node.Entry(ScenePlanner.OBJECTS, new Node.Sequence(List.of(), null))),
                ScenePlanner.OBJECTS);
        chosen.stream().filter(entity -> !hasAncestorIn(chosen, entity)).forEach(root -> scene.add(declare(root, 0)));
        objects.forEach((entity, object) -> fill(
                entity, scene.equals(object.parent()) ? Transforms.inWorld(world, entity, new Transform()) : null));

        Stage stage = world.findSingleton(Stage.class).orElseGet(Stage::new);
        if (stage.up != Up.Y) {
            scene.put("up", stage.up.name().toLowerCase(Locale.ROOT));
        }
        if (!stage.gravity.equals(Stage.gravityFor(stage.up), 0)) {
            scene.put("gravity", values.write(stage.gravity));
        }
        if (objects.containsKey(stage.player)) {
            scene.put("player", values.write(stage.player, ValueType.of(Entity.class)));
        }
        if (!stage.clocks.isEmpty()) {
            scene.put(
                    "clocks",
                    values.write(
                            stage.clocks,
                            Type.of(Stage.class).property("clocks").valueType()));
        }
        write(scene.put("singletons", orNothing(singletons())));
    }

    private boolean hasAncestorIn(Set<Entity> chosen, Entity entity) {
        Entity above = world.parent(entity);
        while (above != null && !chosen.contains(above)) {
            above = world.parent(above);
        }
        return above != null;
    }

    /** The modules' services are singletons too, and have nothing but state. So one with no values needs a scene to vouch for it. */
    private List<Node.Entry> singletons() {
        Set<String> ofScenes = new LinkedHashSet<>();
        world.findSingleton(Scenes.class)
                .ifPresent(scenes -> scenes.loaded().forEach(scene -> ofScenes.addAll(scene.singletons)));
        List<Node.Entry> entries = new ArrayList<>();
        for (Object singleton : world.singletons()) {
            Type.findOfValue(singleton).filter(ScenePlanner::isSingleton).ifPresent(type -> {
                Node.Entry entry = entry(singleton, "");
                if (!isEmpty(entry) || ofScenes.contains(type.qualifiedName())) {
                    entries.add(entry);
                }
            });
        }
        return entries;
    }

    private Declaration declare(Entity entity, int depth) {
        // Each level is an object and a list, and the values need room below the last.
        if (depth > MOST_LEVELS) {
            throw new ProblemException(
                    Problem.error("a file cannot hold objects that nest more than " + MOST_LEVELS + " deep")
                            .at(Location.of(file.toString())));
        }
        Declaration object = new Declaration(Node.Mapping.of(), Declaration.CHILDREN);
        Optional.ofNullable(world.name(entity)).ifPresent(name -> object.put("name", name));
        objects.put(entity, object);
        world.children(entity).forEach(child -> object.add(declare(child, depth + 1)));
        return object;
    }

    /** {@code pose} stands in for its transform. */
    private void fill(Entity entity, @Nullable Transform pose) {
        List<Node.Entry> parts = new ArrayList<>();
        for (Object part : world.parts(entity)) {
            Type<?> type = Type.findOfValue(part).orElse(null);
            if (type == null) {
                warn(part.getClass().getName() + " is left out, since it is not reflected");
            } else if (ScenePaths.isPart(type)) {
                Node.Entry entry =
                        entry(part instanceof Transform && pose != null ? pose : part, world.pathOf(entity) + "/");
                if (!(part instanceof Transform && isEmpty(entry))) {
                    parts.add(entry);
                }
            }
        }
        Declaration object = requireNonNull(objects.get(entity)).put(Declaration.COMPONENTS, orNothing(parts));
        Entity owner = world.owner(entity);
        if (!Objects.equals(owner, world.parent(entity))) {
            object.put("owner", values.write(owner, ValueType.of(Entity.class)));
        }
    }

    private Node.Entry entry(Object part, String owner) {
        Type<?> type = Type.ofValue(part);
        Node all = values.write(part, type.valueType());
        requireLoadable(all, type, owner);
        return new Node.Entry(
                EditedPart.nameOf(type, world.types()),
                differences.from(new Spot(type.valueType(), null), all).orElse(all));
    }

    /** Code can set what a file cannot: NaN, or a number outside its range. */
    private void requireLoadable(Node part, Type<?> type, String owner) {
        SceneReferences trusting =
                new SceneReferences(null, world.types(), null, (address, kind, warnings) -> Mentions.STAND_IN);
        Problems found = new Problems();
        new ValueReader(world.types(), trusting, found).read(part, type, owner + type.name());
        found.list().stream()
                .filter(Problem::isError)
                .forEach(error -> problems.accept(
                        error.at(Location.of(file.toString())).withFix("set a value that a file can hold")));
    }

    private static boolean isEmpty(Node.Entry part) {
        return part.value().means(Node.Mapping.of());
    }

    private static @Nullable Node orNothing(List<Node.Entry> parts) {
        return parts.isEmpty() ? null : Node.Mapping.of(parts, null);
    }

    private void warn(String cause) {
        problems.accept(Problem.warning(cause).at(Location.of(file.toString())));
    }

    private void write(Declaration root) {
        byte[] content = JsonFile.format(KeelFormat.withVersion(root.build()));
        if (content.length > TextFiles.MAX_BYTES) {
            problems.accept(Problem.error("the file would be larger than the " + (TextFiles.MAX_BYTES >> 20)
                            + " MiB that can be loaded")
                    .at(Location.of(file.toString()))
                    .withFix("write the objects into several files, or take a snapshot"));
        }
        problems.throwIfErrors();
        AtomicFiles.write(file, content);
        problems.list().forEach(world::report);
    }

    /** An object gets an id once something refers to it. */
    private final class Names implements References {
        @Override
        public Object resolve(Class<?> kind, String text, Consumer<Problem> problems) {
            throw new UnsupportedOperationException("these references are only written");
        }

        @Override
        public Optional<String> nameOf(Object reference) {
            return SceneReferences.nameOf(reference, this::addressOf);
        }

        private Optional<String> addressOf(Entity entity) {
            Declaration object = objects.get(entity);
            if (object == null) {
                if (world.isAlive(entity)) {
                    warn("a reference to '" + world.pathOf(entity)
                            + "' is left out, since that object is not in the file");
                }
                return Optional.empty();
            }
            String id = ids.computeIfAbsent(entity, unused -> newIds.next(world.name(entity)));
            object.put("id", id);
            return Optional.of("@" + id);
        }
    }
}
