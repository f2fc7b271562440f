package dev.keel.inspector;

import dev.keel.reflect.Kind;
import dev.keel.reflect.Method;
import dev.keel.reflect.Parameter;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import dev.keel.reflect.Values;
import imgui.ImGui;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A button for each exposed method of a part, with fields for its arguments and a line for its result. */
final class Methods {
    private final Panel panel;
    private final Rows rows;
    private final Map<String, @Nullable Object> arguments = new HashMap<>();
    private final Map<String, String> results = new HashMap<>();

    Methods(Panel panel, Rows rows) {
        this.panel = panel;
        this.rows = rows;
    }

    /** They may hold entities and classes that are gone. */
    void forget() {
        arguments.clear();
        results.clear();
    }

    static List<Method> found(Type<?> part, String search) {
        return part.methods().stream()
                .filter(method -> Chooser.matches(method.name(), search)
                        || Chooser.matches(Labels.of(method.name(), method.metadata()), search))
                .toList();
    }

    void draw(Field part, String search) {
        List<Method> methods = found(part.type().type(), search);
        if (methods.isEmpty()) {
            return;
        }
        boolean open = panel.node(part.name() + ":methods", methods.size() <= 3);
        SafeText.disabled("Methods");
        if (open || !search.isEmpty()) {
            Panel.indented(() -> methods.forEach(method -> Panel.withId(method.toString(), () -> draw(part, method))));
        }
    }

    private void draw(Field part, Method method) {
        int overload = part.type().type().methods(method.name()).indexOf(method);
        String name = part.name() + "." + method.name() + (overload == 0 ? "" : "[" + overload + "]");
        List<Field> given = method.inputs().stream()
                .map(parameter -> argument(part.edits(), name + "." + parameter.name(), parameter))
                .toList();
        String label = Labels.of(method.name(), method.metadata());
        if (panel.button(name, label, ImGui.getContentRegionAvailX())) {
            List<@Nullable Object> values = new ArrayList<>();
            given.forEach(argument -> values.add(PartChange.copy(argument.value())));
            results.remove(name);
            panel.requests.add(
                    name,
                    label,
                    () -> part.places()
                            .forEach(place ->
                                    results.put(name, describe(part.edits().call(place, method, values)))));
        }
        SafeText.tooltip(method.metadata().tooltip().orElse(""));
        Panel.indented(() -> {
            for (Field argument : given) {
                String parameter = argument.name().substring(name.length() + 1);
                Panel.withId(
                        parameter,
                        () -> rows.draw(argument, Labels.of(parameter, argument.metadata()), Rows.Buttons.NONE));
            }
            if (!results.getOrDefault(name, "").isEmpty()) {
                SafeText.wrapped("= " + results.get(name));
            }
        });
        panel.showRefusal(name);
    }

    private Field argument(Edits edits, String name, Parameter parameter) {
        ValueType type = parameter.valueType();
        if (!arguments.containsKey(name)) {
            boolean startsEmpty = type.isNullable() || type.kind() == Kind.SLOT || Catalog.hasNoDefault(type);
            arguments.put(name, startsEmpty ? null : panel.catalog.fresh(type, parameter.metadata()));
        }
        return Field.local(
                edits, name, type, parameter.metadata(), arguments.get(name), value -> arguments.put(name, value));
    }

    private static String describe(List<@Nullable Object> results) {
        return results.stream()
                .map(result -> result != null
                                && !(result instanceof Enum<?>)
                                && Type.findOfValue(result).isPresent()
                        ? Values.toString(result)
                        : String.valueOf(result))
                .collect(Collectors.joining(", "));
    }
}
