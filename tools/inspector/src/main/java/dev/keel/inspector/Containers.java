package dev.keel.inspector;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.EntityMethod;
import dev.keel.reflect.Kind;
import dev.keel.reflect.Metadata;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Signal;
import dev.keel.reflect.Step;
import dev.keel.reflect.ValueType;
import dev.keel.scene.ScenePaths;
import imgui.ImGui;
import imgui.flag.ImGuiDir;
import java.lang.reflect.Array;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The lines of lists, arrays, sets, maps and signals, with their buttons to add, remove and reorder. */
final class Containers {
    private static final int PAGE = 50;

    private final Panel panel;
    private final Rows rows;

    /** How many elements are shown of each container that is longer than a page. */
    private final Map<String, Integer> shown = new HashMap<>();

    private final Map<String, @Nullable Object> newKeys = new HashMap<>();

    Containers(Panel panel, Rows rows) {
        this.panel = panel;
        this.rows = rows;
    }

    static boolean isContainer(ValueType type) {
        return switch (type.kind()) {
            case ARRAY, LIST, SET, MAP -> true;
            default -> type.javaClass() == Signal.class;
        };
    }

    /** A new list of the first elements, or of a map's first entries. */
    private static List<@Nullable Object> itemsOf(Object container, int limit) {
        List<@Nullable Object> items = new ArrayList<>();
        if (container instanceof Map<?, ?> map) {
            map.entrySet().stream().limit(limit).forEach(each -> items.add(entry(each.getKey(), each.getValue())));
        } else if (container.getClass().isArray()) {
            IntStream.range(0, sizeOf(container)).limit(limit).forEach(i -> items.add(Array.get(container, i)));
        } else {
            elementsOf(container).stream().limit(limit).forEach(items::add);
        }
        return items;
    }

    private static Collection<?> elementsOf(Object container) {
        return container instanceof Signal<?> signal
                ? Rewiring.methodsOf(signal)
                : container instanceof Map<?, ?> map ? map.keySet() : (Collection<?>) container;
    }

    /** A new container whose items are changed. A set or a map refuses to lose one that has become like another. */
    private static Object changed(Object container, ValueType type, Consumer<List<@Nullable Object>> change) {
        List<@Nullable Object> items = itemsOf(container, Integer.MAX_VALUE);
        change.accept(items);
        Object rebuilt = containerOf(items, type);
        if (sizeOf(rebuilt) < items.size()) {
            throw new PathException(type.kind() == Kind.MAP ? "this key is there already" : "this is there already");
        }
        return rebuilt;
    }

    private static Object containerOf(List<@Nullable Object> items, ValueType type) {
        if (type.kind() == Kind.MAP) {
            Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
            items.forEach(item -> map.put(entry(item).getKey(), entry(item).getValue()));
            return map;
        } else if (type.kind() == Kind.REFERENCE) {
            Signal<Object> signal = new Signal<>();
            items.forEach(item -> signal.connect((EntityMethod) requireNonNull(item)));
            return signal;
        }
        return type.containerOf(items);
    }

    static Object withLast(Object container, ValueType type, @Nullable Object item) {
        return changed(container, type, items -> items.add(item));
    }

    private static Map.Entry<?, ?> entry(@Nullable Object item) {
        return (Map.Entry<?, ?>) requireNonNull(item);
    }

    private static Object entry(@Nullable Object key, @Nullable Object value) {
        return new AbstractMap.SimpleImmutableEntry<>(key, value);
    }

    private static int sizeOf(@Nullable Object container) {
        return requireNonNull(container).getClass().isArray()
                ? Array.getLength(container)
                : elementsOf(container).size();
    }

    /** Whether the objects' containers line up, so that a line means the same in each. */
    private static boolean lineUp(Field field) {
        return field.agreeOn(value -> value instanceof Map<?, ?> map
                ? new ArrayList<>(map.keySet())
                : value instanceof Signal<?> signal ? Rewiring.methodsOf(signal) : sizeOf(value));
    }

    /** The count, and the way to add one. */
    void drawSummary(Field field, float width) {
        ValueType type = field.type();
        float start = ImGui.getCursorPosX();
        ImGui.alignTextToFramePadding();
        SafeText.disabled(lineUp(field) ? String.valueOf(sizeOf(field.value())) : Panel.MIXED);
        Panel.sameLine();
        float left = Math.max(ImGui.getFrameHeight(), start + width - ImGui.getCursorPosX());
        if (type.kind() == Kind.REFERENCE) {
            rows.pickers.listener(field, left);
            return;
        }
        ValueType first = type.contents().get(0);
        if (type.kind() == Kind.MAP
                && Catalog.hasNoDefault(type.element())
                && !type.element().isNullable()) {
            drawNewEntry(field, left);
            return;
        }
        if (Catalog.hasNoDefault(first) && !(first.isNullable() && type.kind() != Kind.MAP)) {
            rows.drawValue(
                    field.inside(
                            ":add", first, container -> null, (container, given) -> withNew(container, type, given)),
                    left);
            return;
        }
        ImGui.setCursorPosX(start + width - ImGui.getFrameHeight());
        if (panel.squareButton(field.name() + ":add", "+", "Add")) {
            panel.requests.update(
                    field,
                    container -> withNew(
                            container,
                            type,
                            switch (type.kind()) {
                                case MAP -> panel.catalog.unused(first, ((Map<?, ?>) container).keySet());
                                case SET -> panel.catalog.unused(first, (Collection<?>) container);
                                default -> freshOrNull(first);
                            }));
        }
    }

