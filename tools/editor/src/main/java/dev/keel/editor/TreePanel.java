package dev.keel.editor;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Lineage;
import dev.keel.ecs.World;
import dev.keel.editor.TreeRows.Row;
import dev.keel.inspector.Inspector;
import dev.keel.inspector.SafeText;
import dev.keel.inspector.TextField;
import imgui.ImGui;
import imgui.flag.ImGuiMouseButton;
import imgui.flag.ImGuiStyleVar;
import imgui.type.ImString;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The tree of objects. */
final class TreePanel {
    private final Session session;
    private final ObjectActions actions;
    private final Runnable lookAtSelection;
    private final TreeRows rows = new TreeRows();
    private final ImString search = Widgets.buffer();
    private final TextField nameField = new TextField();
    private Runnable menu = () -> {};
    private List<Entity> known = List.of();
    private Set<Entity> selected = Set.of();
    private @Nullable Entity renamed;
    private boolean startsRenaming;
    private boolean startsSearching;
    private int reloads;

    /** The binding holds a payload only weakly, and its row may be listed anew during the drag. */
    private @Nullable Entity dragged;

    TreePanel(Session session, ObjectActions actions, Runnable lookAtSelection) {
        this.session = session;
        this.actions = actions;
        this.lookAtSelection = lookAtSelection;
    }

    void setMenu(Runnable menu) {
        this.menu = menu;
    }

    void find() {
        startsSearching = true;
    }

    /** Those that are listed. */
    void selectAll() {
        session.edits().select(listed().stream().map(Row::entity).toList());
    }

    void rename() {
        renamed = session.edits().selection().get(0);
        startsRenaming = true;
        known = List.of();
    }

    private List<Row> listed() {
        int now = session.play().map(Play::reloads).orElse(0);
        if (reloads != now) {
            reloads = now;
            rows.forget();
        }
        return rows.of(session.edits(), search.get());
    }

    void draw() {
        if (startsSearching) {
            ImGui.setKeyboardFocusHere();
            startsSearching = false;
        }
        if (Widgets.search(search, "Name or component") && !listed().isEmpty()) {
            session.edits().select(List.of(listed().get(0).entity()));
            search.set("");
            lookAtSelection.run();
        }
        if (ImGui.beginChild("rows")) {
            followKeys();
            followSelection();
            List<Row> all = listed();
            Theme.withSelectionColor(() -> Widgets.rows(all.size(), i -> drawRow(all, i)));
            if (ImGui.invisibleButton(
                    "rest",
                    Math.max(1, ImGui.getContentRegionAvailX()),
                    Math.max(Widgets.em(1), ImGui.getContentRegionAvailY()))) {
                actions.click(null);
            }
            acceptDrop(null);
            if (ImGui.beginPopupContextWindow()) {
                menu.run();
                ImGui.endPopup();
            }
        }
        ImGui.endChild();
        if (!ImGui.isMouseDown(ImGuiMouseButton.Left)) {
            dragged = null;
        }
    }

    private void followKeys() {
        List<Entity> selection = session.edits().selection();
        if (selection.isEmpty() || !ImGui.isWindowFocused() || ImGui.getIO().getWantTextInput()) {
            return;
        }
        Entity last = selection.get(selection.size() - 1);
        if (Widgets.isPressed("left") || Widgets.isPressed("right")) {
            rows.setOpen(session.world(), last, Widgets.isPressed("right"));
        } else if (Widgets.isPressed("up") || Widgets.isPressed("down")) {
            int next = indexOf(last) + (Widgets.isPressed("up") ? -1 : 1);
            if (next >= 0 && next < listed().size()) {
                session.edits().select(List.of(listed().get(next).entity()));
            }
        }
    }

    /** Opens the way to what has just been selected, and scrolls there. */
    private void followSelection() {
        List<Entity> selection = session.edits().selection();
        if (selection.equals(known)) {
            return;
        }
        known = selection;
        selected = new HashSet<>(selection);
        if (!selection.isEmpty()) {
            World world = session.world();
            Entity last = startsRenaming ? selection.get(0) : selection.get(selection.size() - 1);
            Lineage.ancestors(world, last).forEach(above -> rows.setOpen(world, above, true));
            float y = indexOf(last) * ImGui.getTextLineHeightWithSpacing();
            float height = ImGui.getWindowHeight();
            if (y >= 0 && (y < ImGui.getScrollY() || y > ImGui.getScrollY() + height - Widgets.em(1))) {
                ImGui.setScrollY(Math.max(0, y - height / 2));
            }
        }
    }

