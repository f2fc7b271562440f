package dev.keel.scene;

import static java.util.stream.Collectors.joining;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.reflect.Location;
import dev.keel.reflect.ObjectName;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Values;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Works prefabs and overrides into objects. Each prefab is planned once and its plan is shared, so one that multiplies
 * out of bounds is refused, with a {@link ProblemException}, before any of it is built.
 */
final class ObjectPlanner {
    private static final List<String> KEYS = List.of(
            KeelFormat.VERSION_KEY,
            "name",
            "id",
            "prefab",
            "override",
            "removed",
            "enabled",
            "parent",
            "owner",
            "components",
            "children");

    private final Project project;
    private final Problems problems;
    private final PartPlanner partPlanner;
    private final BiConsumer<Node.Mapping, Draft> observer;
    private final Map<Asset, ObjectPlan> prefabs = new HashMap<>();
    private final Map<Asset, Asset> spellings = new HashMap<>();
    private final Set<Asset> opening = new LinkedHashSet<>();
    private int nesting;
    private int lastSerial;

    ObjectPlanner(Project project, Problems problems) {
        this(project, problems, (object, draft) -> {});
    }

    /** {@code observer} hears of each object of each file, with the draft that it makes or overrides. */
    ObjectPlanner(Project project, Problems problems, BiConsumer<Node.Mapping, Draft> observer) {
        this.observer = observer;
        this.project = project;
        this.problems = problems;
        partPlanner = new PartPlanner(project.types(), problems, "component", ScenePaths::isPart);
    }

    /** Plans the object at a position in a scene's list. */
    Optional<ObjectPlan> topObject(Draft scene, int position, Node object) {
        return expect(object, Node.Mapping.class, "an object", scene).map(mapping -> {
            refuseOverride(mapping, scene);
            return apply(mapping, scene.newChild(position, ++lastSerial)).finish();
        });
    }

    /** Plans a prefab's file itself, so that the ids of its root are that file's. */
    ObjectPlan prefab(Asset file) {
        return prefab(new Node.Text(file.path(), null), () -> "");
    }

    /** Plans a prefab with overrides that come from code, each as if it were the file of a variant. */
    ObjectPlan instance(Asset file, List<Node> overrides) {
        ObjectPlan plan = prefab(file);
        for (Node override : overrides.isEmpty() ? List.<Node>of(Node.Mapping.of()) : overrides) {
            Draft root = Draft.root(() -> "");
            root.startFrom(file, plan);
            plan = file(override, root);
        }
        return plan;
    }

    private ObjectPlan file(Node document, Draft root) {
        expect(document, Node.Mapping.class, "an object", root).ifPresent(object -> {
            refuseOverride(object, root);
            apply(object, root);
        });
        return root.finish();
    }

    private Draft apply(Node.Mapping object, Draft draft) {
        if (++nesting > Values.MAX_DEPTH) {
            throw Extent.tooDeep(object.location());
        }
        draft.location = object.location();
        observer.accept(object, draft);
        // These two first: the name is in every problem's path, and the rest is laid over the prefab.
        text(object, "name", draft).ifPresent(name -> draft.name = name.value());
        text(object, "prefab", draft).ifPresent(file -> draft.startFrom(fileOf(file), prefab(file, draft::path)));
        for (Node.Entry entry : object.entries()) {
            if (entry.key().equals("owner") && entry.value() instanceof Node.Null) {
                draft.owner = layer(entry, draft);
            } else if (!(entry.value() instanceof Node.Null) || !KEYS.contains(entry.key())) {
                apply(entry, draft);
            }
        }
        nesting--;
        return draft;
    }

    private void apply(Node.Entry entry, Draft draft) {
        Node value = entry.value();
        switch (entry.key()) {
            case KeelFormat.VERSION_KEY, "name", "prefab", "override", "removed" -> {}
            case "id" -> expect(value, Node.Text.class, "text", draft).ifPresent(id -> identify(draft, id));
            case "enabled" -> flag(value, draft).ifPresent(enabled -> draft.enabled = enabled);
            case "owner" ->
                expect(value, Node.Text.class, "a path in quotes", draft)
                        .ifPresent(owner -> draft.owner = layer(entry, draft));
            case "parent" ->
                expect(value, Node.Text.class, "a path in quotes", draft)
                        .ifPresent(parent -> draft.follows = layer(entry, draft));
            case "components" ->
                expect(value, Node.Mapping.class, "an object", draft)
                        .ifPresent(own -> draft.parts =
                                partPlanner.overlay(draft.parts, own, part -> layer(part, draft), draft::path));
            case "children" ->
                expect(value, Node.Sequence.class, "a list", draft).ifPresent(list -> children(list, draft));
            default -> problems.warnOfUnknownKey(entry, KEYS, draft.path());
        }
    }

    private void identify(Draft draft, Node.Text id) {
        try {
            IdScope.Route earlier = draft.fileIds.add(Address.requireId(id.value()), draft.route(id.location()));
            if (earlier != null) {
                Location first = earlier.location();
                throw new PathException(Problem.error("the id '" + id.value() + "' is taken"
                                + (first == null ? "" : " by the object on line " + first.line()))
                        .withFix("give each object of a file its own id"));
            }
        } catch (PathException e) {
            report(e.problem(), id, draft);
        }
    }

    private void children(Node.Sequence list, Draft parent) {
        Map<String, Integer> namesakesSeen = new HashMap<>();
        for (Node element : list.elements()) {
            expect(element, Node.Mapping.class, "an object", parent)
                    .ifPresent(object -> child(object, parent, namesakesSeen));
        }
    }

