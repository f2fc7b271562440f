package dev.keel.inspector;

import static java.util.Objects.requireNonNull;

import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Type;
import dev.keel.reflect.Values;
import imgui.ImGui;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The {@link Widget}s that users gave. One that throws is reported, and the inspector's own take its place. */
final class UsersWidgets {
    private final Panel panel;
    private final List<Widget<?>> registered = new ArrayList<>();
    private final List<Widget<?>> found = new ArrayList<>();
    private List<Type<?>> foundIn = List.of();

    UsersWidgets(Panel panel) {
        this.panel = panel;
    }

    void register(Widget<?> widget) {
        registered.add(0, widget);
    }

    /** Makes those that are reflected, and makes them again when their classes are replaced. */
    void findIn(World world) {
        List<Type<?>> types = panel.catalog.creatable(Widget.class);
        if (!types.equals(foundIn)) {
            foundIn = types;
            found.clear();
            for (Type<?> type : types) {
                Failures.of(() -> {
                            Widget<?> widget = (Widget<?>) type.create();
                            requireNonNull(widget.type(), "type() gave null");
                            found.add(widget);
                        })
                        .ifPresent(failure -> report(world, type.javaClass(), failure));
            }
        }
    }

    boolean serves(Field field) {
        return widgetFor(field).isPresent();
    }

    /** That of the nearest class. */
    private Optional<Widget<?>> widgetFor(Field field) {
        if (registered.isEmpty() && found.isEmpty()) {
            return Optional.empty();
        }
        return Stream.concat(registered.stream(), found.stream())
                .filter(widget -> field.values().stream().allMatch(widget.type()::isInstance))
                .reduce((best, next) ->
                        next.type() != best.type() && best.type().isAssignableFrom(next.type()) ? next : best);
    }

    /** Says whether a widget drew the value. */
    boolean draw(Field field, float width) {
        Widget<?> widget = widgetFor(field).orElse(null);
        if (widget == null) {
            return false;
        }
        Checkpoint checkpoint = new Checkpoint();
        Failures.of(() -> {
                    draw(widget, field, width);
                    checkpoint.leave();
                })
                .ifPresent(failure -> {
                    checkpoint.restore();
                    registered.remove(widget);
                    found.remove(widget);
                    report(field.edits().world(), widget.getClass(), failure);
                    ImGui.dummy(0, 0);
                });
        panel.mark(field.name());
        return true;
    }

    private <T> void draw(Widget<T> widget, Field field, float width) {
        ImGui.setNextItemWidth(width);
        T value = widget.type().cast(Values.copy(requireNonNull(field.value())));
        widget.draw(value, field.metadata())
                .ifPresent(changed -> panel.requests.setEach(
                        field,
                        ImGui.isAnyItemActive(),
                        () -> Collections.nCopies(field.values().size(), changed)));
    }

    private static void report(World world, Class<?> widget, Throwable failure) {
        String where = Arrays.stream(failure.getStackTrace())
                .filter(frame -> frame.getClassName().equals(widget.getName()))
                .findFirst()
                .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("");
        world.report(Problem.error(
                "the widget " + widget.getName() + " failed with " + failure + where + ", and is no longer used"));
    }
}
