package dev.keel.inspector;

import static java.util.Objects.requireNonNull;

import dev.keel.reflect.Kind;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import imgui.ImGui;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Draws any value as a line with a label, and the lines of what is in it. It picks the widget for each kind. */
final class Rows {
    /** Deeper values start closed, which also ends the drawing of one that contains itself. */
    private static final int OPEN_DEPTH = 3;

    private static final int OPEN_PROPERTIES = 3;

    /** Some square buttons at the end of a line. */
    record Buttons(int count, Runnable draw) {
        static final Buttons NONE = new Buttons(0, () -> {});
    }

    final Pickers pickers;
    final Tuples tuples;
    private final Panel panel;
    private final Numbers numbers;
    private final Containers containers;
    private final ValueMenu menu;
    private final UsersWidgets widgets;
    private String search = "";
    private int depth;

    Rows(Panel panel, ValueMenu menu, UsersWidgets widgets) {
        this.panel = panel;
        this.menu = menu;
        this.widgets = widgets;
        pickers = new Pickers(panel);
        numbers = new Numbers(panel);
        tuples = new Tuples(panel, numbers);
        containers = new Containers(panel, this);
    }

    /** Draws a part's properties, of which only those are shown that the search finds. */
    void drawPart(Field part, String searched) {
        search = searched;
        depth = 0;
        if (!widgets.draw(part, ImGui.getContentRegionAvailX())) {
            drawProperties(part);
        }
    }

    private void drawProperties(Field struct) {
        Object owner = requireNonNull(struct.value());
        Map<String, List<Property>> categories = Type.ofValue(owner).properties().stream()
                .filter(struct.edits()::shows)
                .filter(property -> Search.finds(search, property, owner))
                .collect(Collectors.groupingBy(
                        property -> property.metadata().category().orElse(""),
                        LinkedHashMap::new,
                        Collectors.toList()));
        categories.forEach((category, properties) -> {
            Runnable lines = () -> properties.forEach(property -> drawProperty(struct, property));
            if (category.isEmpty()) {
                lines.run();
            } else {
                Panel.withId(":" + category, () -> {
                    boolean open = panel.node(struct.name() + ":" + category, true);
                    SafeText.disabled(category);
                    if (open || !search.isEmpty()) {
                        Panel.indented(lines);
                    }
                });
            }
        });
    }

    private void drawProperty(Field struct, Property property) {
        String label = Labels.of(property.name(), property.metadata());
        String searched = search;
        if (Search.findsItself(search, property)) {
            search = "";
        }
        Failures.of(() -> Panel.withId(property.name(), () -> draw(struct.property(property), label, Buttons.NONE)))
                .ifPresent(failure -> SafeText.error(label + ": " + Failures.reason(failure)));
        search = searched;
    }

    void draw(Field field, String label, Buttons buttons) {
        draw(field, buttons, () -> {
            panel.label(label, !field.overrides().isEmpty());
            panel.mark(field.name() + ":label");
            if (ImGui.isItemHovered()) {
                SafeText.tooltip(Labels.tooltip(field));
            }
            Panel.popup(ImGui.beginPopupContextItem("menu"), () -> menu.draw(field));
        });
    }

    /** An entry of a map, whose key is edited where a label would be. */
    void drawKeyed(Field key, Field value, Buttons buttons) {
        draw(
                value,
                buttons,
                () -> Panel.withId(
                        "key", () -> Panel.enabledIf(key.editable(), () -> drawValue(key, panel.labelWidth()))));
        panel.showRefusal(key.name());
    }

    private void draw(Field outer, Buttons buttons, Runnable label) {
        Field field = outer.type().kind() == Kind.OPTIONAL ? contentOf(outer) : outer;
        boolean open = hasLines(field)
                && (panel.node(field.name(), startsOpen(field, buttons))
                        || (!search.isEmpty() && depth < Search.DEPTH));
        label.run();
        float width = panel.toValueColumn(buttons.count());
        float end = ImGui.getCursorPosX() + width;
        Panel.enabledIf(field.editable(), () -> drawNullable(field, width));
        if (buttons.count() > 0) {
            ImGui.sameLine();
            ImGui.setCursorPosX(end);
            ImGui.dummy(0, 0);
            buttons.draw().run();
        }
        if (open) {
            drawLines(field);
        }
        panel.showRefusal(field.name());
    }

