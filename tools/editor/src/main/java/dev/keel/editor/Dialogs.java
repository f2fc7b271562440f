package dev.keel.editor;

import static java.util.Objects.requireNonNull;

import dev.keel.inspector.SafeText;
import dev.keel.reflect.Problem;
import imgui.ImGui;
import imgui.ImGuiViewport;
import imgui.flag.ImGuiCond;
import imgui.flag.ImGuiWindowFlags;
import imgui.type.ImString;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Asks the user one question at a time. Enter takes the first answer, and Escape none. */
final class Dialogs {
    private static final float WIDTH_IN_LINES = 34;

    private final Session session;
    private final Deque<Question> questions = new ArrayDeque<>();
    private List<Problem> refusal = List.of();
    private @Nullable Question shown;

    /** If its action throws, the question stays, with the reason. */
    record Answer(String label, Runnable action) {
        static final Answer CANCEL = new Answer("Cancel", () -> {});
    }

    private record Question(String title, Runnable body, List<Answer> answers) {}

    Dialogs(Session session) {
        this.session = session;
    }

    boolean isOpen() {
        return !questions.isEmpty();
    }

    void ask(String title, String text, Answer... answers) {
        ask(title, () -> SafeText.wrapped(text), answers);
    }

    /** The title is never a user's text. */
    void ask(String title, Runnable body, Answer... answers) {
        if (questions.stream().noneMatch(question -> question.title.equals(title))) {
            questions.add(new Question(title, body, List.of(answers)));
        }
    }

    void askText(String title, String text, String suggestion, String verb, Consumer<String> action) {
        ImString typed = Widgets.buffer();
        typed.set(SafeText.shown(suggestion), true);
        Runnable body = () -> {
            SafeText.wrapped(text);
            Widgets.focusAtFirst();
            Widgets.search(typed, "");
        };
        ask(
                title,
                body,
                new Answer(verb, () -> action.accept(SafeText.meant(typed.get()).strip())),
                Answer.CANCEL);
    }

    /** Takes an answer to the question that is shown. */
    void answer(Runnable action) {
        Question question = shown;
        session.later(() -> {
            if (question != null && questions.remove(question)) {
                refusal = session.attempt(action);
                if (!refusal.isEmpty()) {
                    questions.addFirst(question);
                }
            }
        });
    }

    void draw() {
        Question question = questions.peek();
        if (question == null && shown == null) {
            return;
        }
        Question current = requireNonNull(shown == null ? question : shown);
        if (!ImGui.isPopupOpen(current.title)) {
            ImGui.openPopup(current.title);
        }
        ImGuiViewport screen = ImGui.getMainViewport();
        ImGui.setNextWindowPos(screen.getSizeX() / 2, screen.getSizeY() / 4, ImGuiCond.Always, 0.5f, 0);
        ImGui.setNextWindowSize(Widgets.em(WIDTH_IN_LINES), 0);
        shown = current;
        if (ImGui.beginPopupModal(current.title, ImGuiWindowFlags.NoResize | ImGuiWindowFlags.NoSavedSettings)) {
            if (current.equals(question)) {
                drawQuestion(current);
            } else {
                ImGui.closeCurrentPopup();
                shown = null;
            }
            ImGui.endPopup();
        }
    }

    private void drawQuestion(Question question) {
        question.body.run();
        refusal.forEach(problem -> SafeText.error(problem.toString()));
        ImGui.spacing();
        for (Answer answer : question.answers) {
            boolean first = answer.equals(question.answers.get(0));
            if (Widgets.toggle(answer.label, first, "") || (first && Widgets.isEnterPressed())) {
                answer(answer.action);
            }
            ImGui.sameLine();
        }
        ImGui.newLine();
        if (Widgets.isPressed("escape")) {
            answer(Answer.CANCEL.action);
        }
    }
}
