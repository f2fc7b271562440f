package dev.keel.inspector;

import imgui.ImGui;
import imgui.flag.ImGuiInputTextFlags;
import imgui.flag.ImGuiKey;
import imgui.type.ImString;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Text fields that give their text once it is finished, with every character unharmed. Keep the object between frames;
 * one serves any number of fields.
 */
public final class TextField {
    private static final int MOST_LINES = 12;

    /** How many bytes a frame can add to the field that is typed in before its buffer has to grow. */
    private static final int ROOM = 1 << 16;

    /** ImGui gives the text only while it is typed, and not as the field is left. */
    private record Typing(String first, String latest, int frame) {}

    /** By id: the one field that has the keyboard, and for a frame the one that had it before. */
    private final Map<Integer, Typing> typing = new HashMap<>();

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
        int id = ImGui.getID(label);
        typing.values().removeIf(old -> !isRecent(old));
        Typing before = typing.remove(id);
        ImString buffer = bufferFor(shown, before);
        boolean changed = severalLines
                ? ImGui.inputTextMultiline(label, buffer, 0, heightOf(text), ImGuiInputTextFlags.AllowTabInput)
                : ImGui.inputTextWithHint(label, SafeText.shown(hint), buffer, ImGuiInputTextFlags.AutoSelectAll);
        if (ImGui.isItemActive()) {
            typing.put(id, new Typing(before == null ? shown : before.first(), buffer.get(), ImGui.getFrameCount()));
            return Optional.empty();
        } else if (before == null || ImGui.isKeyPressed(ImGui.getKeyIndex(ImGuiKey.Escape))) {
            return Optional.empty();
        }
        String last = changed ? buffer.get() : before.latest();
        return last.equals(before.first()) ? Optional.empty() : Optional.of(SafeText.meant(last));
    }

    /** The binding grows a buffer while it holds off the garbage collector, which hangs a JVM that must collect. */
    private static ImString bufferFor(String shown, @Nullable Typing typing) {
        int room = typing == null ? 0 : sizeOf(typing.latest()) + ROOM;
        ImString buffer = new ImString(shown, sizeOf(shown) + room);
        buffer.inputData.isResizable = true;
        return buffer;
    }

    private static int sizeOf(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length;
    }

    boolean isTypingIn(String label) {
        Typing found = typing.get(ImGui.getID(label));
        return found != null && isRecent(found);
    }

    boolean isTyping() {
        return typing.values().stream().anyMatch(TextField::isRecent);
    }

    private static boolean isRecent(Typing typing) {
        // A new context counts from the start again.
        int age = ImGui.getFrameCount() - typing.frame();
        return age == 0 || age == 1;
    }

    private static float heightOf(String text) {
        return ImGui.getTextLineHeight() * (Math.min(text.lines().count(), MOST_LINES) + 2);
    }
}
