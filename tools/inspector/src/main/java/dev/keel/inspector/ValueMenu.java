package dev.keel.inspector;

import static java.util.Objects.requireNonNull;

import dev.keel.data.TextForm;
import dev.keel.ecs.World;
import dev.keel.reflect.Accessor;
import dev.keel.reflect.Kind;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Type;
import dev.keel.scene.ScenePaths;
import imgui.ImGui;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a right click offers for a value or a whole part. */
final class ValueMenu {
    private final Panel panel;
    private final Set<String> severalLines = new HashSet<>();

    ValueMenu(Panel panel) {
        this.panel = panel;
    }

    boolean wantsSeveralLines(Field field) {
        return severalLines.contains(field.name());
    }

    void draw(Field field) {
        World world = field.edits().world();
        TextForm form = new TextForm(world.types(), ScenePaths.references(world));
        if (panel.menuItem("Copy", !field.isMixed())) {
            panel.requests.add(
                    field.name(),
                    "Copy",
                    () -> ImGui.setClipboardText(SafeText.shown(form.write(field.value(), field.type()))));
        }
        if (panel.menuItem("Paste", field.editable())) {
            String text = SafeText.meant(Objects.requireNonNullElse(ImGui.getClipboardText(), ""));
            panel.requests.set(field, () -> form.read(text, field.type()));
        }
        if (panel.menuItem("Reset to default", field.editable() && hasDefault(field))) {
            panel.requests.set(field, () -> defaultOf(field));
        }
        if (field.type().kind() == Kind.STRING && panel.menuItem("Edit as several lines", field.editable())) {
            severalLines.add(field.name());
        }
        if (field.edits() instanceof SceneEdits scene) {
            List<Place> overrides = field.overrides();
            ImGui.separator();
            if (panel.menuItem("Revert to prefab", !overrides.isEmpty())) {
                panel.requests.add(field.name(), "Revert " + field.name(), () -> scene.revert(overrides));
            }
            if (panel.menuItem("Apply to prefab", !overrides.isEmpty())) {
                panel.requests.add(field.name(), "Apply " + field.name(), () -> scene.apply(overrides));
            }
        }
    }

    private static boolean hasDefault(Field field) {
        return !field.places().isEmpty() && Failures.of(() -> defaultOf(field)).isEmpty();
    }

    /** That of the part; or where the part's default has no such value, as in an element, that of the struct it is in. */
    private static @Nullable Object defaultOf(Field field) {
        Place place = field.places().get(0);
        try {
            return place.accessor().get(place.part().defaultValue());
        } catch (PathException notInTheDefault) {
            int last = place.steps().size() - 1;
            Object owner = new Place(place.entity(), place.part(), place.steps().subList(0, last))
                    .read(field.edits().world());
            Type<?> type = Type.ofValue(requireNonNull(owner));
            return Accessor.of(type, place.steps().subList(last, last + 1)).get(type.defaultValue());
        }
    }
}