    /** A child with the name of an inherited one overrides it; where names repeat, they pair up in order. */
    private void child(Node.Mapping object, Draft parent, Map<String, Integer> namesakesSeen) {
        Optional<Node.Text> target = text(object, "override", parent);
        Optional<Node.Text> name = text(object, "name", parent);
        boolean removed = isRemoved(object, parent);
        Draft inherited = null;
        if (target.isPresent()) {
            inherited = overridden(target.get(), parent);
        } else if (name.isPresent() && (removed || parent.inheritsChildren())) {
            ObjectName next = new ObjectName(
                    name.get().value(), namesakesSeen.merge(name.get().value(), 1, Integer::sum) - 1);
            inherited = removed
                    ? overridden(new Node.Text(next.toString(), name.get().location()), parent)
                    : parent.child(parent.positionOf(next));
        } else if (removed) {
            report(
                    Problem.error("this does not say which child to remove")
                            .withFix("add its \"name\", or \"override\": \"@id\""),
                    object,
                    parent);
        }
        if (inherited != null) {
            apply(object, inherited).removed |= removed;
        } else if (target.isEmpty() && !removed) {
            parent.add(apply(object, parent.newChild(++lastSerial)).finish());
        }
    }

    private @Nullable Draft overridden(Node.Text target, Draft instance) {
        try {
            // Ids are those of the nearest instance: this object, or the one whose child it overrides.
            Address address = Address.parse(target.value());
            Draft start = instance;
            while (!address.ids().isEmpty() && start.prefabIds() == null && start.parent != null) {
                start = start.parent;
            }
            Draft found = address.follow(
                    start,
                    start.prefabIds(),
                    missing -> report(
                            Problem.warning("this override does nothing: " + missing.cause())
                                    .withFix(missing.fix()),
                            target,
                            instance));
            if (found != null && !isBelow(found, instance)) {
                throw new PathException("'" + address + "' is not below this object");
            }
            return found;
        } catch (PathException e) {
            report(e.problem(), target, instance);
            return null;
        }
    }

    private static boolean isBelow(Draft object, Draft ancestor) {
        return object.parent != null && (object.parent.equals(ancestor) || isBelow(object.parent, ancestor));
    }

    private boolean isRemoved(Node.Mapping object, Draft parent) {
        return object.get("removed").flatMap(value -> flag(value, parent)).orElse(false);
    }

    private void refuseOverride(Node.Mapping object, Draft parent) {
        if (object.get("override").isPresent() || isRemoved(object, parent)) {
            report(
                    Problem.error("only a prefab's child can be overridden or removed")
                            .withFix("put this among the \"children\" of the instance"),
                    object,
                    parent);
        }
    }

    private PartPlan.Layer layer(Node.Entry entry, Draft draft) {
        return new PartPlan.Layer(entry, draft.fileIds, draft.depth, opening.isEmpty() ? 0 : count(entry.value()));
    }

    private static long count(Node node) {
        if (node instanceof Node.Mapping mapping) {
            return 1
                    + mapping.entries().stream()
                            .mapToLong(entry -> count(entry.value()))
                            .sum();
        }
        return 1
                + (node instanceof Node.Sequence list
                        ? list.elements().stream()
                                .mapToLong(ObjectPlanner::count)
                                .sum()
                        : 0);
    }

    private Asset fileOf(Node.Text named) {
        return spellings.computeIfAbsent(new Asset(named.value()), project.files()::plainSpelling);
    }

    private ObjectPlan prefab(Node.Text named, Supplier<String> path) {
        Asset file = fileOf(named);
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
                    .in(path.get()));
            return ObjectPlan.EMPTY;
        }
        plan = read(file, named, path)
                .map(document -> file(document, Draft.root(path)))
                .orElse(ObjectPlan.EMPTY);
        opening.remove(file);
        prefabs.put(file, plan);
        return plan;
    }

    private Optional<Node> read(Asset file, Node.Text named, Supplier<String> path) {
        if (!project.files().has(file)) {
            problems.accept(
                    project.files().whyMissing(file).at(named.location()).in(path.get()));
            return Optional.empty();
        }
        try {
            Node document = project.documents().prefab(file, problems);
            if (document instanceof Node.Mapping mapping
                    && mapping.get(ScenePlanner.OBJECTS).isPresent()) {
                // In a file that calls itself a prefab the mistake is its own, whoever uses it.
                boolean isOwn = file.endsWith(".prefab.json");
                throw new ProblemException(Problem.error("'" + file + "' is a scene, not a prefab")
                        .at(isOwn ? mapping.location() : named.location())
                        .in(path.get())
                        .withFix("a prefab is one object, with \"children\" in place of \"objects\""));
            }
            return Optional.of(document);
        } catch (ProblemException e) {
            e.problems().forEach(problems);
            return Optional.empty();
        }
    }

    private Optional<Node.Text> text(Node.Mapping object, String key, Draft draft) {
        return object.get(key).flatMap(value -> expect(value, Node.Text.class, "text", draft));
    }

    private Optional<Boolean> flag(Node value, Draft draft) {
        return expect(value, Node.Bool.class, "true or false", draft).map(Node.Bool::value);
    }

    private <N extends Node> Optional<N> expect(Node node, Class<N> kind, String expected, Draft draft) {
        if (kind.isInstance(node)) {
            return Optional.of(kind.cast(node));
        }
        problems.mismatch(node, expected, draft.path());
        return Optional.empty();
    }

    private void report(Problem problem, Node source, Draft draft) {
        problems.accept(problem.at(source.location()).in(draft.path()));
    }
}
