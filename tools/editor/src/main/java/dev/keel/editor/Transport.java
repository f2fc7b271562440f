package dev.keel.editor;

import dev.keel.inspector.SafeText;
import imgui.ImGui;
import imgui.flag.ImGuiCol;
import java.util.Locale;

/** The bar that plays, pauses, steps and rewinds. */
final class Transport {
    private final Session session;
    private final PlayActions actions;

    Transport(Session session, PlayActions actions) {
        this.session = session;
        this.actions = actions;
    }

    void draw() {
        Play play = session.play().orElse(null);
        ImGui.beginDisabled(!session.document().isOpen());
        ImGui.pushStyleColor(ImGuiCol.Button, Theme.packed(play == null ? Theme.PLAYING : Theme.STOPPING));
        button(play == null ? "Play###play" : "Stop###play", "F5", actions::playOrStop);
        ImGui.popStyleColor();
        ImGui.beginDisabled(play == null);
        button(play != null && play.isPaused() ? "Resume###pause" : "Pause###pause", "F6", actions::pauseOrResume);
        ImGui.endDisabled();
        button("Step", "F7, and with Shift a frame back", actions::step);
        ImGui.endDisabled();
        if (play != null) {
            drawTimeline(play);
            if (play.hasQuit()) {
                session.later(actions::stop);
            }
        } else {
            Document document = session.document();
            Widgets.text(document.isOpen() ? document.file().path() : "No scene is open", Theme.FAINT);
            if (document.isUnsaved() || (document.isOpen() && !document.isWritable())) {
                ImGui.sameLine();
                Widgets.text(
                        document.isUnsaved() ? "unsaved" : "Read-only. File > Convert makes a Keel project of it.",
                        Theme.WARNING);
            }
        }
    }

    private void button(String label, String keys, Runnable action) {
        if (ImGui.button(label, Widgets.em(4.5f), 0)) {
            session.later(action);
        }
        SafeText.tooltip(keys);
        ImGui.sameLine();
    }

    private static void drawTimeline(Play play) {
        Rewind rewind = play.rewind;
        int last = Math.max(0, rewind.size() - 1);
        int[] frame = {Math.max(0, rewind.shown())};
        String caption = "Frame " + play.world().frame();
        if (frame[0] < last) {
            caption += String.format(Locale.ROOT, ", %.2f s back", (float) (last - frame[0]) / Play.TICKS_PER_SECOND);
        }
        ImGui.setNextItemWidth(-1);
        if (ImGui.sliderInt("##rewind", frame, 0, last, caption)) {
            play.goTo(frame[0]);
        }
    }
}
