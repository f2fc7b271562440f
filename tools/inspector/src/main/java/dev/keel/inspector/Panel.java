package dev.keel.inspector;

import imgui.ImDrawList;
import imgui.ImGui;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiTreeNodeFlags;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the widgets of one inspector share: its columns, its requests, and the few controls that they are made of. */
final class Panel {
    static final String MIXED = "mixed";
    private static final float LABEL_SHARE = 0.38f;

    final Requests requests = new Requests();
    final TextField text = new TextField();
    final Chooser chooser = new Chooser(this);
    final Catalog catalog = new Catalog();

    private final Map<String, Inspector.Bounds> bounds = new HashMap<>();
    private final Set<String> shownRefusals = new HashSet<>();
    private float valueColumn;

    void startFrame() {
        bounds.clear();
        shownRefusals.clear();
        valueColumn = ImGui.getCursorPosX() + (float) Math.floor(ImGui.getContentRegionAvailX() * LABEL_SHARE);
    }

    /** Gives the last item a name, for {@link Inspector#boundsOf}. */
    void mark(String name) {
        bounds.put(
                name,
                new Inspector.Bounds(
                        ImGui.getItemRectMinX(),
                        ImGui.getItemRectMinY(),
                        ImGui.getItemRectSizeX(),
                        ImGui.getItemRectSizeY()));
    }

    Optional<Inspector.Bounds> boundsOf(String name) {
        return Optional.ofNullable(bounds.get(name));
    }

    /** Shows why an edit of this value, or of one inside it, was refused, unless that is shown already. */
    void showRefusal(String name) {
        requests.refusals().forEach((source, reason) -> {
            boolean inside = source.startsWith(name)
                    && (source.length() == name.length() || ".[:".indexOf(source.charAt(name.length())) >= 0);
            if (inside && shownRefusals.add(source)) {
                SafeText.error(reason);
            }
        });
    }

    /** How wide a label that starts at the cursor may be. */
    float labelWidth() {
        return Math.max(ImGui.getFontSize(), valueColumn - ImGui.getCursorPosX() - gap());
    }

    void label(String label, boolean overridden) {
        float x = ImGui.getCursorScreenPosX();
        float y = ImGui.getCursorScreenPosY();
        float height = ImGui.getFrameHeight();
        if (overridden) {
            // A window clips at half its padding.
            float edge = ImGui.getWindowPosX() + ImGui.getStyle().getWindowPaddingX() / 2;
            ImGui.getWindowDrawList().addRectFilled(edge, y, edge + 2, y + height, overrideColor());
        }
        ImGui.alignTextToFramePadding();
        ImGui.pushClipRect(x, y - height, x + labelWidth(), y + 2 * height, true);
        ImGui.pushStyleColor(ImGuiCol.Text, overridden ? overrideColor() : ImGui.getColorU32(ImGuiCol.Text));
        SafeText.text(label);
        ImGui.popStyleColor();
        ImGui.popClipRect();
    }

    static int overrideColor() {
        return ImGui.getColorU32(0.45f, 0.72f, 1f, 1f);
    }

    /** Moves to the column of values, and returns how wide one may be beside some square buttons. */
    float toValueColumn(int buttons) {
        ImGui.sameLine();
        ImGui.setCursorPosX(valueColumn);
        return Math.max(ImGui.getFrameHeight(), ImGui.getContentRegionAvailX() - buttons * square());
    }

    /** The room that a square button takes. */
    static float square() {
        return ImGui.getFrameHeight() + gap();
    }

    static float gap() {
        return ImGui.getStyle().getItemInnerSpacingX();
    }

    static void sameLine() {
        ImGui.sameLine(0, gap());
    }

    /** An arrow that opens what follows; the whole line can be clicked. */
    boolean node(String name, boolean openAtFirst) {
        int flags = ImGuiTreeNodeFlags.NoTreePushOnOpen
                | ImGuiTreeNodeFlags.FramePadding
                | ImGuiTreeNodeFlags.AllowItemOverlap
                | ImGuiTreeNodeFlags.SpanAvailWidth
                | (openAtFirst ? ImGuiTreeNodeFlags.DefaultOpen : 0);
        float x = ImGui.getCursorPosX();
        boolean open = ImGui.treeNodeEx("##node", flags);
        bounds.put(
                name + ":open",
                new Inspector.Bounds(
                        ImGui.getItemRectMinX(),
                        ImGui.getItemRectMinY(),
                        ImGui.getFontSize(),
                        ImGui.getItemRectSizeY()));
        ImGui.sameLine();
        ImGui.setCursorPosX(x + ImGui.getTreeNodeToLabelSpacing());
        return open;
    }

    boolean squareButton(String name, String sign, String tooltip) {
        boolean clicked = ImGui.button(sign, ImGui.getFrameHeight(), 0);
        mark(name);
        SafeText.tooltip(tooltip);
        return clicked;
    }

    /** A button with a user's text. */
    boolean button(String name, String label, float width) {
        boolean clicked = ImGui.button("##button", width, 0);
        mark(name);
        overlay(label, ImGuiCol.Text, 0);
        return clicked;
    }

    /** Writes over the last item, leaving some room at its right. */
    static void overlay(String label, int color, float margin) {
        ImDrawList canvas = ImGui.getWindowDrawList();
        float x = ImGui.getItemRectMinX();
        float y = ImGui.getItemRectMinY();
        canvas.pushClipRect(x, y, ImGui.getItemRectMaxX() - margin, ImGui.getItemRectMaxY(), true);
        canvas.addText(
                x + ImGui.getStyle().getFramePaddingX(),
                y + ImGui.getStyle().getFramePaddingY(),
                ImGui.getColorU32(color),
                SafeText.shown(label));
        canvas.popClipRect();
    }

    /** A box that may be neither ticked nor clear. Returns whether it was clicked. */
    boolean checkbox(String name, boolean ticked, boolean mixed) {
        boolean clicked = ImGui.checkbox("##ticked", ticked && !mixed);
        mark(name);
        if (mixed) {
            float inset = ImGui.getFrameHeight() / 4;
            float middle = (ImGui.getItemRectMinY() + ImGui.getItemRectMaxY()) / 2;
            ImGui.getWindowDrawList()
                    .addRectFilled(
                            ImGui.getItemRectMinX() + inset,
                            middle - 1,
                            ImGui.getItemRectMaxX() - inset,
                            middle + 1,
                            ImGui.getColorU32(ImGuiCol.CheckMark));
        }
        return clicked;
    }

    /** {@code label} is the inspector's own text. */
    boolean menuItem(String label, boolean enabled) {
        boolean clicked = ImGui.menuItem(label, "", false, enabled);
        mark("menu:" + label);
        return clicked;
    }

    static void withId(String id, Runnable draw) {
        ImGui.pushID(SafeText.id(id));
        try {
            draw.run();
        } finally {
            ImGui.popID();
        }
    }

    static void indented(Runnable draw) {
        float width = ImGui.getFontSize() * 0.75f;
        ImGui.indent(width);
        try {
            draw.run();
        } finally {
            ImGui.unindent(width);
        }
    }

    static void enabledIf(boolean enabled, Runnable draw) {
        ImGui.beginDisabled(!enabled);
        try {
            draw.run();
        } finally {
            ImGui.endDisabled();
        }
    }

    /** Draws the content of a popup, if {@code begun} says that it is open. */
    static void popup(boolean begun, Runnable draw) {
        if (begun) {
            try {
                draw.run();
            } finally {
                ImGui.endPopup();
            }
        }
    }
}
