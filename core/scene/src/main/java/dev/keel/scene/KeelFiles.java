package dev.keel.scene;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.data.ValueReader;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.joml.Vector3f;

/** A foreign project's scenes, prefabs and data files as Keel would write them, with only what was set. */
final class KeelFiles {
    private final Project project;
    private final Problems problems;
    private final Differences differences;
    private final ObjectPlanner planner;
    private final Map<Asset, Node> written = new LinkedHashMap<>();

    /** Old files, as the disk spells them, and what stands for each. */
    private final Map<Asset, Asset> newNames = new HashMap<>();

    private final Set<Asset> replaced = new HashSet<>();
    private final Set<String> namesGiven = new HashSet<>(Set.of(KeelFormat.PROJECT_FILE));

    /** What a project of one file names, and where each goes. */
    private final Map<Asset, Asset> copies = new LinkedHashMap<>();

    private final Deque<Asset> waitingPrefabs = new ArrayDeque<>();

    /** Throws a {@link ProblemException} if the first scene has an error. Other such files are left with a warning. */
    KeelFiles(Project project, List<Asset> allFiles, Problems problems) {
        this.project = project;
        this.problems = problems;
        differences = new Differences(project.types());
        planner = new ObjectPlanner(project, new Problems());
        Documents documents = project.documents();
        documents.generatedData().forEach((file, type) -> {
            namesGiven.add(file.path());
            data(file, type, problems);
        });
        project.warnings().forEach(problems);
        Asset first = firstScene(documents);
        Baker.scene(project, first, problems).warnOfOutsideLinks();
        Asset firstScene = scene(first);
        for (Asset file : documents.scenes()) {
            attempt(file, found -> {
                Baker.scene(project, file, found);
                scene(file);
            });
        }
        waitingPrefabs.addAll(documents.prefabs());
        while (!waitingPrefabs.isEmpty()) {
            Asset file = waitingPrefabs.remove();
            attempt(file, found -> {
                Baker.prefab(project, file, List.of(), found);
                prefab(file);
            });
        }
        for (Asset file : allFiles) {
            project.dataFiles().typeOf(file).ifPresent(type -> attempt(file, found -> data(file, type, found)));
        }
        List<Node.Entry> settings =
                new ArrayList<>(List.of(text("name", project.name()), text("scene", firstScene.path())));
        settings.addAll(project.settings().entries());
        written.put(new Asset(KeelFormat.PROJECT_FILE), KeelFormat.withVersion(Node.Mapping.of(settings, null)));
        documents.remarks().forEach(problems);
    }

    /** A Keel project has a first scene, whether or not this one does. */
    private Asset firstScene(Documents documents) {
        if (documents.hasFirstScene() || documents.scenes().isEmpty()) {
            return documents.firstScene();
        }
        Asset likeliest = documents.scenes().get(0);
        problems.accept(Problem.warning("the project names no first scene, so " + likeliest + " is taken")
                .withFix("for another, change \"scene\" in " + KeelFormat.PROJECT_FILE));
        return likeliest;
    }

    /** Old files that are not translated, and their new names. */
    Map<Asset, Asset> copies() {
        return copies;
    }

    /** By their new names; the project's file comes last. */
    Map<Asset, Node> written() {
        return written;
    }

    boolean replaces(Asset oldFile) {
        return replaced.contains(oldFile);
    }

    private void attempt(Asset file, Consumer<Problems> translation) {
        Problems found = new Problems();
        try {
            if (!replaces(file)) {
                translation.accept(found);
                found.list().stream()
                        .filter(problem -> !problems.list().contains(problem))
                        .forEach(problems);
            }
        } catch (ProblemException e) {
            Problem first =
                    e.problems().stream().filter(Problem::isError).findFirst().orElseThrow();
            String outcome = project.files().isGenerated(file) ? " is left out" : " is copied as it is";
            problems.accept(Problem.warning(file + outcome + ", because of this: " + first.cause())
                    .at(first.location())
                    .in(first.path())
                    .withFix(first.fix()));
        }
    }

    private Asset scene(Asset file) {
        return translate(file, "scene", () -> {
            Node.Mapping scene = (Node.Mapping) project.documents().scene(file, new Problems());
            Optional<Node> gravity = scene.get("gravity");
            if (gravity.orElse(null) instanceof Node.Mapping vector) {
                scene = scene.with(
                        "gravity",
                        Differences.asTuple(Type.of(Vector3f.class), vector).orElse(vector));
            }
            return withObjects(
                    withParts(scene, "singletons", ScenePlanner::isSingleton, ObjectPlan.EMPTY),
                    ScenePlanner.OBJECTS,
                    false);
        });
    }

    private Asset prefab(Asset file) {
        return translate(
                file, "prefab", () -> object((Node.Mapping) project.documents().prefab(file, new Problems()), false));
    }

