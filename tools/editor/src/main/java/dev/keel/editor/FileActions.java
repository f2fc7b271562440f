package dev.keel.editor;

import dev.keel.editor.Dialogs.Answer;
import dev.keel.inspector.SafeText;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Asset;
import dev.keel.scene.Conversion;
import dev.keel.scene.Project;
import dev.keel.scene.SceneEditor;
import imgui.ImGui;
import imgui.type.ImString;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Opens, saves and quits, and asks before anything would be lost. */
final class FileActions {
    private final Session session;
    private final Dialogs dialogs;
    private boolean quit;

    FileActions(Session session, Dialogs dialogs) {
        this.session = session;
        this.dialogs = dialogs;
    }

    boolean hasQuit() {
        return quit;
    }

    void quit() {
        afterSaving(() -> {
            session.abandon();
            quit = true;
        });
    }

    private void afterSaving(Runnable leave) {
        Document document = session.document();
        if (!document.isUnsaved()) {
            leave.run();
            return;
        }
        dialogs.ask(
                "Unsaved changes",
                "Save the changes to " + Lists.joined(document.editor().unsaved()) + "?",
                new Answer("Save", () -> saveAnd(leave)),
                new Answer("Discard", leave),
                Answer.CANCEL);
    }

    void save() {
        saveAnd(() -> {});
    }

    private void saveAnd(Runnable then) {
        List<Asset> conflicts = session.document().conflicts();
        if (conflicts.isEmpty()) {
            session.save(false);
            then.run();
            return;
        }
        dialogs.ask(
                "Changed on disk",
                "Something else has changed " + Lists.joined(conflicts) + " since it was opened here.",
                Answer.CANCEL,
                new Answer("Overwrite it", () -> {
                    session.save(true);
                    then.run();
                }),
                new Answer("Save as...", this::saveAs),
                new Answer("Drop my changes", () -> {
                    session.reopen(Map.of());
                    then.run();
                }));
    }

    void saveAs() {
        Document document = session.document();
        askPath("Save as", document.file(), "copy", "Save", path -> {
            document.editor().saveAs(path);
            session.open(path, Map.of());
            session.log.print("Saved " + path);
        });
    }

    void newScene() {
        Asset like = session.project().scenes().stream().findFirst().orElse(Asset.ofScene("main"));
        afterSaving(() -> askPath("New scene", like, "new", "Create", path -> {
            SceneEditor.create(session.project(), path);
            session.open(path, Map.of());
        }));
    }

    /** A bare name gets the folder and the ending, such as {@code .scene.json}, of a file of its kind. */
    private void askPath(String title, Asset like, String name, String verb, Consumer<String> action) {
        FileKind kind = FileKind.of(like);
        dialogs.askText(
                title,
                "A name, or a path in the project:",
                kind.path(name),
                verb,
                typed -> action.accept(kind.path(typed)));
    }

    void open(Asset file) {
        afterSaving(() -> session.open(file.path(), Map.of()));
    }

    void chooseFile() {
        Project project = session.project();
        List<Asset> all = Stream.concat(
                        project.scenes().stream(),
                        (project.isEditable() ? project.prefabs() : List.<Asset>of()).stream())
                .toList();
        ImString search = Widgets.buffer();
        Supplier<List<Asset>> found = () -> all.stream()
                .filter(file -> Widgets.matches(file.path(), search.get()))
                .toList();
        Runnable body = () -> {
            Widgets.focusAtFirst();
            Widgets.search(search, "Search");
            List<Asset> files = found.get();
            if (ImGui.beginChild("files", 0, Widgets.em(14))) {
                Widgets.rows(files.size(), i -> {
                    if (SafeText.selectable(files.get(i).path(), i == 0)) {
                        dialogs.answer(() -> open(files.get(i)));
                    }
                });
            }
            ImGui.endChild();
        };
        dialogs.ask(
                "Open",
                body,
                new Answer("Open", () -> found.get().stream().findFirst().ifPresent(this::open)),
                Answer.CANCEL);
    }

    void chooseProject() {
        afterSaving(() -> dialogs.askText(
                "Open a project",
                "A Keel project's folder, a Piccolo folder, or an Orx .ini file:",
                session.project().files().opened().toString(),
                "Open",
                path -> openProject(pathOf(path))));
    }

    private void openProject(Path path) {
        session.openProject(path);
        offerRecovery();
    }

    void convert() {
        Project project = session.project();
        afterSaving(() -> dialogs.askText(
                "Convert to a Keel project",
                "The copy plays the same, and can be edited and saved. Give a new or empty folder for it:",
                project.files().root().resolveSibling(project.name() + "-keel").toString(),
                "Convert and open",
                folder -> {
                    Conversion.write(project, pathOf(folder)).forEach(session.log::report);
                    openProject(pathOf(folder));
                }));
    }

    private static Path pathOf(String typed) {
        try {
            return Path.of(typed);
        } catch (InvalidPathException e) {
            throw new ProblemException(Problem.error("this cannot be a path: " + e.getReason()));
        }
    }

    void revert() {
        dialogs.ask(
                "Revert",
                "Drop all unsaved changes, and open the file as it is on disk?",
                new Answer("Revert", () -> session.reopen(Map.of())),
                Answer.CANCEL);
    }

    void offerRecovery() {
        session.recovery()
                .find()
                .ifPresent(found -> dialogs.ask(
                        "Recover unsaved changes",
                        "The editor ended without saving "
                                + Lists.joined(List.copyOf(found.drafts().keySet())) + "."
                                + (found.stale()
                                        ? " That has also changed on disk: saving what is recovered will replace those changes."
                                        : ""),
                        new Answer("Recover", () -> {
                            session.open(found.scene(), found.drafts());
                            session.recovery().keep(session.document());
                            Recovery.discard(found.zip());
                            session.log.print("Recovered the unsaved changes");
                        }),
                        new Answer("Discard", () -> Recovery.discard(found.zip())),
                        new Answer("Not now", () -> {})));
    }
}
