package dev.keel.editor;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Lineage;
import dev.keel.ecs.World;
import dev.keel.inspector.Edits;
import dev.keel.inspector.Inspector;
import dev.keel.inspector.SceneEdits;
import dev.keel.scene.Asset;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import imgui.ImGui;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What is done to objects from more than one panel. */
final class ObjectActions {
    private final Session session;
    private final Dialogs dialogs;

    ObjectActions(Session session, Dialogs dialogs) {
        this.session = session;
        this.dialogs = dialogs;
    }

    /** A plain click selects one object, or none. With Ctrl or Shift it adds one, or takes it away. */
    void click(@Nullable Entity object) {
        Edits edits = session.edits();
        boolean adds = ImGui.getIO().getKeyCtrl()
                || ImGui.getIO().getKeySuper()
                || ImGui.getIO().getKeyShift();
        List<Entity> selection = new ArrayList<>(adds ? edits.selection() : List.of());
        if (object != null && !selection.remove(object)) {
            selection.add(object);
        }
        edits.select(selection);
    }

    /**
     * Adds an empty object, or an instance of a prefab.
     *
     * @param position in the world; null leaves it where its parent is
     */
    void add(@Nullable Entity parent, @Nullable Asset prefab, @Nullable Vector3fc position) {
        Edits edits = session.edits();
        World world = edits.world();
        Entity under =
                parent == null && session.play().isEmpty() && session.document().isPrefab()
                        ? Trees.roots(world).get(0)
                        : parent;
        String name = freeName(under, prefab == null ? "Object" : capitalised(FileKind.nameOf(prefab)));
        edits.group("Add " + name, () -> {
            Entity added = edits.addObject(under, name, prefab);
            if (position != null && world.has(added, Transform.class)) {
                Transform pose = Transforms.inWorld(world, added, new Transform());
                pose.position.set(position);
                edits.set(
                        added, "Transform.position", Gizmo.tidy(Transforms.toLocal(world, added, pose, pose).position));
            }
        });
    }

    private static String capitalised(String name) {
        return name.isEmpty() ? "Object" : name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    }

    private String freeName(@Nullable Entity parent, String stem) {
        World world = session.world();
        Set<String> taken = (parent == null ? Trees.roots(world) : world.children(parent))
                .stream().map(sibling -> Trees.nameOf(world, sibling)).collect(Collectors.toSet());
        String name = stem;
        for (int number = 2; taken.contains(name); number++) {
            name = stem + " " + number;
        }
        return name;
    }

    /** The prefab that is being dropped on the last item, if one is. Call it inside a drop target. */
    Optional<Asset> droppedPrefab() {
        return Optional.ofNullable(
                        ImGui.getDragDropPayload(Inspector.ASSET_PAYLOAD) instanceof Asset asset ? asset : null)
                .filter(session::isPrefab)
                .filter(unused -> ImGui.acceptDragDropPayload(Inspector.ASSET_PAYLOAD) != null);
    }

    Optional<Asset> prefabOfSelection() {
        World world = session.world();
        return session.edits().selection().stream().findFirst().flatMap(object -> Trees.prefabOf(world, object));
    }

    /** Several objects are first put under a new one. */
    void makePrefab() {
        SceneEdits edits = (SceneEdits) session.edits();
        World world = edits.world();
        FileKind kind = FileKind.of(Asset.ofPrefab("any"));
        String suggestion =
                FileKind.nameFor(Trees.nameOf(world, edits.selection().get(0)));
        dialogs.askText("Make a prefab", "A name, or a path in the project:", kind.path(suggestion), "Make", typed -> {
            String file = kind.path(typed);
            edits.group("Make prefab", () -> {
                String path = edits.pathOf(gather(edits, capitalised(FileKind.nameOf(new Asset(file)))));
                edits.change("Make prefab", text -> text.makePrefab(path, file));
            });
            session.log.print("Saved " + file);
        });
    }

    private Entity gather(SceneEdits edits, String name) {
        World world = edits.world();
        List<Entity> chosen = Lineage.outermost(world, edits.selection());
        if (chosen.size() == 1) {
            return chosen.get(0);
        }
        List<String> paths = chosen.stream().map(edits::pathOf).toList();
        Entity first = chosen.get(0);
        Entity parent = world.parent(first);
        Entity group = edits.addObject(parent, freeName(parent, name), null);
        edits.set(group, "Transform.position", world.read(edits.entityAt(paths.get(0)), Transform.class).position);
        edits.reparent(paths.stream().map(edits::entityAt).toList(), group);
        Entity moved = requireNonNull(world.parent(edits.selection().get(0)));
        edits.select(List.of(moved));
        return moved;
    }
}
