package dev.keel.editor;

import imgui.ImGui;
import imgui.ImGuiStyle;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiDir;

/** The editor's colours, as 0xRRGGBB, and its spacing. */
final class Theme {
    static final int ACCENT = 0x2F7FD6;
    static final int SELECTION = 0xFFA630;
    static final int PLAYING = 0x2E9E6B;
    static final int STOPPING = 0xB8453C;
    static final int TEXT = 0xE3E6EB;
    static final int FAINT = 0x8A92A0;
    static final int PREFAB = 0x86BEFF;
    static final int WARNING = 0xF2C14E;
    static final int ERROR = 0xFF7366;

    private static final int DEEP = 0x15171C;
    private static final int PANEL = 0x20232A;
    private static final int RAISED = 0x323742;
    private static final int HOVERED = 0x414857;
    private static final int CHOSEN = 0x2B4C75;

    private Theme() {}

    static void apply(float magnification) {
        ImGuiStyle style = ImGui.getStyle();
        style.setWindowPadding(8, 8);
        style.setFramePadding(6, 4);
        style.setItemSpacing(6, 4);
        style.setFrameRounding(3);
        style.setGrabRounding(3);
        style.setPopupRounding(4);
        style.setTabRounding(3);
        style.setScrollbarSize(12);
        style.setWindowBorderSize(0);
        style.setWindowMenuButtonPosition(ImGuiDir.None);
        style.scaleAllSizes(magnification);
        paint(TEXT, ImGuiCol.Text);
        paint(FAINT, ImGuiCol.TextDisabled);
        paint(
                PANEL,
                ImGuiCol.WindowBg,
                ImGuiCol.PopupBg,
                ImGuiCol.ScrollbarBg,
                ImGuiCol.TabActive,
                ImGuiCol.TabUnfocusedActive);
        paint(
                DEEP,
                ImGuiCol.FrameBg,
                ImGuiCol.TitleBg,
                ImGuiCol.TitleBgActive,
                ImGuiCol.MenuBarBg,
                ImGuiCol.Tab,
                ImGuiCol.TabUnfocused,
                ImGuiCol.DockingEmptyBg);
        paint(
                RAISED,
                ImGuiCol.Button,
                ImGuiCol.FrameBgHovered,
                ImGuiCol.FrameBgActive,
                ImGuiCol.Border,
                ImGuiCol.Separator,
                ImGuiCol.TableHeaderBg,
                ImGuiCol.TabHovered,
                ImGuiCol.Header);
        paint(HOVERED, ImGuiCol.ButtonHovered, ImGuiCol.HeaderHovered, ImGuiCol.ScrollbarGrab);
        paint(CHOSEN, ImGuiCol.HeaderActive, ImGuiCol.TextSelectedBg);
        paint(
                ACCENT,
                ImGuiCol.ButtonActive,
                ImGuiCol.SliderGrab,
                ImGuiCol.SliderGrabActive,
                ImGuiCol.CheckMark,
                ImGuiCol.SeparatorHovered,
                ImGuiCol.SeparatorActive);
        paint(SELECTION, ImGuiCol.DragDropTarget);
        style.setColor(ImGuiCol.ModalWindowDimBg, 0f, 0f, 0f, 0.5f);
    }

    private static void paint(int color, int... uses) {
        for (int use : uses) {
            ImGui.getStyle().setColor(use, packed(color));
        }
    }

    /** As ImGui takes it. */
    static int packed(int color) {
        return Integer.reverseBytes(color << 8 | 0xFF);
    }

    static int colorOf(Log.Kind kind) {
        return switch (kind) {
            case PLAIN -> TEXT;
            case TYPED -> PREFAB;
            case WARNING -> WARNING;
            case ERROR -> ERROR;
        };
    }

    /** Draws rows that can be selected. */
    static void withSelectionColor(Runnable rows) {
        ImGui.pushStyleColor(ImGuiCol.Header, packed(CHOSEN));
        rows.run();
        ImGui.popStyleColor();
    }
}
