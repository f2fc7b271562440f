package dev.keel.inspector;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Type;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import imgui.ImGui;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiMouseButton;
import imgui.flag.ImGuiTreeNodeFlags;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The parts of the selected objects, or the singletons: a heading for each, and a button that adds one. */
final class Sections {
    private final Panel panel;
    private final ValueMenu menu;
    private final Rows rows;
    private final Methods methods;

    Sections(Panel panel, UsersWidgets widgets) {
        this.panel = panel;
        menu = new ValueMenu(panel);
        rows = new Rows(panel, menu, widgets);
        methods = new Methods(panel, rows);
    }

    void forgetSelection() {
        rows.tuples.forgetAngles();
        methods.forget();
    }

    /** Those that all the objects have. */
    void drawParts(Edits edits, List<Entity> objects, String search) {
        World world = edits.world();
        List<List<Class<?>>> sets =
                objects.stream().map(world::partClasses).distinct().toList();
        Predicate<Type<?>> shared = part -> sets.stream()
                .allMatch(set -> set.stream().anyMatch(each -> Type.find(each).equals(Optional.of(part))));
        Holders.partTypes(world, objects.get(0)).stream()
                .filter(part -> !Catalog.isBookkeeping(part) && shared.test(part))
                .sorted(Comparator.comparing((Type<?> part) -> part.javaClass() != Transform.class)
                        .thenComparing(Type::name))
                .forEach(part -> draw(
                        edits,
                        objects.stream()
                                .map(object -> Place.whole(object, part))
                                .toList(),
                        search,
                        Optional.of(() -> edits.removeComponent(objects, part))));
        drawAdd(
                "Add component",
                () -> panel.catalog.parts().filter(shared.negate()),
                part -> edits.addComponent(objects, part));
    }

    void drawSingletons(Edits edits, String search) {
        SceneEdits scene = edits instanceof SceneEdits ofFile ? ofFile : null;
        if (scene != null && !scene.hasSingletons()) {
            SafeText.disabled("Nothing is selected.");
            return;
        }
        Predicate<Type<?>> editable = type -> type.properties().stream().anyMatch(edits::canEdit);
        List<Type<?>> present = edits.world().singletons().stream()
                .flatMap(singleton -> Type.findOfValue(singleton).stream())
                .filter(editable)
                .sorted(Comparator.comparing((Type<?> type) -> type.javaClass() != Stage.class)
                        .thenComparing(Type::name))
                .toList();
        for (Type<?> type : present) {
            draw(
                    edits,
                    List.of(Place.whole(null, type)),
                    search,
                    Optional.ofNullable(scene).map(file -> () -> file.removeSingleton(type)));
        }
        if (scene != null) {
            drawAdd(
                    "Add settings",
                    () -> panel.catalog.singletons().filter(editable).filter(type -> !present.contains(type)),
                    scene::addSingleton);
        }
    }

    private void draw(Edits edits, List<Place> places, String search, Optional<Runnable> remove) {
        Type<?> type = places.get(0).part();
        Failures.of(() -> Panel.withId(type.qualifiedName(), () -> {
                    Field part = Field.ofPart(edits, places);
                    String inside = Chooser.matches(type.name(), search) ? "" : search;
                    if (!inside.isEmpty()
                            && Methods.found(type, inside).isEmpty()
                            && type.properties().stream()
                                    .filter(edits::shows)
                                    .noneMatch(
                                            property -> Search.finds(inside, property, requireNonNull(part.value())))) {
                        return;
                    }
                    if (heading(part, remove) || !search.isEmpty()) {
                        rows.drawPart(part, inside);
                        methods.draw(part, inside);
                        ImGui.spacing();
                    }
                    panel.showRefusal(part.name());
                }))
                .ifPresent(failure -> SafeText.error(type.name() + ": " + Failures.reason(failure)));
    }

    private boolean heading(Field part, Optional<Runnable> remove) {
        boolean overridden = !part.overrides().isEmpty();
        float right = ImGui.getCursorPosX() + ImGui.getContentRegionAvailX();
        float left = ImGui.getCursorPosX();
        boolean open = ImGui.collapsingHeader(
                "##heading", ImGuiTreeNodeFlags.DefaultOpen | ImGuiTreeNodeFlags.AllowItemOverlap);
        panel.mark(part.name());
        SafeText.tooltip(part.metadata().tooltip().orElse(""));
        ImGui.openPopupOnItemClick("menu", ImGuiMouseButton.Right);
        ImGui.sameLine();
        ImGui.setCursorPosX(left + ImGui.getTreeNodeToLabelSpacing());
        ImGui.pushStyleColor(ImGuiCol.Text, overridden ? Panel.overrideColor() : ImGui.getColorU32(ImGuiCol.Text));
        SafeText.text(part.metadata().label().orElse(part.name()));
        ImGui.popStyleColor();
        ImGui.sameLine();
        ImGui.setCursorPosX(right - ImGui.getFrameHeight());
        ImGui.pushStyleColor(ImGuiCol.Button, 0);
        if (panel.squareButton(part.name() + ":menu", "··", "")) {
            ImGui.openPopup("menu");
        }
        ImGui.popStyleColor();
        Panel.popup(ImGui.beginPopup("menu"), () -> {
            menu.draw(part);
            ImGui.separator();
            if (panel.menuItem("Remove", remove.isPresent())) {
                panel.requests.add(part.name(), "Remove " + part.name(), remove.orElseThrow());
            }
        });
        return open;
    }

    private void drawAdd(String label, Supplier<Stream<Type<?>>> types, Consumer<Type<?>> add) {
        ImGui.spacing();
        boolean clicked = ImGui.button(label, ImGui.getContentRegionAvailX(), 0);
        panel.mark(":add");
        panel.chooser.list(clicked, Chooser.among(() -> {
            List<Type<?>> offered = types.get().toList();
            return offered.stream()
                    .map(type -> new Chooser.Choice(
                            Labels.ofType(type, offered),
                            type.metadata().tooltip().orElse(""),
                            () -> panel.requests.add(":add", "Add " + type.name(), () -> add.accept(type))));
        }));
        panel.showRefusal(":add");
    }
}
