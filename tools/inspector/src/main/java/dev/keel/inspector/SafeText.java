package dev.keel.inspector;

import dev.keel.reflect.Internal;
import imgui.ImGui;
import imgui.flag.ImGuiCol;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Draws text that a user wrote. ImGui's own calls take {@code %s} as a format, which kills the JVM, hide what follows
 * {@code ##} in a label, and have no room for a character such as an emoji.
 */
public final class SafeText {
    private static final Pattern ESCAPE = Pattern.compile("\\[U\\+((?:10|[0-9A-F])?[0-9A-F]{4})]");
    private static final int TOOLTIP_WIDTH_IN_LINES = 30;

    private SafeText() {}

    /** On one line, or on as many as it has. */
    public static void text(String text) {
        ImGui.textUnformatted(shown(text));
    }

    /** Greyed out. */
    public static void disabled(String text) {
        ImGui.pushStyleColor(ImGuiCol.Text, ImGui.getColorU32(ImGuiCol.TextDisabled));
        text(text);
        ImGui.popStyleColor();
    }

    /** Broken into lines that fit the window. */
    public static void wrapped(String text) {
        ImGui.pushTextWrapPos(0);
        text(text);
        ImGui.popTextWrapPos();
    }

    /** Wrapped, and red. */
    public static void error(String text) {
        ImGui.pushStyleColor(ImGuiCol.Text, 1f, 0.45f, 0.4f, 1f);
        wrapped(text);
        ImGui.popStyleColor();
    }

    /** A tooltip, if the pointer is over the last item and there is any text. */
    public static void tooltip(String text) {
        if (!text.isEmpty() && ImGui.isItemHovered()) {
            ImGui.beginTooltip();
            ImGui.pushTextWrapPos(ImGui.getFontSize() * TOOLTIP_WIDTH_IN_LINES);
            text(text);
            ImGui.popTextWrapPos();
            ImGui.endTooltip();
        }
    }

    /** A line that can be clicked. Push an id around it if two may have the same text. */
    public static boolean selectable(String text, boolean selected) {
        float x = ImGui.getCursorScreenPosX();
        float y = ImGui.getCursorScreenPosY();
        boolean clicked = ImGui.selectable("##" + id(text), selected);
        ImGui.getWindowDrawList().addText(x, y, ImGui.getColorU32(ImGuiCol.Text), shown(text));
        return clicked;
    }

    /** An id that differs as the text does. ImGui drops what comes before {@code ###} in one. */
    static String id(String text) {
        return text.replace("#", " #");
    }

    /** The text with each character that ImGui cannot hold written as its number, as in {@code [U+1F600]}. */
    public static String shown(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            int point = text.codePointAt(i);
            boolean looksEscaped = point == '['
                    && ESCAPE.matcher(text).region(i, text.length()).lookingAt();
            if (looksEscaped
                    || !Character.isBmpCodePoint(point)
                    || Character.isSurrogate((char) point)
                    || (Character.isISOControl(point) && point != '\n' && point != '\t')) {
                shown.append(String.format(Locale.ROOT, "[U+%04X]", point));
            } else {
                shown.append((char) point);
            }
            i += Character.charCount(point);
        }
        return shown.toString();
    }

    /** The opposite of {@link #shown}. */
    @Internal
    public static String meant(String shown) {
        return ESCAPE.matcher(shown)
                .replaceAll(
                        found -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(found.group(1), 16))));
    }
}