    /** For a map whose values must be given. If its keys must be too, the key is given first. */
    private void drawNewEntry(Field map, float width) {
        ValueType key = map.type().key();
        boolean asksForKey = Catalog.hasNoDefault(key);
        float each = asksForKey ? (width - Panel.gap()) / 2 : width;
        if (asksForKey) {
            Field newKey = Field.local(
                    map.edits(),
                    map.name() + ":key",
                    key,
                    Metadata.NONE,
                    newKeys.get(map.name()),
                    given -> newKeys.put(map.name(), given));
            Panel.withId("new key", () -> rows.drawValue(newKey, each));
            Panel.sameLine();
        }
        rows.drawValue(
                map.inside(
                        ":add",
                        map.type().element(),
                        container -> null,
                        (container, value) -> withLast(
                                container,
                                map.type(),
                                entry(
                                        asksForKey
                                                ? newKeys.get(map.name())
                                                : panel.catalog.unused(key, ((Map<?, ?>) container).keySet()),
                                        value))),
                each);
    }

    private Object withNew(Object container, ValueType type, @Nullable Object given) {
        return withLast(container, type, type.kind() == Kind.MAP ? entry(given, freshOrNull(type.element())) : given);
    }

    private @Nullable Object freshOrNull(ValueType type) {
        return Catalog.hasNoDefault(type) ? null : panel.catalog.fresh(type, Metadata.NONE);
    }

    void drawItems(Field field) {
        if (!lineUp(field)) {
            return;
        }
        int size = sizeOf(field.value());
        int limit = shown.getOrDefault(field.name(), PAGE);
        IdentityHashMap<Object, List<@Nullable Object>> items = new IdentityHashMap<>();
        field.values().forEach(container -> items.put(container, itemsOf(requireNonNull(container), limit)));
        for (int i = 0; i < Math.min(size, limit); i++) {
            int index = i;
            Panel.withId(
                    String.valueOf(i),
                    () -> drawItem(
                            field,
                            index,
                            size,
                            container -> requireNonNull(items.get(container)).get(index)));
        }
        if (size > limit
                && panel.button(field.name() + ":more", "Show more of " + size, ImGui.getContentRegionAvailX())) {
            shown.put(field.name(), limit * 2);
        }
    }

    private void drawItem(Field field, int index, int size, Function<Object, @Nullable Object> read) {
        ValueType type = field.type();
        Step position = new Step.Index(index);
        BiFunction<Object, @Nullable Object, Object> replace =
                (container, item) -> changed(container, type, items -> items.set(index, item));
        Rows.Buttons buttons =
                new Rows.Buttons(3, () -> Panel.enabledIf(field.editable(), () -> drawButtons(field, index, size)));
        Object first = read.apply(requireNonNull(field.value()));
        switch (type.kind()) {
            case LIST, ARRAY ->
                rows.draw(
                        field.child(position, type.element(), read, replace), Labels.ofElement(index, first), buttons);
            case SET ->
                rows.draw(
                        field.inside(position.toString(), type.element(), read, replace),
                        String.valueOf(index),
                        buttons);
            case MAP -> {
                Object key = entry(first).getKey();
                Function<Object, @Nullable Object> readValue =
                        container -> entry(read.apply(container)).getValue();
                BiFunction<Object, @Nullable Object, Object> replaceValue =
                        (container, value) -> replace.apply(container, entry(key, value));
                Field value = key instanceof String text
                        ? field.child(new Step.Key(text), type.element(), readValue, replaceValue)
                        : field.inside("[" + key + "]", type.element(), readValue, replaceValue);
                Field keyField = field.inside(
                        position + ":key",
                        type.key(),
                        container -> key,
                        (container, other) -> replace.apply(container, entry(other, readValue.apply(container))));
                rows.drawKeyed(keyField, value, buttons);
            }
            default -> {
                String target = ScenePaths.references(field.edits().world())
                        .nameOf(requireNonNull(first))
                        .orElse("");
                panel.button(field.name() + position, target, ImGui.getContentRegionAvailX() - 3 * Panel.square());
                buttons.draw().run();
            }
        }
    }

    private void drawButtons(Field field, int index, int size) {
        String name = field.name() + new Step.Index(index);
        for (int other : new int[] {index - 1, index + 1}) {
            Panel.sameLine();
            Panel.enabledIf(other >= 0 && other < size, () -> {
                String way = other < index ? "up" : "down";
                if (ImGui.arrowButton(way, other < index ? ImGuiDir.Up : ImGuiDir.Down)) {
                    panel.requests.update(
                            field,
                            container ->
                                    changed(container, field.type(), items -> Collections.swap(items, index, other)));
                }
                panel.mark(name + ":" + way);
            });
        }
        Panel.sameLine();
        if (panel.squareButton(name + ":remove", "×", "Remove")) {
            panel.requests.update(field, container -> changed(container, field.type(), items -> items.remove(index)));
        }
    }
}
