package dev.keel.inspector;

import imgui.ImGui;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiKey;
import imgui.type.ImString;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A drop-down list that can be searched. */
final class Chooser {
    static final int SEARCH_BYTES = 1000;
    private static final int MOST_SHOWN = 200;
    private static final int LINES = 14;

    /** {@code chosen} is run when it is clicked. No two in a list may have the same label. */
    record Choice(String label, String tooltip, Runnable chosen) {}

    private final Panel panel;
    private final ImString search = new ImString(SEARCH_BYTES);

    /** Of the one list that is open. They are found again only when the search changes. */
    private List<Choice> choices = List.of();

    Chooser(Panel panel) {
        this.panel = panel;
    }

    static boolean matches(String label, String search) {
        return label.toLowerCase(Locale.ROOT).contains(search.toLowerCase(Locale.ROOT));
    }

    static Function<String, Stream<Choice>> among(Supplier<Stream<Choice>> all) {
        return search -> all.get().filter(choice -> matches(choice.label(), search));
    }

    /** Draws the closed list, which is then the last item. */
    boolean box(String name, String preview, boolean dim, float width) {
        ImGui.pushStyleColor(ImGuiCol.Button, ImGui.getColorU32(ImGuiCol.FrameBg));
        boolean clicked = ImGui.button("##chooser", width, 0);
        ImGui.popStyleColor();
        panel.mark(name);
        float height = ImGui.getFrameHeight();
        Panel.overlay(preview, dim ? ImGuiCol.TextDisabled : ImGuiCol.Text, height);
        float x = ImGui.getItemRectMaxX() - height / 2;
        float y = ImGui.getItemRectMinY() + height / 2;
        float half = height / 6;
        ImGui.getWindowDrawList()
                .addTriangleFilled(
                        x - half,
                        y - half / 2,
                        x + half,
                        y - half / 2,
                        x,
                        y + half,
                        ImGui.getColorU32(ImGuiCol.TextDisabled));
        return clicked;
    }

    /** Draws the list, which opens if the last item was {@code clicked}. Enter takes its first line. */
    void list(boolean clicked, Function<String, Stream<Choice>> find) {
        float width = Math.max(ImGui.getItemRectSizeX(), ImGui.getFontSize() * 16);
        if (clicked) {
            search.set("");
            choices = find.apply("").limit(MOST_SHOWN + 1).toList();
            ImGui.openPopup("choices");
        }
        Panel.popup(ImGui.beginPopup("choices"), () -> {
            if (clicked) {
                ImGui.setKeyboardFocusHere();
            }
            String before = search.get();
            ImGui.setNextItemWidth(width);
            ImGui.inputTextWithHint("##search", "Search", search);
            boolean entered = isPressed(ImGuiKey.Enter) || isPressed(ImGuiKey.KeyPadEnter);
            if (!search.get().equals(before)) {
                choices = find.apply(SafeText.meant(search.get()))
                        .limit(MOST_SHOWN + 1)
                        .toList();
            }
            Optional<Choice> chosen =
                    lines(width).or(() -> entered ? choices.stream().findFirst() : Optional.empty());
            if (chosen.isPresent() || isPressed(ImGuiKey.Escape)) {
                ImGui.closeCurrentPopup();
            }
            // Found again, since the old one would act on the values of the frame in which the list opened.
            chosen.flatMap(old -> find.apply(SafeText.meant(search.get()))
                            .filter(choice -> choice.label().equals(old.label()))
                            .findFirst())
                    .ifPresent(choice -> choice.chosen().run());
        });
    }

    private static boolean isPressed(int key) {
        return ImGui.isKeyPressed(ImGui.getKeyIndex(key), false);
    }

    private Optional<Choice> lines(float width) {
        Choice clicked = null;
        ImGui.beginChild(
                "lines", width, ImGui.getTextLineHeightWithSpacing() * Math.max(1, Math.min(choices.size(), LINES)));
        for (int i = 0; i < Math.min(choices.size(), MOST_SHOWN); i++) {
            Choice choice = choices.get(i);
            ImGui.pushID(i);
            if (SafeText.selectable(choice.label(), false)) {
                clicked = choice;
            }
            ImGui.popID();
            panel.mark("choice:" + choice.label());
            SafeText.tooltip(choice.tooltip());
        }
        if (choices.isEmpty() || choices.size() > MOST_SHOWN) {
            SafeText.disabled(choices.isEmpty() ? "Nothing matches" : "Search to see more");
        }
        ImGui.endChild();
        return Optional.ofNullable(clicked);
    }
}
