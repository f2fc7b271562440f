package dev.keel.scene;

import static java.util.Objects.requireNonNull;

import dev.keel.data.Node;
import dev.keel.reflect.ObjectName;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    void remove(EditedObject object) {
        EditedObject parent = parentOf(object);
        dependents.refuseIfUsed(object::equals, false);
        users.keySet().forEach(file -> refuseIfUsedIn(file, object));
        release(named(parent, object.name())
                .filter(other -> !other.equals(object))
                .toList());
        Declaration declaration = outline.declare(object);
        if (object.isInherited()) {
            declaration.put("removed", new Node.Bool(true, null));
        } else {
            Declaration holder = requireNonNull(declaration.parent());
            declaration.detach();
            holder.dropIfIdle();
        }
        finish();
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

    void reparent(EditedObject object, String newParentPath) {
        EditedObject newParent = outline.find(newParentPath);
        EditedObject parent = parentOf(object);
        if (parent.equals(newParent)) {
            return;
        } else if (newParent.isWithin(object)) {
            throw new PathException("an object cannot be put under itself");
        }
        requireOwn(object, "moved");
        requireFree(newParent, object.name());
        dependents.refuseIfAPrefabNames(object);
        release(Stream.concat(Stream.of(object), named(parent, object.name()))
                .distinct()
                .toList());
        Declaration holder = requireNonNull(outline.declare(object).parent());
        outline.declare(newParent).add(outline.declare(object));
        holder.dropIfIdle();
        finish();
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
