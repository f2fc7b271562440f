package dev.keel.editor;

import dev.keel.inspector.SafeText;
import imgui.ImDrawList;
import imgui.ImGui;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiInputTextFlags;
import imgui.flag.ImGuiWindowFlags;
import imgui.type.ImString;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;

/** Small pieces that several panels draw. */
final class Widgets {
    private static final int FIELD_BYTES = 1 << 14;

    private Widgets() {}

    /** A length in lines of text, which follows the screen's density. */
    static float em(float lines) {
        return ImGui.getFontSize() * lines;
    }

    static void text(String text, int color) {
        ImGui.pushStyleColor(ImGuiCol.Text, Theme.packed(color));
        SafeText.text(text);
        ImGui.popStyleColor();
    }

    /** Of a fixed size: the binding holds off the garbage collector inside a field, so growing there can hang the JVM. */
    static ImString buffer() {
        return new ImString(FIELD_BYTES);
    }

    /** A field as wide as the panel. Returns whether Enter was pressed in it. */
    static boolean search(ImString text, String hint) {
        ImGui.setNextItemWidth(-1);
        ImGui.inputTextWithHint("##search", hint, text, ImGuiInputTextFlags.AutoSelectAll);
        return wasEntered();
    }

    /** Of the last field. With ImGui's flag for this, the binding gives no text until then. */
    static boolean wasEntered() {
        return ImGui.isItemDeactivated() && isEnterPressed();
    }

    static boolean isEnterPressed() {
        return isStruck("enter") || isStruck("keypadEnter");
    }

    /** Gives the next field the keyboard as its dialog appears. */
    static void focusAtFirst() {
        if (ImGui.isWindowAppearing()) {
            ImGui.setKeyboardFocusHere();
        }
    }

    /** The mark of a row that can be opened, in the square that starts here. */
    static void arrow(float x, float y, boolean open) {
        float size = em(0.25f);
        float cx = x + em(0.5f);
        float cy = y + em(0.5f);
        ImDrawList list = ImGui.getWindowDrawList();
        int color = Theme.packed(Theme.FAINT);
        if (open) {
            list.addTriangleFilled(cx - size, cy - size / 2, cx + size, cy - size / 2, cx, cy + size, color);
        } else {
            list.addTriangleFilled(cx - size / 2, cy - size, cx + size, cy, cx - size / 2, cy + size, color);
        }
    }

    static boolean isPressed(String key) {
        return ImGui.isKeyPressed(GuiInput.numberOf(key));
    }

    /** As {@link #isPressed}, but a key that is held does not repeat. */
    static boolean isStruck(String key) {
        return ImGui.isKeyPressed(GuiInput.numberOf(key), false);
    }

    static boolean matches(String text, String search) {
        return SafeText.shown(text)
                .toLowerCase(Locale.ROOT)
                .contains(search.strip().toLowerCase(Locale.ROOT));
    }

    /** A button that shows whether it is on. */
    static boolean toggle(String label, boolean on, String tooltip) {
        ImGui.pushStyleColor(ImGuiCol.Button, on ? Theme.packed(Theme.ACCENT) : ImGui.getColorU32(ImGuiCol.Button));
        ImGui.pushStyleColor(
                ImGuiCol.ButtonHovered, on ? Theme.packed(Theme.ACCENT) : ImGui.getColorU32(ImGuiCol.ButtonHovered));
        boolean clicked = ImGui.button(label);
        ImGui.popStyleColor(2);
        SafeText.tooltip(tooltip);
        return clicked;
    }

    /** Draws only those rows, all of one height, that are in sight. ImGui's own clipper would lose an exception. */
    static void rows(int count, IntConsumer row) {
        float height = ImGui.getTextLineHeightWithSpacing();
        float top = ImGui.getCursorPosY();
        int first = Math.max(0, Math.min(count, (int) ((ImGui.getScrollY() - top) / height)));
        int end = Math.min(count, first + (int) (ImGui.getWindowHeight() / height) + 2);
        for (int i = first; i < end; i++) {
            ImGui.setCursorPosY(top + i * height);
            ImGui.pushID(i);
            row.accept(i);
            ImGui.popID();
        }
        ImGui.setCursorPosY(top + count * height);
        ImGui.dummy(0, 0);
    }

    /** A scrolling list of a log's lines, which follows the end while it is there. A click copies a line. */
    static void lines(List<Log.Line> lines, float height) {
        if (ImGui.beginChild("lines", 0, height, false, ImGuiWindowFlags.HorizontalScrollbar)) {
            boolean atEnd = ImGui.getScrollY() >= ImGui.getScrollMaxY();
            rows(lines.size(), i -> {
                Log.Line line = lines.get(i);
                text(
                        line.text() + (line.times() > 1 ? "  (" + line.times() + " times)" : ""),
                        Theme.colorOf(line.kind()));
                if (ImGui.isItemClicked()) {
                    ImGui.setClipboardText(SafeText.shown(line.text()));
                }
            });
            if (atEnd) {
                ImGui.setScrollHereY(1);
            }
        }
        ImGui.endChild();
    }
}
