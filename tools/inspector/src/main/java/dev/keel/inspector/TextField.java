package dev.keel.inspector;

import imgui.ImGui;
import imgui.flag.ImGuiInputTextFlags;
import imgui.type.ImString;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/**
 * Text fields that give their text once it is finished, with every character unharmed. Keep the object between frames;
 * one serves any number of fields.
 */
public final class TextField {
    private static final int MOST_LINES = 12;

    /** ImGui gives the text only while it is typed, and says that it is finished a frame or two later. */
    private String typed = "";

    private int typedIn;

    public TextField() {}

    /**
     * Draws a field, of several lines if the text has several.
     *
     * @param label as for any ImGui item, so never a user's text
     * @return the new text, in the frame in which Enter is pressed or the field is left after a change
     */
    public Optional<String> draw(String label, String text) {
        return draw(label, text, "", text.indexOf('\n') >= 0);
    }

    Optional<String> draw(String label, String text, String hint, boolean severalLines) {
        String shown = SafeText.shown(text);
        ImString buffer = new ImString(shown, shown.getBytes(StandardCharsets.UTF_8).length + 1);
        buffer.inputData.isResizable = true;
        boolean changed = severalLines
                ? ImGui.inputTextMultiline(label, buffer, 0, heightOf(text), ImGuiInputTextFlags.AllowTabInput)
                : ImGui.inputTextWithHint(label, SafeText.shown(hint), buffer, ImGuiInputTextFlags.AutoSelectAll);
        int id = ImGui.getID(label);
        if (changed || ImGui.isItemActive()) {
            typed = buffer.get();
            typedIn = id;
        }
        return ImGui.isItemDeactivatedAfterEdit() && typedIn == id && !typed.equals(shown)
                ? Optional.of(SafeText.meant(typed))
                : Optional.empty();
    }

    private static float heightOf(String text) {
        return ImGui.getTextLineHeight() * (Math.min(text.lines().count(), MOST_LINES) + 2);
    }
}
