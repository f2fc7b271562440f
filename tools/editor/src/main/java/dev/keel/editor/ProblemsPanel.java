package dev.keel.editor;

import dev.keel.inspector.SafeText;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.PropertyPath;
import imgui.ImGui;
import imgui.flag.ImGuiWindowFlags;
import java.util.List;
import java.util.stream.Stream;

/** What is wrong now: in the open file, and when asked, in all the project's. */
final class ProblemsPanel {
    private final Session session;
    private List<Problem> checked = List.of();
    private long checkedVersion = -1;

    ProblemsPanel(Session session) {
        this.session = session;
    }

    void draw() {
        if (ImGui.smallButton("Check the whole project")) {
            session.later(() -> {
                checked = session.host.check(session.document().project());
                checkedVersion = session.filesVersion();
            });
        }
        boolean isCurrent = checkedVersion == session.filesVersion();
        List<Problem> problems = Stream.of(
                        session.obstacles(),
                        session.play().map(Play::obstacles).orElse(List.of()),
                        session.document().warnings(),
                        isCurrent ? checked : List.<Problem>of())
                .flatMap(List::stream)
                .distinct()
                .toList();
        ImGui.sameLine();
        SafeText.disabled(
                (problems.isEmpty() ? "None" : problems.size()) + (isCurrent ? " in the project" : " in this file"));
        if (ImGui.beginChild("rows", 0, 0, false, ImGuiWindowFlags.HorizontalScrollbar)) {
            Widgets.rows(problems.size(), i -> {
                Problem problem = problems.get(i);
                Widgets.text(problem.toString().replace('\n', ' '), Theme.colorOf(Log.kindOf(problem)));
                if (ImGui.isItemClicked()) {
                    selectObjectOf(problem);
                }
            });
        }
        ImGui.endChild();
    }

    private void selectObjectOf(Problem problem) {
        try {
            session.edits()
                    .select(List.of(session.world()
                            .resolve(PropertyPath.parse(problem.path()).objects())));
        } catch (ProblemException ofNoObjectHere) {
            // Then there is nothing to go to.
        }
    }
}
