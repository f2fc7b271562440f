package dev.keel.inspector;

import static java.util.Objects.requireNonNull;

import dev.keel.reflect.Kind;
import dev.keel.reflect.PathException;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ValueType;
import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiMouseButton;
import imgui.flag.ImGuiMouseCursor;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A number that is dragged sideways, or clicked and typed. A drag stops at the range; a typed number is refused. */
final class Numbers {
    private static final String INPUT = "##number";
    private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");
    private static final int PIXELS_FOR_A_RANGE = 200;

    private final Panel panel;

    /** Of the drag under way: where each object's number was, and how far the pointer has taken it. */
    private List<BigDecimal> starts = List.of();

    private double travelled;

    Numbers(Panel panel) {
        this.panel = panel;
    }

    void draw(Field field, float width) {
        draw(field, width, 0);
    }

    /** {@code speed} is the change for one pixel; with 0 it follows from the range or the number. */
    void draw(Field field, float width, double speed) {
        boolean typing = panel.text.isTypingIn(INPUT);
        if (!typing) {
            // It lies over the text field and takes the pointer, which leaves that the keyboard.
            float x = ImGui.getCursorScreenPosX();
            float y = ImGui.getCursorScreenPosY();
            boolean clicked = ImGui.invisibleButton("##drag", Math.max(1, width), ImGui.getFrameHeight());
            boolean dragged = !starts.isEmpty();
            follow(field, speed);
            ImGui.setCursorScreenPos(x, y);
            if (clicked && !dragged) {
                ImGui.setKeyboardFocusHere();
            }
        }
        String shown = field.isMixed() ? "" : Labels.number((Number) requireNonNull(field.value()));
        ImGui.setNextItemWidth(width);
        panel.text
                .draw(INPUT, shown, field.isMixed() ? Panel.MIXED : "", false)
                .ifPresent(typed -> panel.requests.set(field, () -> parse(typed, field)));
        panel.mark(field.name());
        if (!typing) {
            field.metadata().unit().ifPresent(unit -> drawUnit(unit, shown.isEmpty() ? Panel.MIXED : shown));
        }
    }

    private static @Nullable Object parse(String typed, Field field) {
        String text = typed.strip();
        String unit = field.metadata().unit().orElse("");
        text = (text.endsWith(unit) ? text.substring(0, text.length() - unit.length()) : text).strip();
        // As a Chinese keyboard, or a word processor, writes them.
        text = text.replace('，', ',')
                .replace('。', '.')
                .replace('．', '.')
                .replace('－', '-')
                .replace('−', '-');
        if (THOUSANDS.matcher(text).matches()) {
            throw new PathException(Problem.error("the comma in " + text + " may mark thousands or decimals")
                    .withFix("write " + text.replace(",", "") + " or " + text.replace(',', '.')));
        }
        BigDecimal number;
        try {
            number = new BigDecimal(text.replace(',', '.'));
        } catch (NumberFormatException e) {
            throw new PathException("expected " + field.type().expectation() + ", found \"" + typed + '"');
        }
        return convert(number, field.type());
    }

    /** A double does not hold every long. */
    private static @Nullable Object convert(BigDecimal number, ValueType type) {
        double rough = number.doubleValue();
        boolean exact = type.kind() == Kind.LONG
                && Math.abs(rough) > 0x1p53
                && Math.abs(rough) <= 0x1p63
                && number.toBigInteger().bitLength() < Long.SIZE;
        return exact ? type.convert(number.longValue()) : type.convert(rough);
    }

    private void follow(Field field, double givenSpeed) {
        if (ImGui.isItemHovered() || ImGui.isItemActive()) {
            ImGui.setMouseCursor(ImGuiMouseCursor.ResizeEW);
        }
        if (ImGui.isItemActivated() || ImGui.isItemDeactivated()) {
            starts = List.of();
            travelled = 0;
        }
        if (!ImGui.isItemActive() || !ImGui.isMouseDragging(ImGuiMouseButton.Left, 3)) {
            return;
        }
        ImGuiIO io = ImGui.getIO();
        float pixels = starts.isEmpty() ? ImGui.getMouseDragDeltaX(ImGuiMouseButton.Left, 0) : io.getMouseDeltaX();
        if (starts.size() != field.values().size()) {
            starts = field.values().stream()
                    .map(value -> decimal((Number) requireNonNull(value)))
                    .toList();
        }
        if (pixels != 0) {
            double speed =
                    (givenSpeed > 0 ? givenSpeed : speedOf(field)) * (io.getKeyShift() ? 10 : io.getKeyAlt() ? 0.1 : 1);
            travelled += pixels * speed;
            int decimals =
                    field.type().kind().isWholeNumber() ? 0 : (int) Math.max(0, Math.ceil(-Math.log10(speed) - 1e-9));
            BigDecimal change = BigDecimal.valueOf(travelled).setScale(decimals, RoundingMode.HALF_EVEN);
            List<BigDecimal> moved = starts.stream()
                    .map(start -> clamp(start.add(change), field))
                    .toList();
            panel.requests.setEach(field, true, () -> {
                List<@Nullable Object> values = new ArrayList<>();
                moved.forEach(number -> values.add(convert(number, field.type())));
                return values;
            });
        }
    }

    private static BigDecimal decimal(Number number) {
        return Double.isFinite(number.doubleValue()) ? new BigDecimal(number.toString()) : BigDecimal.ZERO;
    }

    private double speedOf(Field field) {
        double range = field.metadata().max() - field.metadata().min();
        double least = field.type().kind().isWholeNumber() ? 0.1 : 0.01;
        return Double.isFinite(range) && range > 0 && range < 1e4
                ? range / PIXELS_FOR_A_RANGE
                : Math.max(
                        least,
                        Math.pow(10, Math.floor(Math.log10(starts.get(0).abs().doubleValue())) - 2));
    }

    private static BigDecimal clamp(BigDecimal number, Field field) {
        boolean whole = field.type().kind().isWholeNumber();
        double min =
                whole ? Math.ceil(field.metadata().min()) : field.metadata().min();
        double max =
                whole ? Math.floor(field.metadata().max()) : field.metadata().max();
        return number.doubleValue() < min
                ? BigDecimal.valueOf(min)
                : number.doubleValue() > max ? BigDecimal.valueOf(max) : number;
    }

    /** After the number, if there is room. */
    private static void drawUnit(String unit, String number) {
        String shown = SafeText.shown(unit);
        float x = ImGui.getItemRectMinX()
                + ImGui.getStyle().getFramePaddingX()
                + ImGui.calcTextSize(number).x
                + ImGui.getFontSize() / 4f;
        if (x + ImGui.calcTextSize(shown).x < ImGui.getItemRectMaxX()) {
            ImGui.getWindowDrawList()
                    .addText(
                            x,
                            ImGui.getItemRectMinY() + ImGui.getStyle().getFramePaddingY(),
                            ImGui.getColorU32(ImGuiCol.TextDisabled),
                            shown);
        }
    }
}
