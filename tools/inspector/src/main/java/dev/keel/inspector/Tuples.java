package dev.keel.inspector;

import static java.util.Objects.requireNonNull;

import dev.keel.reflect.Kind;
import dev.keel.reflect.Metadata;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import dev.keel.reflect.ValueType;
import dev.keel.reflect.Values;
import imgui.ImGui;
import imgui.flag.ImGuiColorEditFlags;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A few numbers on one line: vectors, colours and rotations. */
final class Tuples {
    private static final float[][] AXIS_COLORS = {{0.9f, 0.3f, 0.3f}, {0.4f, 0.8f, 0.3f}, {0.3f, 0.5f, 1}};
    private static final double DEGREES_FOR_A_PIXEL = 0.5;

    private final Panel panel;
    private final Numbers numbers;

    /** The angles that each rotation last showed, by its name and its object's place in the selection. */
    private final Map<String, Vector3f> angles = new HashMap<>();

    Tuples(Panel panel, Numbers numbers) {
        this.panel = panel;
        this.numbers = numbers;
    }

    static boolean fitsOneLine(ValueType type) {
        return type.kind() == Kind.STRUCT
                && type.type().isTuple()
                && type.type().properties().size() <= 4
                && type.type().properties().stream()
                        .allMatch(property -> property.valueType().kind().isNumber()
                                && !property.valueType().isNullable());
    }

    void forgetAngles() {
        angles.clear();
    }

    void draw(Field field, float width) {
        List<Property> properties = field.type().type().properties();
        if (field.type().javaClass() == Quaternionf.class) {
            drawAxes(eulerAxes(field), width, DEGREES_FOR_A_PIXEL);
            return;
        }
        List<Field> axes = properties.stream()
                .map(field::property)
                .map(axis -> field.metadata()
                        .unit()
                        .map(unit -> axis.with(axis.metadata().with(Metadata.UNIT, unit)))
                        .orElse(axis))
                .toList();
        if (properties.stream()
                .map(Property::name)
                .collect(Collectors.joining())
                .matches("rgba?")) {
            drawSwatch(field, axes);
            Panel.sameLine();
            drawAxes(axes, width - Panel.square(), 0.005);
        } else {
            drawAxes(axes, width, 0);
        }
    }

    private void drawAxes(List<Field> axes, float width, double speed) {
        float each = (width - Panel.gap() * (axes.size() - 1)) / axes.size();
        for (int i = 0; i < axes.size(); i++) {
            Field axis = axes.get(i);
            if (i > 0) {
                Panel.sameLine();
            }
            Panel.withId(axis.name(), () -> numbers.draw(axis, each, speed));
            if (i < AXIS_COLORS.length) {
                float[] color = AXIS_COLORS[i];
                float x = ImGui.getItemRectMinX();
                ImGui.getWindowDrawList()
                        .addRectFilled(
                                x,
                                ImGui.getItemRectMinY(),
                                x + 2,
                                ImGui.getItemRectMaxY(),
                                ImGui.getColorU32(color[0], color[1], color[2], 1));
            }
        }
    }

    private void drawSwatch(Field field, List<Field> channels) {
        float[] color = {0, 0, 0, 1};
        for (int i = 0; i < channels.size(); i++) {
            color[i] = ((Number) requireNonNull(channels.get(i).value())).floatValue();
        }
        int flags = ImGuiColorEditFlags.Float
                | ImGuiColorEditFlags.HDR
                | (channels.size() == 4
                        ? ImGuiColorEditFlags.AlphaBar | ImGuiColorEditFlags.AlphaPreviewHalf
                        : ImGuiColorEditFlags.NoAlpha);
        if (ImGui.colorButton("##swatch", color, flags)) {
            ImGui.openPopup("picker");
        }
        panel.mark(field.name());
        Panel.popup(ImGui.beginPopup("picker"), () -> {
            if (ImGui.colorPicker4("##picker", color, flags)) {
                Type<?> type = field.type().type();
                panel.requests.setEach(
                        field,
                        true,
                        () -> field.map(old -> {
                            Map<Property, @Nullable Object> picked = new LinkedHashMap<>();
                            type.properties()
                                    .forEach(channel -> picked.put(
                                            channel, channel.accept(Math.rint(color[picked.size()] * 1e3) / 1e3)));
                            return type.with(Values.copy(old), picked);
                        }));
            }
            panel.mark(field.name() + ":picker");
        });
    }

    private List<Field> eulerAxes(Field field) {
        List<Vector3f> degrees = IntStream.range(0, field.values().size())
                .mapToObj(i -> degreesOf(field.name() + i, (Quaternionf)
                        requireNonNull(field.values().get(i))))
                .toList();
        return IntStream.range(0, 3)
                .mapToObj(axis -> {
                    List<@Nullable Object> values = new ArrayList<>();
                    degrees.forEach(each -> values.add(each.get(axis)));
                    return new Field(
                            field.name() + "." + "xyz".charAt(axis),
                            ValueType.of(float.class),
                            Metadata.NONE.with(Metadata.UNIT, "°"),
                            values,
                            field.editable(),
                            List.of(),
                            field.edits(),
                            changed -> {
                                List<@Nullable Object> rotations = new ArrayList<>();
                                for (int i = 0; i < changed.size(); i++) {
                                    Vector3f turned = new Vector3f(degrees.get(i))
                                            .setComponent(axis, (Float) requireNonNull(changed.get(i)));
                                    angles.put(field.name() + i, turned);
                                    rotations.add(Euler.toRotation(turned));
                                }
                                field.writer().accept(rotations);
                            });
                })
                .toList();
    }

    /** What the user gave stays, digit for digit, until something else turns the object. */
    private Vector3f degreesOf(String key, Quaternionf rotation) {
        Vector3f last = angles.getOrDefault(key, new Vector3f());
        Vector3f degrees = Euler.toRotation(last).equals(rotation) ? last : Euler.toDegrees(rotation, last);
        angles.put(key, degrees);
        return degrees;
    }
}
