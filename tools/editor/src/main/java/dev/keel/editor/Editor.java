package dev.keel.editor;

import dev.keel.data.UserFolders;
import dev.keel.editor.ViewportPanel.Effort;
import dev.keel.reflect.Internal;
import dev.keel.reflect.PropertyPath;
import dev.keel.render.internal.window.ToolInput;
import dev.keel.render.internal.window.ToolWindow;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The editor that {@code keel edit} opens. It runs on the calling thread, as a {@link dev.keel.render.Window} does. */
@Internal
public final class Editor implements AutoCloseable {
    private static final int WIDTH = 1600;
    private static final int HEIGHT = 900;

    /** After so long without input it draws only a few frames a second. */
    private static final long IDLE_AFTER_NANOS = 1_500_000_000;

    private static final double IDLE_WAIT_SECONDS = 0.25;

    /** Without vertical sync the loop would otherwise spin. */
    private static final long SHORTEST_FRAME_NANOS = 1_000_000_000 / 240;

    /** ImGui takes this many frames to lay its windows out. */
    private static final int SETTLING_FRAMES = 3;

    private static final int MOST_UNSHOWN_FRAMES = 16;

    private final ToolWindow window;
    private final Session session;
    private final Gui gui;
    private final Desk desk;
    private long lastFrame = System.nanoTime();
    private long lastInput = lastFrame;
    private float unplayed;

    private Editor(ToolWindow window, Session session, Path stateFolder) {
        this.window = window;
        this.session = session;
        gui = new Gui(window, stateFolder.resolve("layout.ini"));
        desk = new Desk(session, window, gui.input);
    }

    /**
     * Opens a window on a project. A scene that does not load is no failure: its problems are shown until it does.
     *
     * @param scene a scene or a prefab; null is the project's first scene
     * @param echo gets each line of the log and the console
     * @throws dev.keel.reflect.ProblemException if the project or the window cannot be opened
     */
    public static Editor open(
            EditorHost host, EditorHost.Opened project, @Nullable String scene, Consumer<String> echo) {
        Gui.requireLibrary();
        ToolWindow window = ToolWindow.open(WIDTH, HEIGHT);
        try {
            Path state = UserFolders.state();
            return new Editor(window, new Session(host, project, scene, new Log(echo), state), state);
        } catch (RuntimeException e) {
            window.close();
            throw e;
        }
    }

    /**
     * Selects an object by its path, and looks at it.
     *
     * @throws dev.keel.reflect.ProblemException if there is none
     */
    public void select(String object) {
        session.edits().select(List.of(session.world().resolve(PropertyPath.parseObjects(object))));
        desk.viewport.focusSoon();
    }

    /** Whether a scene or a prefab is open. */
    public boolean hasScene() {
        return session.document().isOpen();
    }

    /** Runs until the user quits, or for this many frames. */
    public void run(long frames) {
        settle();
        for (long frame = 0; frame < frames && !desk.files.hasQuit(); frame++) {
            boolean idle = frames == Long.MAX_VALUE
                    && !session.isRunning()
                    && !gui.input.isBusy()
                    && System.nanoTime() - lastInput > IDLE_AFTER_NANOS;
            List<ToolInput> inputs = window.poll(idle ? IDLE_WAIT_SECONDS : 0);
            if (!inputs.isEmpty()) {
                lastInput = System.nanoTime();
            }
            desk.beforeInput();
            inputs.forEach(desk::receive);
            window.show(desk.title());
            frame(Effort.USUAL, window::present);
            catchUp();
            LockSupport.parkNanos(lastFrame + SHORTEST_FRAME_NANOS - System.nanoTime());
        }
    }

    /**
     * Draws the whole window into a PNG file.
     *
     * @throws dev.keel.reflect.ProblemException if the file cannot be written
     */
    public void screenshot(Path png) {
        frame(Effort.BEST, drawing -> window.screenshot(png, drawing));
    }

    private void settle() {
        for (int i = 0; i < SETTLING_FRAMES; i++) {
            frame(Effort.USUAL, window::present);
        }
    }

    /** A click and a word take a dozen frames to feed, which beside a slow game would be seconds. */
    private void catchUp() {
        for (int i = 0; i < MOST_UNSHOWN_FRAMES && gui.input.isBehind() && !desk.files.hasQuit(); i++) {
            frame(Effort.LEAST, drawing -> {});
        }
    }

    private void frame(Effort effort, Consumer<Runnable> output) {
        long now = System.nanoTime();
        float dt = (now - lastFrame) / 1e9f;
        lastFrame = now;
        unplayed += dt;
        float played = effort == Effort.LEAST ? 0 : unplayed;
        unplayed -= played;
        session.advance(played);
        if (gui.input.isBusy()) {
            session.expectEdits();
        }
        try {
            gui.frame(dt, () -> desk.draw(dt, effort));
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            // ImGui cannot end a frame that was left halfway.
            desk.recoverFrom(e);
            gui.restart();
            return;
        }
        output.accept(gui::draw);
        session.finishFrame();
    }

    @Override
    public void close() {
        if (!desk.files.hasQuit()) {
            session.backUp();
        }
        try (window;
                gui;
                session) {
            desk.close();
        }
    }
}
