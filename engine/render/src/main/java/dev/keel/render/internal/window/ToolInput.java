package dev.keel.render.internal.window;

import dev.keel.gameplay.input.Control;

/** What the user did in a {@link ToolWindow}. */
public sealed interface ToolInput {
    /**
     * A key or a mouse button went down or up.
     *
     * @param labelled for a letter's key, the key of the letter that this keyboard has on it; else the control itself
     */
    record Press(Control control, Control labelled, boolean down) implements ToolInput {}

    record Typed(int codePoint) implements ToolInput {}

    /** From the window's top left. While the cursor is captured there is no limit to it. */
    record Pointer(float x, float y) implements ToolInput {}

    /** In notches. */
    record Wheel(float left, float up) implements ToolInput {}

    /** Another window has the keyboard now. */
    record FocusLost() implements ToolInput {}

    /** The user asked for the window to close. It stays open. */
    record CloseRequest() implements ToolInput {}
}
