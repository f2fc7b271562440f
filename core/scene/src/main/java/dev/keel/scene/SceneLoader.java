package dev.keel.scene;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.data.ValueReader;
import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Names;
import dev.keel.reflect.ObjectName;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One load of one scene into a world: all of it, or with an error none of it. */
final class SceneLoader {
    private static final List<String> STAGE_KEYS = List.of("up", "gravity", "player");
    private static final List<String> KEYS =
            List.of(KeelFormat.VERSION_KEY, "up", "gravity", "player", "singletons", "objects");

    private final Project project;
    private final World world;
    private final Problems problems;
    private final SceneReferences references;
    private final ValueReader reader;
    private final Map<String, Optional<Type<?>>> partTypes = new HashMap<>();
    private final List<Spawned> spawned = new ArrayList<>();

    private final List<SceneObject.Part> singletonSources = new ArrayList<>();

    private record Spawned(Entity entity, ObjectPlan plan, String path, List<Object> parts) {}

    SceneLoader(Project project, World world, Problems problems) {
        this.project = project;
        this.world = world;
        this.problems = problems;
        this.references = new SceneReferences(world, project.files());
        this.reader = new ValueReader(project.types(), references, problems);
    }

    Scene load(Asset file) {
        Node.Mapping document = Node.Mapping.of();
        List<ObjectPlan> plans = List.of();
        try {
            document = problems.mapping(project.documents().scene(file, problems), "")
                    .orElse(document);
            requireScene(document);
            problems.warnOfUnknownKeys(document, KEYS, "");
            plans = document.get("objects")
                    .map(new ObjectPlanner(project, problems)::plan)
                    .orElse(plans);
        } catch (ProblemException e) {
            e.problems().forEach(problems);
            problems.throwIfErrors();
        }

        // Every object exists, still empty, before any value is read: a value may name an object further down.
        plans.forEach(plan -> spawn(plan, null, ""));
        List<Object> singletons;
        List<SceneObject> objects;
        try {
            singletons = readSingletons(document);
            objects = spawned.stream().map(this::readParts).toList();
            references.named().keySet().forEach(asset -> project.dataFiles().check(asset, problems));
            problems.throwIfErrors();
        } catch (RuntimeException e) {
            spawned.stream().map(Spawned::entity).filter(world::isAlive).forEach(world::destroy);
            throw e;
        }

        singletons.forEach(world::setSingleton);
        spawned.forEach(object -> object.parts().forEach(part -> world.set(object.entity(), part)));
        spawned.forEach(object -> world.markLoaded(object.entity()));
        Origins.remember(world, objects, singletonSources);
        return new Scene(world, project.name(), file, objects);
    }

    private static void requireScene(Node.Mapping document) {
        if (document.get("objects").isEmpty()
                && Stream.of("components", "children", "prefab", "scene").anyMatch(document.byKey()::containsKey)) {
            throw new ProblemException(Problem.error("this is not a scene: it has no \"objects\"")
                    .at(document.location())
                    .withFix("name a scene file, not a prefab or keel.json"));
        }
    }

    private void spawn(ObjectPlan plan, @Nullable Entity parent, String parentPath) {
        Entity entity = world.spawn();
        String name = plan.name();
        if (name != null) {
            world.setName(entity, name);
        }
        world.setParent(entity, parent);
        String path = parentPath + (name == null ? "" : new ObjectName(name, 0) + "/");
        spawned.add(new Spawned(entity, plan, path, new ArrayList<>()));
        plan.children().forEach(child -> spawn(child, entity, path));
    }

    private List<Object> readSingletons(Node.Mapping document) {
        List<Node.Entry> stageEntries = document.entries().stream()
                .filter(entry -> STAGE_KEYS.contains(entry.key()))
                .toList();
        Stage stage = readSingleton(
                        Type.of(Stage.class), new Node.Entry("", Node.Mapping.of(stageEntries, document.location())))
                .orElseThrow();
        if (document.get("gravity").isEmpty()) {
            stage.gravity.zero().fma(-Stage.EARTH_GRAVITY, stage.up.up());
        }
        List<Object> singletons = new ArrayList<>(List.of(stage));
        document.get("singletons")
                .flatMap(node -> problems.mapping(node, "singletons"))
                .ifPresent(all -> {
                    for (Node.Entry entry : all.entries()) {

                        find(entry, "singleton", SceneLoader::isSingleton, "")
                                .flatMap(type -> readSingleton(type, entry))
                                .ifPresent(singletons::add);
                    }
                });
        return singletons;
    }

    /** The stage has keys of its own, at the top of the file. */
    static boolean isSingleton(Type<?> type) {
        return !type.isAbstract()
                && type.javaClass() != Stage.class
                && !Behaviour.class.isAssignableFrom(type.javaClass());
    }

    private <T> Optional<T> readSingleton(Type<T> type, Node.Entry entry) {
        SceneObject.Part source = new SceneObject.Part(type.name(), type, List.of(entry));
        singletonSources.add(source);
        return Optional.ofNullable(source.read(reader, entry.key())).map(type.javaClass()::cast);
    }

    private SceneObject readParts(Spawned object) {
        List<SceneObject.Part> parts = new ArrayList<>();
        Set<Class<?>> classes = new HashSet<>();
        object.plan().parts().forEach((name, layers) -> {
            Node.Entry last = layers.get(layers.size() - 1);
            Optional<Type<?>> type = partTypes.computeIfAbsent(
                    name, unused -> find(last, "component", ScenePaths::isPart, object.path() + name));
            SceneObject.Part part = new SceneObject.Part(name, type.orElse(null), layers);
            parts.add(part);
            if (type.isEmpty()) {
                return;
            }
            if (!classes.add(type.get().javaClass())) {
                problems.accept(Problem.error("this object or its prefab has " + type.get() + " under another name too")
                        .at(last.location())
                        .in(object.path() + name)
                        .withFix("spell it the same everywhere"));
            }
            Optional.ofNullable(part.read(reader, object.path() + name)).ifPresent(object.parts()::add);
        });
        if (!classes.contains(Transform.class)) {
            object.parts().add(new Transform());
            parts.add(0, new SceneObject.Part("Transform", Type.of(Transform.class), List.of()));
        }
        return new SceneObject(object.entity(), object.plan().prefab(), parts);
    }

    private Optional<Type<?>> find(Node.Entry entry, String what, Predicate<Type<?>> suitable, String path) {
        try {
            Optional<Type<?>> type = project.types().find(entry.key(), suitable);
            if (type.isEmpty()) {
                List<String> names = project.types().types().stream()
                        .filter(suitable)
                        .map(Type::name)
                        .toList();
                problems.accept(Problem.warning("unknown " + what + " '" + entry.key() + "' does nothing")
                        .at(entry.location())
                        .in(path)
                        .withFix(Names.nearest(entry.key(), names)
                                .map(name -> "did you mean '" + name + "'?")
                                .orElse("")));
            }
            return type;
        } catch (PathException ambiguous) {
            problems.accept(ambiguous.problem().at(entry.location()).in(path));
            return Optional.empty();
        }
    }
}
