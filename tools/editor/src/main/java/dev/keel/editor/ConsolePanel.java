package dev.keel.editor;

import dev.keel.inspector.SafeText;
import imgui.ImGui;
import imgui.type.ImString;
import java.util.ArrayList;
import java.util.List;

/** A line to type Lua in, under what it has answered. */
final class ConsolePanel {
    private final Session session;
    private final GuiInput input;
    private final ImString line = Widgets.buffer();
    private final List<String> history = new ArrayList<>();
    private int recalled;
    private boolean keepsKeyboard;

    /** A field that has the keyboard takes no text from outside, so a recalled line gets a new field. */
    private int field;

    ConsolePanel(Session session, GuiInput input) {
        this.session = session;
        this.input = input;
    }

    void draw() {
        Widgets.lines(session.console.output.lines(), -ImGui.getFrameHeightWithSpacing());
        if (keepsKeyboard) {
            ImGui.setKeyboardFocusHere();
            keepsKeyboard = false;
        }
        ImGui.setNextItemWidth(-1);
        ImGui.inputTextWithHint("##line" + field, "Lua, in which self is the selected object", line);
        if (ImGui.isItemActive() && (Widgets.isStruck("up") || Widgets.isStruck("down"))) {
            recall(recalled + (Widgets.isStruck("up") ? -1 : 1));
        } else if (Widgets.wasEntered() && !line.get().isBlank()) {
            String source = line.get();
            history.add(source);
            recalled = history.size();
            line.set("");
            keepsKeyboard = true;
            session.later(() -> session.console.run(SafeText.meant(source)));
        }
    }

    /** ImGui's callback for this would run while the binding holds off the garbage collector. */
    private void recall(int index) {
        if (index >= 0 && index <= history.size()) {
            recalled = index;
            line.set(index < history.size() ? history.get(index) : "");
            field++;
            keepsKeyboard = true;
            input.tapOnceFocused("end");
        }
    }
}
