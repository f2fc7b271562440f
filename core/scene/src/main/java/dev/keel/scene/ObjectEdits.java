package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.data.Node;
import dev.keel.reflect.ObjectName;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One change to the tree of a file's objects. Before a name or a place changes, whatever depended on it is rewritten
 * with ids: in this file and, for a prefab, in every scene and prefab that has an instance of it.
 */
final class ObjectEdits {
    private final Outline outline;
    private final Consumer<Outline> store;
    private final Dependents dependents;

    /** The other files that have instances of this one, and how many objects each makes of its own. */
    private final Map<Asset, Long> users = new LinkedHashMap<>();

    ObjectEdits(Outline outline, Consumer<Outline> store) {
        this.outline = outline;
        this.store = store;
        dependents = new Dependents(outline);
        if (outline.isPrefab) {
            Documents documents = outline.project.documents();
            Stream.concat(documents.scenes().stream(), documents.prefabs().stream())
                    .forEach(this::noteIfUser);
        }
    }

    private void noteIfUser(Asset file) {
        ProjectFiles files = outline.project.files();
        try {
            Outline other = new Outline(outline.project, file);
            if (!files.isSame(file, outline.file)
                    && other.serialOf(outline.declare(outline.root)).isPresent()) {
                users.put(file, ownObjects(other));
            }
        } catch (ProblemException broken) {
            // It does not load now, and must not keep the rest of the project from being edited.
        }
    }

    private static long ownObjects(Outline outline) {
        return outline.root.tree().filter(object -> !object.isInherited()).count();
    }

    String add(EditedObject parent, String name, @Nullable Asset prefab) {
        requireFree(parent, name);
        Declaration object = Declaration.newIn(outline.file).put("name", name);
        if (prefab != null) {
            object.put(
                    "prefab",
                    outline.project
                            .files()
                            .require(new Node.Text(prefab.path(), null))
                            .path());
        }
        outline.declare(parent).add(object);
        finish();
        return PartPlanner.pathOf(
                parent.path(), new ObjectName(name, (int) named(parent, name).count()).toString());
    }

    void remove(List<EditedObject> objects) {
        Set<EditedObject> going = new HashSet<>(objects);
        List<EditedObject> namesakes = namesakesOf(objects);
        dependents.refuseIfUsed(going::contains, false);
        users.keySet().forEach(file -> objects.forEach(object -> refuseIfUsedIn(file, object)));
        release(namesakes.stream().filter(other -> !going.contains(other)).toList());
        for (EditedObject object : objects) {
            Declaration declaration = outline.declare(object);
            if (object.isInherited()) {
                declaration.put("removed", new Node.Bool(true, null));
            } else {
                Declaration holder = requireNonNull(declaration.parent());
                declaration.detach();
                holder.dropIfIdle();
            }
        }
        finish();
    }

    /** The objects, and their siblings of the same names. */
    private static List<EditedObject> namesakesOf(List<EditedObject> objects) {
        Map<EditedObject, Set<@Nullable String>> names = new LinkedHashMap<>();
        objects.forEach(object -> names.computeIfAbsent(parentOf(object), unused -> new HashSet<>())
                .add(object.name()));
        Stream<EditedObject> siblings = names.entrySet().stream()
                .flatMap(parent -> parent.getKey().children.stream()
                        .filter(child -> child.name() != null
                                && parent.getValue().contains(child.name())
                                && !child.plan.traits.removed()));
        return Stream.concat(objects.stream(), siblings).distinct().toList();
    }

    List<String> duplicate(List<EditedObject> objects) {
        for (EditedObject object : objects) {
            parentOf(object);
            requireOwn(object, "copied");
        }
        List<String> paths = new Copies(outline, dependents, objects).add();
        finish();
        return paths;
    }

    private void refuseIfUsedIn(Asset file, EditedObject object) {
        Dependents user = new Dependents(new Outline(outline.project, file));
        user.refuseIfUsed(user.madeBy(object.declarations), true);
    }

