package dev.keel.editor;

import dev.keel.editor.Dialogs.Answer;
import dev.keel.inspector.SafeText;
import imgui.ImGui;
import imgui.flag.ImGuiWindowFlags;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Starts, pauses and stops the game. */
final class PlayActions {
    private final Session session;
    private final Dialogs dialogs;
    private final ViewportPanel viewport;

    PlayActions(Session session, Dialogs dialogs, ViewportPanel viewport) {
        this.session = session;
        this.dialogs = dialogs;
        this.viewport = viewport;
    }

    void playOrStop() {
        if (session.play().isPresent()) {
            stop();
        } else {
            session.start();
            viewport.enterGame();
            session.log.print("Playing");
        }
    }

    void pauseOrResume() {
        session.play().ifPresent(play -> {
            play.setPaused(!play.isPaused());
            viewport.controlGame();
            if (play.isPaused()) {
                viewport.leaveGame();
            }
            session.log.print((play.isPaused() ? "Paused at frame " : "Playing from frame ")
                    + play.world().frame());
        });
    }

    /** With no game running, it starts one that is paused before its first tick. */
    void step() {
        if (session.play().isEmpty()) {
            playOrStop();
            session.play().orElseThrow().setPaused(true);
            session.log.print("Paused at frame 0");
        } else {
            session.play().orElseThrow().step();
        }
    }

    void stepBack() {
        session.play().ifPresent(play -> play.goTo(play.rewind.shown() - 1));
    }

    /** Has Stop offer all that the game itself has done to the selected objects. */
    void keepSelection() {
        session.play().ifPresent(play -> {
            play.changes.noteAll(play.world(), play.edits().selection(), session.document());
            session.log.print("Stop will offer to keep " + play.changes.list().size() + " values");
        });
    }

    void stop() {
        List<Changes.Change> changes = session.stop();
        session.log.print("Stopped");
        if (changes.isEmpty()) {
            return;
        }
        Set<Integer> dropped = new HashSet<>();
        Runnable keep = () -> Changes.keep(
                IntStream.range(0, changes.size())
                        .filter(i -> !dropped.contains(i))
                        .mapToObj(changes::get)
                        .toList(),
                session.document(),
                "Keep changes");
        dialogs.ask(
                "Keep changes made in play?",
                () -> drawChoice(changes, dropped),
                new Answer("Keep the ticked ones", keep),
                new Answer("Keep none", () -> {}));
    }

    private static void drawChoice(List<Changes.Change> changes, Set<Integer> dropped) {
        float height = ImGui.getFrameHeightWithSpacing() * (Math.min(changes.size(), 10) + 0.5f);
        if (ImGui.beginChild("changes", 0, height, false, ImGuiWindowFlags.HorizontalScrollbar)) {
            for (int i = 0; i < changes.size(); i++) {
                if (ImGui.checkbox("##" + i, !dropped.contains(i)) && !dropped.remove(i)) {
                    dropped.add(i);
                }
                ImGui.sameLine();
                SafeText.text(changes.get(i).label());
                ImGui.sameLine();
                SafeText.disabled(changes.get(i).valueText());
            }
        }
        ImGui.endChild();
    }
}
