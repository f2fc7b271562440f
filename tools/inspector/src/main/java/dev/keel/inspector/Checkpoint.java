package dev.keel.inspector;

import imgui.ImGui;
import imgui.assertion.ImAssertCallback;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** ImGui as it was before a user's widget ran, to go back to if that leaves a begin without its end. */
final class Checkpoint {
    private static final int MOST_LEFT_OPEN = 64;
    private static final int SPARE_IDS = 4;
    private static final String PROBE = "checkpoint";

    private final long window = imgui.internal.ImGui.getCurrentWindow().ptr;
    private final int id = ImGui.getID(PROBE);
    private final float alpha = ImGui.getStyle().getAlpha();
    private final float[][] colors = ImGui.getStyle().getColors();
    private final int innerId;

    /** Pushes ids for a widget that pops too many. End with {@link #leave} or {@link #restore}. */
    Checkpoint() {
        for (int i = 0; i < SPARE_IDS; i++) {
            ImGui.pushID(i);
        }
        innerId = ImGui.getID(PROBE);
    }

    /** The binding cannot say what else is left open, and by default ends the JVM when it finds out. */
    private static final class Lenient extends ImAssertCallback {
        private final Set<String> told = new HashSet<>();

        @Override
        public void imAssert(String assertion, int line, String file) {
            imAssertCallback(assertion, line, file);
        }

        @Override
        public void imAssertCallback(String assertion, int line, String file) {
            if (told.add(assertion)) {
                System.getLogger(Inspector.class.getName()).log(System.Logger.Level.WARNING, "ImGui: " + assertion);
            }
        }
    }

    /** Throws, and is still to be restored, if the widget's windows, ids or colours do not pair up. */
    void leave() {
        if (!isInItsWindow()
                || ImGui.getID(PROBE) != innerId
                || ImGui.getStyle().getAlpha() != alpha
                || !Arrays.deepEquals(ImGui.getStyle().getColors(), colors)) {
            throw new IllegalStateException("a begin, push or tree node does not pair up with an end or pop");
        }
        for (int i = 0; i < SPARE_IDS; i++) {
            ImGui.popID();
        }
    }

    private boolean isInItsWindow() {
        return imgui.internal.ImGui.getCurrentWindow().ptr == window;
    }

    void restore() {
        ImGui.setAssertCallback(new Lenient());
        for (int i = 0; i < MOST_LEFT_OPEN && !isInItsWindow(); i++) {
            ImGui.end();
        }
        if (isInItsWindow()) {
            for (int i = 0; i < MOST_LEFT_OPEN && ImGui.getID(PROBE) != id; i++) {
                ImGui.popID();
            }
        } else {
            // The widget ended the inspector's window. ImGui would run off its stack as the inspector pops its ids.
            for (int i = 0; i < MOST_LEFT_OPEN; i++) {
                ImGui.pushID(i);
            }
        }
        ImGui.getStyle().setAlpha(alpha);
        ImGui.getStyle().setColors(colors);
    }
}