    void rename(EditedObject object, String name) {
        if (name.equals(object.name())) {
            return;
        }
        if (object.parent != null || !outline.isPrefab) {
            EditedObject parent = parentOf(object);
            requireOwn(object, "renamed");
            requireFree(parent, name);
            dependents.refuseIfAPrefabNames(object);
            release(Stream.of(Stream.of(object), named(parent, object.name()), named(parent, name))
                    .flatMap(objects -> objects)
                    .distinct()
                    .toList());
        }
        outline.declare(object).put("name", name);
        finish();
    }

    /** Returns the positions that the objects then have. */
    List<Integer> reparent(List<EditedObject> objects, EditedObject newParent) {
        List<EditedObject> moving = objects.stream()
                .filter(object -> !parentOf(object).equals(newParent))
                .toList();
        for (EditedObject object : moving) {
            if (newParent.isWithin(object)) {
                throw new PathException("an object cannot be put under itself");
            }
            requireOwn(object, "moved");
            requireFree(newParent, object.name());
            dependents.refuseIfAPrefabNames(object);
        }
        release(namesakesOf(moving));
        for (EditedObject object : moving) {
            Declaration holder = requireNonNull(outline.declare(object).parent());
            outline.declare(newParent).add(outline.declare(object));
            holder.dropIfIdle();
        }
        finish();
        List<EditedObject> order = new ArrayList<>();
        listAfterMove(outline.root, new LinkedHashSet<>(moving), newParent, order);
        return objects.stream()
                .map(object -> order.indexOf(object) - (outline.isPrefab ? 0 : 1))
                .toList();
    }

    private static void listAfterMove(
            EditedObject object, Set<EditedObject> moving, EditedObject newParent, List<EditedObject> order) {
        order.add(object);
        Stream.concat(
                        object.children.stream()
                                .filter(child -> !child.plan.traits.removed() && !moving.contains(child)),
                        object.equals(newParent) ? moving.stream() : Stream.empty())
                .forEach(child -> listAfterMove(child, moving, newParent, order));
    }

    private static EditedObject parentOf(EditedObject object) {
        if (object.parent == null) {
            throw new PathException("this is the file itself, not an object in it");
        }
        return object.parent;
    }

    private static void requireOwn(EditedObject object, String done) {
        if (object.isInherited()) {
            throw new PathException(Problem.error("a prefab's child cannot be " + done + " in an instance")
                    .withFix("edit the prefab"));
        }
    }

    private static void requireFree(EditedObject parent, @Nullable String name) {
        if (name != null && parent.draft().positionOf(new ObjectName(name, 0)) >= 0) {
            throw new PathException(
                    Problem.error("the prefab has a child named '" + name + "', which this would override")
                            .withFix("choose another name"));
        }
    }

    private static Stream<EditedObject> named(EditedObject parent, @Nullable String name) {
        return parent.children.stream()
                .filter(child -> name != null && name.equals(child.name()) && !child.plan.traits.removed());
    }

    /** Leaves nothing that depends on the names of these objects, or on their order among namesakes. */
    private void release(List<EditedObject> objects) {
        dependents.useIdsFor(new HashSet<>(objects)::contains);
        List<Declaration> declarations = objects.stream()
                .filter(object -> !object.isInherited())
                .map(outline::declare)
                .toList();
        for (Asset file : users.keySet()) {
            Dependents before = new Dependents(new Outline(outline.project, file));
            if (before.usesNamesOf(before.madeBy(declarations))) {
                objects.forEach(outline::addressOf);
                store.accept(outline);
                Outline user = new Outline(outline.project, file);
                Dependents after = new Dependents(user);
                after.useIdsFor(after.madeBy(declarations));
                store.accept(user);
            }
        }
    }

    private void finish() {
        store.accept(outline);
        users.forEach((file, before) -> {
            if (ownObjects(new Outline(outline.project, file)) != before) {
                throw new PathException(Problem.error(
                                "an instance in " + file + " has a child of this name, which would become an override")
                        .withFix("choose another name"));
            }
        });
    }
}
