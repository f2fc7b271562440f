package dev.keel.inspector;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.scene.Asset;
import dev.keel.scene.Provenance;
import imgui.ImGui;
import imgui.type.ImString;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Shows the selected objects, or with none the singletons, and lets the user edit them. Keep one for each window. It
 * needs only an ImGui frame, and what users' classes and widgets throw stays inside it.
 */
public final class Inspector {
    /**
     * The type of a drag-and-drop payload that is an {@link Entity}, which fields that refer to an object take. ImGui
     * holds a payload weakly, so keep it until the drop.
     */
    public static final String ENTITY_PAYLOAD = "keel.entity";

    /** The same for an {@link Asset}. */
    public static final String ASSET_PAYLOAD = "keel.asset";

    /** Each is read in every frame. */
    private static final int MOST_OBJECTS = 1000;

    /** A rectangle on the screen. */
    record Bounds(float x, float y, float width, float height) {}

    private final Panel panel = new Panel();
    private final UsersWidgets widgets = new UsersWidgets(panel);
    private final Sections sections = new Sections(panel, widgets);
    private final ImString search = new ImString(Chooser.SEARCH_BYTES);
    private List<Entity> shown = List.of();
    private String subject = "";

    public Inspector() {}

    /** Has a widget draw the values of its class, in place of any that did. */
    public void register(Widget<?> widget) {
        requireNonNull(widget.type(), "the widget has no type");
        widgets.register(widget);
    }

    /** Draws into the current ImGui window, and then makes the edits that the user asked for. Call it between ticks. */
    public void draw(Edits edits) {
        panel.startFrame();
        Failures.of(() -> Panel.withId("inspector", () -> drawContent(edits)))
                .ifPresent(failure -> SafeText.error(Failures.reason(failure)));
        panel.requests.run(edits);
    }

    /**
     * Where a control was in the last frame, for a test that clicks it.
     *
     * @param name a path from the part, such as {@code Transform.position.x}
     */
    Optional<Bounds> boundsOf(String name) {
        return panel.boundsOf(name);
    }

    private void drawContent(Edits edits) {
        World world = edits.world();
        panel.catalog.use(world.types());
        widgets.findIn(world);
        follow(edits);
        if (shown.size() > MOST_OBJECTS) {
            SafeText.wrapped(
                    shown.size() + " objects are selected. The inspector edits up to " + MOST_OBJECTS + " at once.");
            return;
        } else if (!shown.isEmpty()) {
            drawIdentity(edits, shown);
        }
        ImGui.setNextItemWidth(ImGui.getContentRegionAvailX());
        ImGui.inputTextWithHint("##search", "Search properties", search);
        panel.mark(":search");
        String searched = SafeText.meant(search.get()).strip();
        if (shown.isEmpty()) {
            sections.drawSingletons(edits, searched);
        } else {
            sections.drawParts(edits, shown, searched);
        }
    }

    /** Text that is being typed goes to the objects it was typed for, though the click that ends it selects others. */
    private void follow(Edits edits) {
        World world = edits.world();
        if (!panel.text.isTyping() || !shown.stream().allMatch(world::isAlive)) {
            shown = edits.selection();
        }
        // By name, since an edit of a scene may replace the entities.
        String now = shown.isEmpty() ? "" : shown.size() + " " + world.pathOf(shown.get(0));
        if (!now.equals(subject)) {
            subject = now;
            sections.forgetSelection();
            panel.requests.refusals().clear();
        }
    }

    private void drawIdentity(Edits edits, List<Entity> objects) {
        World world = edits.world();
        Entity first = objects.get(0);
        long enabled = objects.stream().filter(world::isEnabled).count();
        boolean all = enabled == objects.size();
        if (panel.checkbox(":enabled", all, !all && enabled > 0)) {
            panel.requests.add(":enabled", all ? "Disable" : "Enable", () -> edits.setEnabled(objects, !all));
        }
        SafeText.tooltip("Whether it and its descendants take part in the game");
        Panel.sameLine();
        if (objects.size() > 1) {
            SafeText.text(objects.size() + " objects");
        } else {
            ImGui.setNextItemWidth(ImGui.getContentRegionAvailX());
            panel.text
                    .draw("##name", Objects.requireNonNullElse(world.name(first), ""), "No name", false)
                    .ifPresent(name -> panel.requests.add(":name", "Rename", () -> edits.rename(first, name)));
            panel.mark(":name");
            if (world.has(first, Provenance.class)) {
                Optional.ofNullable(world.read(first, Provenance.class).prefab)
                        .ifPresent(prefab -> SafeText.disabled("Prefab: " + prefab));
            }
        }
        panel.showRefusal(":enabled");
        panel.showRefusal(":name");
    }
}
