package dev.keel.editor;

import dev.keel.inspector.Inspector;
import dev.keel.inspector.SafeText;
import dev.keel.scene.Asset;
import dev.keel.scene.Project;
import imgui.ImGui;
import imgui.flag.ImGuiMouseButton;
import imgui.type.ImString;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The project's files, by folder. */
final class AssetsPanel {
    private final Session session;
    private final FileActions files;
    private final ObjectActions objects;
    private final ViewportPanel viewport;
    private final ImString search = Widgets.buffer();
    private final Set<String> open = new HashSet<>(Set.of("prefabs/", "scenes/"));
    private List<Asset> all = List.of();
    private Set<Asset> scenes = Set.of();
    private long listedVersion = -1;
    private List<Row> rows = List.of();
    private @Nullable String listedFor;

    /** The binding holds a payload only weakly. */
    private @Nullable Asset dragged;

    /** A folder's path ends in a slash. */
    private record Row(String path, String name, int depth) {}

    AssetsPanel(Session session, FileActions files, ObjectActions objects, ViewportPanel viewport) {
        this.session = session;
        this.files = files;
        this.objects = objects;
        this.viewport = viewport;
    }

    void draw() {
        Widgets.search(search, "Search");
        if (listedVersion != session.filesVersion()) {
            listedVersion = session.filesVersion();
            session.attempt(this::listFiles);
        }
        if (!search.get().equals(listedFor)) {
            listedFor = search.get();
            rows = listRows(listedFor);
        }
        if (ImGui.beginChild("rows")) {
            Widgets.rows(rows.size(), i -> drawRow(rows.get(i)));
        }
        ImGui.endChild();
    }

    private void listFiles() {
        Project project = session.project();
        scenes = Set.copyOf(project.scenes());
        all = Stream.of(project.files().list(""), scenes, project.prefabs())
                .flatMap(Collection::stream)
                .distinct()
                .sorted(Comparator.comparing((Asset file) -> !file.path().contains("/"))
                        .thenComparing(Asset::path))
                .toList();
        listedFor = null;
    }

    private List<Row> listRows(String wanted) {
        Set<Row> listed = new LinkedHashSet<>();
        for (Asset file : all) {
            String[] names = file.path().split("/", -1);
            String path = "";
            for (int depth = 0; depth < names.length && Widgets.matches(file.path(), wanted); depth++) {
                path += names[depth] + (depth + 1 < names.length ? "/" : "");
                listed.add(new Row(path, names[depth], depth));
                if (wanted.isBlank() && !open.contains(path)) {
                    break;
                }
            }
        }
        return List.copyOf(listed);
    }

    private void drawRow(Row row) {
        float x = ImGui.getCursorScreenPosX() + Widgets.em(row.depth * 0.7f);
        float y = ImGui.getCursorScreenPosY();
        boolean clicked = ImGui.selectable("##row");
        int color = Theme.TEXT;
        if (row.path.endsWith("/")) {
            Widgets.arrow(x, y, open.contains(row.path) || !search.get().isBlank());
            if (clicked) {
                listedFor = null;
                if (!open.remove(row.path)) {
                    open.add(row.path);
                }
            }
        } else {
            Asset file = new Asset(row.path);
            color = session.isPrefab(file) ? Theme.PREFAB : scenes.contains(file) ? Theme.TEXT : Theme.FAINT;
            handle(file);
        }
        ImGui.getWindowDrawList().addText(x + Widgets.em(1.1f), y, Theme.packed(color), SafeText.shown(row.name));
    }

    private void handle(Asset file) {
        boolean isPrefab = session.isPrefab(file);
        boolean opens = scenes.contains(file) || (isPrefab && session.project().isEditable());
        if (opens && ImGui.isItemHovered() && ImGui.isMouseDoubleClicked(ImGuiMouseButton.Left)) {
            session.later(() -> files.open(file));
        }
        if (ImGui.beginDragDropSource()) {
            dragged = file.equals(dragged) ? dragged : file;
            ImGui.setDragDropPayload(Inspector.ASSET_PAYLOAD, dragged);
            SafeText.text(file.path());
            ImGui.endDragDropSource();
        }
        if (ImGui.beginPopupContextItem()) {
            if (ImGui.menuItem("Open", "", false, opens)) {
                session.later(() -> files.open(file));
            }
            if (ImGui.menuItem(
                    "Add to the scene",
                    "",
                    false,
                    isPrefab && session.document().isOpen())) {
                session.later(() -> objects.add(null, file, viewport.spot()));
            }
            if (ImGui.menuItem("Copy the path")) {
                ImGui.setClipboardText(SafeText.shown(file.path()));
            }
            ImGui.endPopup();
        }
    }
}
