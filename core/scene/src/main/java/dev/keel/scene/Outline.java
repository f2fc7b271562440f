package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.data.Node;
import dev.keel.data.Problems;
import dev.keel.reflect.Location;
import dev.keel.reflect.ObjectName;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scene or a prefab during one edit: its objects as the loader plans them, each with the file's own words for it.
 * Changes go to those {@link Declaration}s, so the objects stay as they were before the edit.
 */
final class Outline {
    final Project project;
    final Asset file;
    final boolean isPrefab;
    final EditedObject root;

    private final Declaration top;
    private final IdentityHashMap<@Nullable Location, Draft> drafts = new IdentityHashMap<>();
    private final Map<Declaration, EditedObject> declared = new HashMap<>();
    private final Map<EditedObject, String> givenIds = new HashMap<>();
    final NewIds newIds;
    private @Nullable List<EditedObject> objects;

    /** Throws a {@link dev.keel.reflect.ProblemException} if the objects cannot be planned. */
    Outline(Project project, Asset file) {
        this.project = project;
        this.file = file;
        isPrefab = isPrefab(project, file);
        Problems problems = new Problems();
        ObjectPlanner planner =
                new ObjectPlanner(project, problems, (object, draft) -> drafts.put(object.location(), draft));
        root = new EditedObject(isPrefab ? planner.prefab(file) : planScene(planner, problems), null, 0);
        problems.throwIfErrors();
        Documents documents = project.documents();
        top = isPrefab
                ? new Declaration((Node.Mapping) documents.prefab(file, problems), Declaration.CHILDREN)
                : new Declaration((Node.Mapping) documents.scene(file, problems), ScenePlanner.OBJECTS);
        if (!isPrefab) {
            drafts.put(top.source.location(), Draft.root(() -> ""));
        }
        top.forEach(this::attach);
        newIds = new NewIds(ids().ids());
    }

    static boolean isPrefab(Project project, Asset file) {
        if (project.files().isGenerated(file)) {
            return file.endsWith(".prefab.json");
        }
        return project.files().readJson(file) instanceof Node.Mapping document
                && document.get(ScenePlanner.OBJECTS).isEmpty()
                && (file.endsWith(".prefab.json")
                        || Stream.of(Declaration.COMPONENTS, Declaration.CHILDREN, "prefab")
                                .anyMatch(document.byKey()::containsKey));
    }

    /** As one object, whose parts are the singletons. */
    private ObjectPlan planScene(ObjectPlanner planner, Problems problems) {
        List<ObjectPlan> objects = new ArrayList<>();
        ScenePlanner scene = new ScenePlanner(project, problems, planner);
        List<PartPlan> singletons = scene.plan(file, objects::add);
        return new ObjectPlan(
                new ObjectPlan.Traits(0, null, null, null, scene.ids(), null, null, true, false), singletons, objects);
    }

    private void attach(Declaration declaration) {
        // An override of something that is not there has no draft.
        Draft draft = drafts.get(declaration.source.location());
        if (draft != null) {
            EditedObject object = root;
            for (int position : draft.route(null).positions()) {
                if (position >= object.children.size()) {
                    return;
                }
                object = object.children.get(position);
            }
            object.declare(declaration, draft);
            declared.put(declaration, object);
        }
    }

    IdScope ids() {
        return requireNonNull(root.prefabIds());
    }

    boolean isOwn(PartPlan.Layer layer) {
        return layer.ids().equals(ids());
    }

    /** The {@link Branch#serial} of the objects that a declaration makes, which may be in any of the prefabs. */
    Optional<Integer> serialOf(Declaration declaration) {
        return Optional.ofNullable(drafts.get(declaration.source.location())).map(Draft::serial);
    }

    /** The object among whose children a declaration is written. */
    EditedObject holderOf(Declaration declaration) {
        return requireNonNull(declared.get(declaration.parent()));
    }

