package dev.keel.scene;

import static java.util.stream.Collectors.joining;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.reflect.ObjectName;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Values;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Expands objects with their prefabs. Each prefab is planned once and its plan is shared, so one that multiplies out
 * of bounds is refused before any of it is built.
 */
final class ObjectPlanner {
    static final int MAX_OBJECTS = 2_000_000;

    private static final List<String> KEYS =
            List.of(KeelFormat.VERSION_KEY, "name", "prefab", "components", "children");

    private final Project project;
    private final Problems problems;
    private final Map<Asset, ObjectPlan> prefabs = new HashMap<>();
    private final Set<Asset> opening = new LinkedHashSet<>();
    private int depth;

    ObjectPlanner(Project project, Problems problems) {
        this.project = project;
        this.problems = problems;
    }

    /** Plans the objects of a scene. */
    List<ObjectPlan> plan(Node objects) {
        return checked(ObjectPlan.of(null, null, Map.of(), children(objects, List.of(), "")), objects)
                .children();
    }

    /** A child with the name of an inherited one overrides it; where names repeat, they pair up in order. */
    private List<ObjectPlan> children(Node list, List<ObjectPlan> inherited, String parentPath) {
        Map<String, Deque<Integer>> unpaired = new HashMap<>();
        for (int i = 0; i < inherited.size(); i++) {
            String name = inherited.get(i).name();
            if (name != null) {
                unpaired.computeIfAbsent(name, unused -> new ArrayDeque<>()).add(i);
            }
        }
        List<ObjectPlan> children = new ArrayList<>(inherited);
        for (Node element : problems.elements(list, parentPath)) {
            problems.mapping(element, parentPath).ifPresent(object -> {
                String name = nameOf(object, parentPath);
                Integer paired = unpaired.getOrDefault(name, new ArrayDeque<>()).poll();
                String path =
                        (parentPath.isEmpty() ? "" : parentPath + "/") + (name == null ? "" : new ObjectName(name, 0));
                if (paired == null) {
                    children.add(object(object, name, ObjectPlan.EMPTY, path));
                } else {
                    children.set(paired, object(object, name, inherited.get(paired), path));
                }
            });
        }
        return children;
    }

    private @Nullable String nameOf(Node.Mapping object, String path) {
        return object.get("name")
                .flatMap(node -> problems.text(node, path))
                .map(Node.Text::value)
                .orElse(null);
    }

    private ObjectPlan object(Node.Mapping object, @Nullable String name, ObjectPlan inherited, String path) {
        if (++depth > Values.MAX_DEPTH) {
            throw tooDeep(object);
        }
        problems.warnOfUnknownKeys(object, KEYS, path);
        Optional<Node.Text> named = object.get("prefab").flatMap(node -> problems.text(node, path));
        Asset prefab = named.map(text -> new Asset(text.value())).orElse(inherited.prefab());
        ObjectPlan base = named.map(text -> prefab(text, path)).orElse(inherited);
        List<ObjectPlan> children = object.get("children")
                .map(list -> children(list, base.children(), path))
                .orElse(base.children());
        depth--;
        return checked(
                ObjectPlan.of(name != null ? name : base.name(), prefab, parts(object, base, path), children), object);
    }

    /** The instance's parts come first, then those that only its prefab has. */
    private Map<String, List<Node.Entry>> parts(Node.Mapping object, ObjectPlan base, String path) {
        Optional<Node.Mapping> own = object.get("components").flatMap(node -> problems.mapping(node, path));
        if (own.isEmpty()) {
            return base.parts();
        }
        Map<String, List<Node.Entry>> parts = new LinkedHashMap<>();
        for (Node.Entry entry : own.get().entries()) {
            if (!(entry.value() instanceof Node.Null)) {
                List<Node.Entry> layers = new ArrayList<>(base.parts().getOrDefault(entry.key(), List.of()));
                layers.add(entry);
                parts.put(entry.key(), layers);
            }
        }
        base.parts().forEach((key, layers) -> {
            if (!own.get().byKey().containsKey(key)) {
                parts.put(key, layers);
            }
        });
        return parts;
    }

    private ObjectPlan prefab(Node.Text named, String path) {
        Asset file = new Asset(named.value());
        ObjectPlan plan = prefabs.get(file);
        if (plan != null) {
            return plan;
        }
        if (!opening.add(file)) {
            String chain = opening.stream()
                    .dropWhile(open -> !open.equals(file))
                    .map(Asset::path)
                    .collect(joining(" -> "));
            problems.accept(Problem.error("a prefab contains itself: " + chain + " -> " + file)
                    .at(named.location())
                    .in(path));
            return ObjectPlan.EMPTY;
        }
        plan = read(file, named, path)
                .map(object -> object(object, nameOf(object, path), ObjectPlan.EMPTY, path))
                .orElse(ObjectPlan.EMPTY);
        opening.remove(file);
        prefabs.put(file, plan);
        return plan;
    }

    private Optional<Node.Mapping> read(Asset file, Node.Text named, String path) {
        if (!project.files().has(file)) {
            problems.accept(
                    project.files().whyMissing(file).at(named.location()).in(path));
            return Optional.empty();
        }
        try {
            return problems.mapping(project.documents().prefab(file, problems), path);
        } catch (ProblemException e) {
            e.problems().forEach(problems);
            return Optional.empty();
        }
    }

    private static ObjectPlan checked(ObjectPlan plan, Node source) {
        // One more than the limits, since the scene itself is the root of its plan.
        if (plan.size() > MAX_OBJECTS + 1) {
            throw new ProblemException(
                    Problem.error("with its prefabs this makes more than " + MAX_OBJECTS + " objects")
                            .at(source.location()));
        } else if (plan.height() > Values.MAX_DEPTH + 1) {
            throw tooDeep(source);
        }
        return plan;
    }

    private static ProblemException tooDeep(Node source) {
        return new ProblemException(Problem.error("children and prefabs nest more than " + Values.MAX_DEPTH + " deep")
                .at(source.location()));
    }
}
