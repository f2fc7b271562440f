package dev.keel.editor;

import dev.keel.inspector.SafeText;
import imgui.ImGui;
import imgui.ImGuiInputTextCallbackData;
import imgui.callback.ImGuiInputTextCallback;
import imgui.flag.ImGuiInputTextFlags;
import imgui.flag.ImGuiKey;
import imgui.type.ImString;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** A line to type Lua in, under what it has answered. */
final class ConsolePanel {
    private final Session session;
    private final ImString line = Widgets.buffer();
    private final List<String> history = new ArrayList<>();
    private int recalled;
    private boolean keepsKeyboard;

    private final ImGuiInputTextCallback recall = new ImGuiInputTextCallback() {
        @Override
        public void accept(ImGuiInputTextCallbackData field) {
            if (field.getEventFlag() == ImGuiInputTextFlags.CallbackHistory) {
                int step = field.getEventKey() == ImGuiKey.UpArrow ? -1 : 1;
                recalled = Math.max(0, Math.min(history.size(), recalled + step));
                field.deleteChars(0, field.getBuf().getBytes(StandardCharsets.UTF_8).length);
                field.insertChars(0, recalled < history.size() ? history.get(recalled) : "");
            }
        }
    };

    ConsolePanel(Session session) {
        this.session = session;
    }

    void draw() {
        Widgets.lines(session.console.output.lines(), -ImGui.getFrameHeightWithSpacing());
        if (keepsKeyboard) {
            ImGui.setKeyboardFocusHere();
            keepsKeyboard = false;
        }
        ImGui.setNextItemWidth(-1);
        ImGui.inputTextWithHint(
                "##line",
                "Lua, in which self is the selected object",
                line,
                ImGuiInputTextFlags.CallbackHistory,
                recall);
        if (Widgets.wasEntered() && !line.get().isBlank()) {
            String source = line.get();
            history.add(source);
            recalled = history.size();
            line.set("");
            keepsKeyboard = true;
            session.later(() -> session.console.run(SafeText.meant(source)));
        }
    }
}