    /** In the order they are spawned. */
    List<EditedObject> objects() {
        if (objects == null) {
            objects = root.tree().skip(isPrefab ? 0 : 1).toList();
        }
        return objects;
    }

    /** The objects at these paths, less those that are under another of them. */
    List<EditedObject> findOutermost(List<String> paths) {
        Set<EditedObject> found = paths.stream().map(this::find).collect(Collectors.toCollection(LinkedHashSet::new));
        return found.stream()
                .filter(object -> ancestorsOf(object).stream().noneMatch(found::contains))
                .toList();
    }

    /** For empty text the root. */
    EditedObject find(String path) {
        return path.isEmpty() ? root : find(Address.parse(path));
    }

    /** An object with no name goes by its number in the order of spawning, as in {@code #3}. */
    EditedObject find(Address address) {
        List<Problem> missing = new ArrayList<>();
        EditedObject found = address.follow(root, ids(), missing::add);
        if (found == null
                && address.ids().isEmpty()
                && address.names().get(0).name().matches("#\\d{1,9}")) {
            int number = Integer.parseInt(address.names().get(0).name().substring(1));
            List<ObjectName> below = address.names().subList(1, address.names().size());
            found = root.tree()
                    .skip(number + 1L)
                    .findFirst()
                    .map(start -> new Address(List.of(), below).follow(start, null, missing::add))
                    .orElse(null);
        }
        if (found == null) {
            Problem last = missing.get(missing.size() - 1);
            throw new PathException(Problem.error(last.cause()).withFix(last.fix()));
        }
        return found;
    }

    /** An address made of ids, which are given out as they are needed. */
    String addressOf(EditedObject object) {
        Optional<String> id = root.idOf(object, ids()).or(() -> Optional.ofNullable(givenIds.get(object)));
        if (id.isPresent()) {
            return "@" + id.get();
        }
        for (EditedObject instance : ancestorsOf(object)) {
            Optional<String> inside = instance.idOf(object, instance.prefabIds());
            if (inside.isPresent()) {
                return addressOf(instance) + "/@" + inside.get();
            }
        }
        String given = newIds.next(object.name());
        declare(object).put("id", given);
        givenIds.put(object, given);
        return "@" + given;
    }

    private static List<EditedObject> ancestorsOf(EditedObject object) {
        return object.lineage().skip(1).toList();
    }

    /** Where to write of an object; for a prefab's child that the file has left alone, a new override. */
    Declaration declare(EditedObject object) {
        if (object.declarations.isEmpty()) {
            Declaration override = Declaration.newIn(file);
            aim(override, object, object.name());
            object.declarations.add(override);
            declared.put(override, object);
        }
        return object.declarations.get(object.declarations.size() - 1);
    }

    /** Makes a declaration the override of a prefab's child: by its id if it has one, or else by its name there. */
    void aim(Declaration override, EditedObject child, @Nullable String name) {
        for (EditedObject instance : ancestorsOf(child)) {
            Optional<String> id = instance.idOf(child, instance.draft().prefabIds());
            if (id.isPresent()) {
                declare(instance).add(override.put("override", "@" + id.get()));
                return;
            }
        }
        EditedObject parent = requireNonNull(child.parent);
        for (int i = 0; name != null && parent.draft().positionOf(new ObjectName(name, i)) >= 0; i++) {
            if (parent.draft().positionOf(new ObjectName(name, i)) == child.position) {
                declare(parent).add(override.put("override", new ObjectName(name, i).toString()));
                return;
            }
        }
        throw new PathException(Problem.error("this child of a prefab has no name or id there to override it by")
                .in(child.path())
                .withFix("give it one in the prefab"));
    }

    /** The files of the project that must change, in its own format, with their new trees. */
    Map<Asset, Node> store() {
        Documents documents = project.documents();
        return isPrefab ? documents.storePrefab(file, top.build()) : documents.storeScene(file, top.build());
    }
}
