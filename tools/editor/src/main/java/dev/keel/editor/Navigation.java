package dev.keel.editor;

import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.flag.ImGuiMouseButton;

/** Steers the editor's camera by the mouse and the keys. */
final class Navigation {
    private static final float RADIANS_PER_PIXEL = 0.005f;
    private static final float ZOOM_PER_NOTCH = 0.85f;

    /** In widths of the view a second. */
    private static final float FLYING_SPEED = 0.6f;

    private final GuiInput input;
    private int button = -1;

    Navigation(GuiInput input) {
        this.input = input;
    }

    boolean isDragging() {
        return button >= 0;
    }

    /** Begins or ends a drag, and tells whether the user is steering. */
    boolean listen(boolean hovered) {
        if (button >= 0 && !ImGui.isMouseDown(button)) {
            button = -1;
        }
        for (int each = 0; hovered && button < 0 && each <= ImGuiMouseButton.Middle; each++) {
            if (ImGui.isMouseClicked(each)
                    && (each != ImGuiMouseButton.Left || ImGui.getIO().getKeyAlt())) {
                button = each;
            }
        }
        return isDragging() || (hovered && ImGui.getIO().getMouseWheel() != 0);
    }

    void steer(EditorCamera camera, Picture picture, float dt) {
        ImGuiIO io = ImGui.getIO();
        float right = io.getMouseDeltaX();
        float down = io.getMouseDeltaY();
        if (isDragging()
                && (camera.isFlat()
                        || button == ImGuiMouseButton.Middle
                        || (button == ImGuiMouseButton.Left && io.getKeyShift()))) {
            camera.move(-right / picture.width(), down / picture.width(), 0);
        } else if (button == ImGuiMouseButton.Left) {
            camera.orbit(right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
        } else if (button == ImGuiMouseButton.Right) {
            camera.look(right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
            float way = FLYING_SPEED * Math.min(dt, 0.25f) * (io.getKeyShift() ? 4 : 1);
            camera.move(way * axis("a", "d"), way * axis("q", "e"), way * axis("s", "w"));
        }
        float towards = camera.isFlat() ? 1 / picture.width() : 0;
        camera.zoom(
                (float) Math.pow(ZOOM_PER_NOTCH, io.getMouseWheel()),
                towards * (io.getMousePosX() - picture.left() - picture.width() / 2),
                towards * (picture.top() + picture.height() / 2 - io.getMousePosY()));
    }

    private int axis(String less, String more) {
        return (input.isHeld(more) ? 1 : 0) - (input.isHeld(less) ? 1 : 0);
    }
}
