package dev.keel.editor;

import dev.keel.ecs.Entity;
import dev.keel.inspector.SafeText;
import dev.keel.scene.Project;
import imgui.ImGui;
import imgui.ImGuiIO;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** The menus and their shortcuts. */
final class Commands {
    private static final Command LINE = new Command("", "", () -> false, () -> {});

    private final Session session;
    private final Map<String, List<Command>> menus = new LinkedHashMap<>();
    private final List<Command> objectCommands;

    /** @param keys such as {@code Ctrl+Shift+S}; others after a space work too, and are not shown */
    private record Command(String label, String keys, BooleanSupplier enabled, Runnable action) {}

    Commands(
            Session session,
            FileActions files,
            ObjectActions objects,
            PlayActions playing,
            TreePanel tree,
            ViewportPanel viewport) {
        this.session = session;
        objectCommands = objectCommands(files, objects, playing, tree, viewport);
        menus.put("File", fileCommands(files));
        menus.put(
                "Edit",
                List.of(
                        new Command(
                                "Undo",
                                "Ctrl+Z",
                                () -> session.edits().undoLabel().isPresent(),
                                () -> session.edits().undo()),
                        new Command(
                                "Redo",
                                "Ctrl+Y Ctrl+Shift+Z",
                                () -> session.edits().redoLabel().isPresent(),
                                () -> session.edits().redo()),
                        LINE,
                        new Command("Find an object", "Ctrl+F", this::isOpen, tree::find),
                        new Command("Select all", "Ctrl+A", this::isOpen, tree::selectAll),
                        new Command(
                                "Select none",
                                "Escape",
                                this::hasSelection,
                                () -> session.edits().select(List.of()))));
        menus.put("Object", objectCommands);
        menus.put(
                "Play",
                List.of(
                        new Command("Play or stop", "F5", this::isOpen, playing::playOrStop),
                        new Command("Pause or resume", "F6", this::isPlaying, playing::pauseOrResume),
                        new Command("Step", "F7", this::isOpen, playing::step),
                        new Command("Step back", "Shift+F7", this::isPlaying, playing::stepBack),
                        LINE));
    }

    private List<Command> fileCommands(FileActions files) {
        BooleanSupplier writable = () -> session.document().isWritable();
        return List.of(
                new Command("New scene...", "Ctrl+N", () -> session.project().isEditable(), files::newScene),
                new Command("Open...", "Ctrl+O", () -> true, files::chooseFile),
                new Command("Open a project...", "Ctrl+Shift+O", () -> true, files::chooseProject),
                LINE,
                new Command(
                        "Save",
                        "Ctrl+S",
                        this::isOpen,
                        () -> (writable.getAsBoolean() ? (Runnable) files::save : (Runnable) files::convert).run()),
                new Command("Save as...", "Ctrl+Shift+S", writable, files::saveAs),
                new Command("Revert...", "", () -> session.document().isUnsaved(), files::revert),
                new Command(
                        "Convert to a Keel project...",
                        "",
                        () -> !Project.isKeelProject(session.project().files().opened()),
                        files::convert),
                LINE,
                new Command("Quit", "Ctrl+Q", () -> true, files::quit));
    }

    private List<Command> objectCommands(
            FileActions files, ObjectActions objects, PlayActions playing, TreePanel tree, ViewportPanel viewport) {
        BooleanSupplier inFile =
                () -> hasSelection() && !isPlaying() && session.document().isWritable();
        return List.of(
                new Command(
                        "Add an object", "Ctrl+Shift+N", this::isOpen, () -> objects.add(null, null, viewport.spot())),
                new Command(
                        "Add a child",
                        "",
                        this::hasSelection,
                        () -> objects.add(selection().get(0), null, null)),
                LINE,
                new Command("Look at", "F", this::hasSelection, viewport::focusSoon),
                new Command("Rename", "F2", this::hasSelection, tree::rename),
                new Command(
                        "Duplicate",
                        "Ctrl+D",
                        this::hasSelection,
                        () -> session.edits().duplicate(selection())),
                new Command(
                        "Move to the top level",
                        "",
                        this::hasSelection,
                        () -> session.edits().reparent(selection(), null)),
                new Command(
                        "Delete",
                        "Delete",
                        this::hasSelection,
                        () -> session.edits().removeObjects(selection())),
                LINE,
                new Command("Make a prefab...", "", inFile, objects::makePrefab),
                new Command(
                        "Open its prefab",
                        "",
                        () -> inFile.getAsBoolean()
                                && objects.prefabOfSelection().isPresent(),
                        () -> objects.prefabOfSelection().ifPresent(files::open)),
                new Command(
                        "Keep as it is now",
                        "Ctrl+K",
                        () -> hasSelection() && isPlaying() && session.canKeepChanges(),
                        playing::keepSelection));
    }

    private boolean isOpen() {
        return session.document().isOpen();
    }

    private boolean isPlaying() {
        return session.play().isPresent();
    }

    private List<Entity> selection() {
        return session.edits().selection();
    }

    private boolean hasSelection() {
        return !selection().isEmpty();
    }

    void drawMenus() {
        menus.forEach((name, commands) -> {
            if (ImGui.beginMenu(name)) {
                commands.forEach(this::drawItem);
                if (name.equals("Play") && ImGui.menuItem("Record for rewind", "", session.recordsRewind())) {
                    session.setRecordsRewind(!session.recordsRewind());
                }
                ImGui.endMenu();
            }
        });
    }

    void drawObjectItems() {
        objectCommands.forEach(this::drawItem);
    }

    private void drawItem(Command command) {
        if (command.equals(LINE)) {
            ImGui.separator();
            return;
        }
        if (ImGui.menuItem(command.label, command.keys.split(" ", 2)[0], false, command.enabled.getAsBoolean())) {
            session.later(command.action);
        }
        switch (command.label) {
            case "Undo" -> session.edits().undoLabel().ifPresent(SafeText::tooltip);
            case "Redo" -> session.edits().redoLabel().ifPresent(SafeText::tooltip);
            default -> {}
        }
    }

    /** @param typing whether a field had the keyboard as the frame began, which leaves only the keys that it has no use for */
    void runShortcuts(boolean typing) {
        menus.values().stream()
                .flatMap(List::stream)
                .filter(command -> Stream.of(command.keys.split(" "))
                        .anyMatch(keys -> (!typing || keys.matches("(Shift\\+)?F[5-7]|Ctrl\\+(Shift\\+)?[NOSQF]"))
                                && isPressed(keys)))
                .filter(command -> command.enabled.getAsBoolean())
                .forEach(command -> session.later(command.action));
    }

    private static boolean isPressed(String keys) {
        ImGuiIO io = ImGui.getIO();
        boolean repeats = keys.matches(".*(F7|Z|Y)");
        return !keys.isEmpty()
                && keys.contains("Ctrl+") == (io.getKeyCtrl() || io.getKeySuper())
                && keys.contains("Shift+") == io.getKeyShift()
                && ImGui.isKeyPressed(GuiInput.numberOf(keys.substring(keys.lastIndexOf('+') + 1)), repeats);
    }
}