    /** A large element starts closed, or a short list would fill several screens. */
    private boolean startsOpen(Field field, Buttons buttons) {
        boolean largeElement = buttons.count() > 0
                && Type.findOfValue(requireNonNull(field.value()))
                        .filter(type -> type.properties().size() > OPEN_PROPERTIES)
                        .isPresent();
        return depth < OPEN_DEPTH && !largeElement;
    }

    private static Field contentOf(Field optional) {
        return optional.inside(
                        "",
                        optional.type().element().orNull(),
                        value -> ((Optional<?>) value).orElse(null),
                        (old, content) -> Optional.ofNullable(content))
                .with(optional.metadata());
    }

    private boolean hasLines(Field field) {
        Object value = field.value();
        if (value == null || field.values().stream().anyMatch(Objects::isNull) || widgets.serves(field)) {
            return false;
        }
        Kind kind = field.type().kind();
        return Containers.isContainer(field.type())
                || ((kind == Kind.STRUCT || kind == Kind.SLOT)
                        && !Tuples.fitsOneLine(field.type())
                        && field.agreeOn(each -> Type.ofValue(requireNonNull(each)))
                        && !Type.ofValue(value).properties().isEmpty());
    }

    private void drawLines(Field field) {
        depth++;
        try {
            Panel.indented(() -> {
                if (Containers.isContainer(field.type())) {
                    containers.drawItems(field);
                } else {
                    drawProperties(field);
                }
            });
        } finally {
            depth--;
        }
    }

    /** A value that may be absent has a box before it, unless its own widget can say "None". */
    private void drawNullable(Field field, float width) {
        boolean absent = field.values().stream().anyMatch(Objects::isNull);
        if (hasChooser(field.type())
                || Catalog.hasNoDefault(field.type())
                || !(absent || field.type().isNullable())) {
            drawValue(field, width);
            return;
        }
        Panel.withId("present", () -> {
            if (panel.checkbox(field.name() + ":present", !absent, !field.agreeOn(Objects::isNull))) {
                panel.requests.setEach(field, false, () -> {
                    List<@Nullable Object> values = new ArrayList<>(field.values());
                    values.replaceAll(old ->
                            !absent ? null : old != null ? old : panel.catalog.fresh(field.type(), field.metadata()));
                    return values;
                });
            }
        });
        if (!absent) {
            Panel.sameLine();
            drawValue(field, width - Panel.square());
        }
    }

    private boolean hasChooser(ValueType type) {
        return type.kind() == Kind.ENUM
                || type.kind() == Kind.SLOT
                || (type.kind() == Kind.STRUCT
                        && !type.type().isTuple()
                        && panel.catalog.creatable(type.javaClass()).size() > 1);
    }

    /** What fits on the value's own line. */
    void drawValue(Field field, float width) {
        if (widgets.draw(field, width)) {
            return;
        }
        ValueType type = field.type();
        if (Containers.isContainer(type)) {
            containers.drawSummary(field, width);
        } else if (type.kind().isNumber()) {
            numbers.draw(field, width);
        } else if (Tuples.fitsOneLine(type)) {
            tuples.draw(field, width);
        } else {
            switch (type.kind()) {
                case BOOLEAN -> drawBoolean(field);
                case CHAR, STRING, LEAF -> drawText(field, width);
                case ENUM -> pickers.constant(field, width);
                case REFERENCE -> pickers.reference(field, width);
                default -> {
                    if (hasChooser(type)) {
                        pickers.type(field, width);
                    } else {
                        ImGui.dummy(width, ImGui.getFrameHeight());
                    }
                }
            }
        }
    }

    private void drawBoolean(Field field) {
        boolean ticked = Objects.equals(field.value(), true) && !field.isMixed();
        if (panel.checkbox(field.name(), ticked, field.isMixed())) {
            panel.requests.set(field, () -> !ticked);
        }
    }

    private void drawText(Field field, float width) {
        boolean mixed = field.isMixed();
        String text = mixed ? "" : Objects.toString(field.value(), "");
        boolean emptyIsNull = field.type().kind() == Kind.LEAF && field.type().isNullable();
        ImGui.pushItemWidth(width);
        panel.text
                .draw(
                        "##text",
                        text,
                        mixed ? Panel.MIXED : "",
                        text.indexOf('\n') >= 0 || menu.wantsSeveralLines(field))
                .ifPresent(typed -> panel.requests.set(
                        field,
                        () -> emptyIsNull && typed.isEmpty()
                                ? null
                                : field.type().convert(typed)));
        ImGui.popItemWidth();
        panel.mark(field.name());
    }
}
