package dev.keel.inspector;

import imgui.ImGui;
import imgui.assertion.ImAssertCallback;
import java.util.HashSet;
import java.util.Set;

/** ImGui as it was before a user's widget ran, to go back to if that throws between a begin and its end. */
final class Checkpoint {
    private static final int MOST_LEFT_OPEN = 64;
    private static final String PROBE = "checkpoint";

    private final long window = imgui.internal.ImGui.getCurrentWindow().ptr;
    private final int id = ImGui.getID(PROBE);
    private final float alpha = ImGui.getStyle().getAlpha();
    private final float[][] colors = ImGui.getStyle().getColors();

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

    void restore() {
        ImGui.setAssertCallback(new Lenient());
        for (int i = 0; i < MOST_LEFT_OPEN && imgui.internal.ImGui.getCurrentWindow().ptr != window; i++) {
            ImGui.end();
        }
        for (int i = 0; i < MOST_LEFT_OPEN && ImGui.getID(PROBE) != id; i++) {
            ImGui.popID();
        }
        ImGui.getStyle().setAlpha(alpha);
        ImGui.getStyle().setColors(colors);
    }
}