    private int indexOf(Entity entity) {
        List<Row> all = listed();
        return IntStream.range(0, all.size())
                .filter(i -> all.get(i).entity().equals(entity))
                .findFirst()
                .orElse(-1);
    }

    private void drawRow(List<Row> all, int index) {
        World world = session.world();
        Row row = all.get(index);
        Entity entity = row.entity();
        if (!world.isAlive(entity)) {
            return;
        } else if (entity.equals(renamed)) {
            drawNameField(entity);
            return;
        }
        float arrow = ImGui.getCursorScreenPosX() + Widgets.em(row.depth());
        float y = ImGui.getCursorScreenPosY();
        boolean released = ImGui.selectable("##row", selected.contains(entity));
        boolean onArrow =
                row.hasChildren() && Math.abs(ImGui.getMousePosX() - arrow - Widgets.em(0.5f)) < Widgets.em(0.6f);
        if (onArrow && ImGui.isItemClicked()) {
            rows.setOpen(world, entity, !row.isOpen());
        } else if (ImGui.isItemHovered() && ImGui.isMouseDoubleClicked(ImGuiMouseButton.Left)) {
            lookAtSelection.run();
        } else if (released && !onArrow && dragged == null) {
            click(all, index);
        } else if (ImGui.isItemClicked(ImGuiMouseButton.Right) && !selected.contains(entity)) {
            session.edits().select(List.of(entity));
        }
        if (ImGui.beginDragDropSource()) {
            // In a running game, another object may take this row.
            dragged = dragged == null || !world.isAlive(dragged) ? entity : dragged;
            ImGui.setDragDropPayload(Inspector.ENTITY_PAYLOAD, dragged);
            SafeText.text(Trees.nameOf(world, dragged));
            ImGui.endDragDropSource();
        }
        acceptDrop(entity);
        if (row.hasChildren()) {
            Widgets.arrow(arrow, y, row.isOpen());
        }
        ImGui.getWindowDrawList()
                .addText(
                        arrow + Widgets.em(1.1f),
                        y,
                        Theme.packed(colorOf(world, entity)),
                        SafeText.shown(Trees.nameOf(world, entity)).replace('\n', ' '));
    }

    private static int colorOf(World world, Entity entity) {
        if (!world.isEnabled(entity)) {
            return Theme.FAINT;
        }
        return Trees.prefabOf(world, entity).isPresent() ? Theme.PREFAB : Theme.TEXT;
    }

    private void click(List<Row> all, int index) {
        int anchor = known.isEmpty() ? -1 : indexOf(known.get(0));
        if (!ImGui.getIO().getKeyShift() || anchor < 0) {
            actions.click(all.get(index).entity());
            return;
        }
        int step = index < anchor ? -1 : 1;
        session.edits()
                .select(IntStream.rangeClosed(0, Math.abs(index - anchor))
                        .mapToObj(i -> all.get(anchor + step * i).entity())
                        .toList());
    }

    private void drawNameField(Entity entity) {
        if (startsRenaming) {
            ImGui.setKeyboardFocusHere();
            startsRenaming = false;
        }
        ImGui.setNextItemWidth(-1);
        ImGui.pushStyleVar(ImGuiStyleVar.FramePadding, Widgets.em(1), 0);
        nameField
                .draw("##name", Objects.requireNonNullElse(session.world().name(entity), ""))
                .ifPresent(name -> session.later(() -> session.edits().rename(entity, name)));
        ImGui.popStyleVar();
        if (ImGui.isItemDeactivated()) {
            renamed = null;
        }
    }

    private void acceptDrop(@Nullable Entity parent) {
        if (ImGui.beginDragDropTarget()) {
            if (ImGui.acceptDragDropPayload(Inspector.ENTITY_PAYLOAD) instanceof Entity dropped) {
                List<Entity> moved = selected.contains(dropped) ? known : List.of(dropped);
                session.later(() -> session.edits().reparent(moved, parent));
            }
            actions.droppedPrefab().ifPresent(prefab -> session.later(() -> actions.add(parent, prefab, null)));
            ImGui.endDragDropTarget();
        }
    }
}