    private void data(Asset file, Type<?> type, Problems found) {
        Node value = project.documents().data(file, type, found);
        new ValueReader(project.types(), Asset.PATHS, found).read(value, type, type.name());
        found.throwIfErrors();
        Node needed = differences.from(new Spot(type.valueType(), null), value).orElse(value);
        newNames.put(file, file);
        replaced.add(file);
        written.put(file, needed instanceof Node.Mapping fields ? KeelFormat.withVersion(fields) : needed);
    }

    private Asset translate(Asset named, String kind, Supplier<Node.Mapping> document) {
        Asset file = project.files().spelling(named);
        Asset name = newName(file, kind);
        if (replaced.add(file)) {
            written.put(name, KeelFormat.withVersion(document.get()));
        }
        return name;
    }

    /** The new path of what a project of one file names. What lay above its folder comes inside. */
    private Asset moved(Asset named) {
        ProjectFiles files = project.files();
        if (!files.has(named) || project.documents().generatedData().containsKey(named)) {
            return named;
        } else if (files.isGenerated(named)) {
            if (!newNames.containsKey(named)) {
                waitingPrefabs.add(named);
            }
            return newName(named, "prefab");
        }
        return copies.computeIfAbsent(files.spelling(named), file -> {
            String inside = file.path().replaceFirst("^(\\.\\./)+", "");
            String name = inside;
            for (int i = 2; !namesGiven.add(name.toLowerCase(Locale.ROOT)); i++) {
                name = i + "/" + inside;
            }
            return new Asset(name);
        });
    }

    private Asset newName(Asset file, String kind) {
        Asset known = newNames.get(file);
        if (known != null) {
            return known;
        }
        String stem = file.path().replaceFirst("(\\.[^./]+)?\\.[^./]+$", "");
        Asset name = new Asset(stem + "." + kind + ".json");
        for (int i = 2;
                (project.files().has(name) && !name.equals(file))
                        || !namesGiven.add(name.path().toLowerCase(Locale.ROOT));
                i++) {
            name = new Asset(stem + "-" + i + "." + kind + ".json");
        }
        newNames.put(file, name);
        return name;
    }

    /** With {@code inInstance} it may override a prefab's child, so nothing that it says is known to be idle. */
    private Node.Mapping object(Node.Mapping source, boolean inInstance) {
        Node.Mapping object = source;
        ObjectPlan base = ObjectPlan.EMPTY;
        if (source.get("prefab").orElse(null) instanceof Node.Text named
                && project.files().has(new Asset(named.value()))) {
            Asset file = new Asset(named.value());
            base = planner.prefab(file);
            object = object.with("prefab", new Node.Text(prefab(file).path(), null));
        }
        object = inInstance ? object : withParts(object, Declaration.COMPONENTS, ScenePaths::isPart, base);
        return withObjects(object, Declaration.CHILDREN, inInstance || !base.children.isEmpty());
    }

    private Node.Mapping withObjects(Node.Mapping parent, String key, boolean inInstance) {
        if (!(parent.get(key).orElse(null) instanceof Node.Sequence list)) {
            return parent;
        }
        return parent.with(
                key,
                new Node.Sequence(
                        list.elements().stream()
                                .<Node>map(child -> object((Node.Mapping) child, inInstance))
                                .toList(),
                        null));
    }

    private Node.Mapping withParts(Node.Mapping owner, String key, Predicate<Type<?>> suitable, ObjectPlan base) {
        List<Node.Entry> kept = new ArrayList<>();
        for (Node.Entry entry : ((Node.Mapping) owner.get(key).orElseGet(Node.Mapping::of)).entries()) {
            Type<?> type = project.types().find(entry.key(), suitable).orElse(null);
            Optional<Node> needed = type == null || entry.value() instanceof Node.Null
                    ? Optional.of(entry.value())
                    : needed(entry.value(), type, base);
            if (type != null && project.files().isOneFile()) {
                needed = needed.map(value -> new AssetPaths(project.types(), this::moved).in(value, type.valueType()));
            }
            needed.ifPresent(value -> kept.add(new Node.Entry(entry.key(), value)));
        }
        return kept.isEmpty() ? owner.without(key) : owner.with(key, Node.Mapping.of(kept, null));
    }

    private Optional<Node> needed(Node part, Type<?> type, ObjectPlan base) {
        PartPlan inherited = base.parts.stream()
                .filter(plan -> type.equals(plan.type()))
                .findFirst()
                .orElse(null);
        Problems unreadable = new Problems();
        ValueReader reader = new ValueReader(project.types(), Asset.PATHS, unreadable);
        Object before = inherited == null ? null : inherited.read(null, layer -> reader, () -> "");
        return unreadable.hasErrors() ? Optional.of(part) : differences.from(new Spot(type.valueType(), before), part);
    }

    private static Node.Entry text(String key, String value) {
        return new Node.Entry(key, new Node.Text(value, null));
    }
}
