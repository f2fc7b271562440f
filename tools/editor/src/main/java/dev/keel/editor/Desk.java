package dev.keel.editor;

import static java.util.Objects.requireNonNull;

import dev.keel.inspector.Inspector;
import dev.keel.reflect.Problem;
import dev.keel.render.internal.window.ToolInput;
import dev.keel.render.internal.window.ToolWindow;
import imgui.ImGui;
import imgui.ImGuiViewport;
import imgui.flag.ImGuiDir;
import imgui.flag.ImGuiPopupFlags;
import imgui.flag.ImGuiStyleVar;
import imgui.flag.ImGuiWindowFlags;
import imgui.type.ImBoolean;
import imgui.type.ImInt;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The window's panels, and where they are docked. */
final class Desk implements AutoCloseable {
    final FileActions files;
    final ViewportPanel viewport;

    private final Session session;
    private final ToolWindow window;
    private final GuiInput input;
    private final Stagehand stagehand;
    private final Dialogs dialogs;
    private final Commands commands;
    private final Transport transport;
    private final List<Panel> panels;
    private @Nullable Panel drawing;
    private boolean resetsLayout;
    private int framesSinceLayout = Integer.MAX_VALUE;

    private enum Side {
        LEFT,
        MIDDLE,
        RIGHT,
        BELOW,
        BELOW_LEFT
    }

    private record Panel(String name, Side side, ImBoolean open, Runnable contents) {}

    Desk(Session session, ToolWindow window, GuiInput input) {
        this.session = session;
        this.window = window;
        this.input = input;
        stagehand = new Stagehand(window);
        session.setAudience(stagehand);
        dialogs = new Dialogs(session);
        files = new FileActions(session, dialogs);
        ObjectActions objects = new ObjectActions(session, dialogs);
        viewport = new ViewportPanel(session, stagehand, input, objects);
        TreePanel tree = new TreePanel(session, objects, viewport::focusSoon);
        PlayActions playing = new PlayActions(session, dialogs, viewport);
        commands = new Commands(session, files, objects, playing, tree, viewport);
        tree.setMenu(commands::drawObjectItems);
        transport = new Transport(session, playing);
        Inspector inspector = new Inspector();
        panels = List.of(
                panel("Objects", Side.LEFT, tree::draw),
                panel("Viewport", Side.MIDDLE, viewport::draw),
                panel("Inspector", Side.RIGHT, () -> inspector.draw(session.edits())),
                panel("Assets", Side.BELOW_LEFT, new AssetsPanel(session, files, objects, viewport)::draw),
                panel("Console", Side.BELOW, new ConsolePanel(session, input)::draw),
                panel("Problems", Side.BELOW, new ProblemsPanel(session)::draw),
                panel("Log", Side.BELOW, this::drawLog),
                panel("Timings", Side.BELOW, new TimingsPanel(session)::draw));
        files.offerRecovery();
    }

    private static Panel panel(String name, Side side, Runnable contents) {
        return new Panel(name, side, new ImBoolean(true), contents);
    }

    String title() {
        Document document = session.document();
        String file = document.isOpen() ? (document.isUnsaved() ? "*" : "") + document.file() + " - " : "";
        return file + session.project().name() + " - Keel editor";
    }

    void receive(ToolInput event) {
        if (event instanceof ToolInput.CloseRequest) {
            session.later(files::quit);
        } else if (!stagehand.controls.take(event)) {
            input.add(event);
        }
    }

    void beforeInput() {
        stagehand.follow(session.isRunning() && !dialogs.isOpen() ? session.world() : null);
    }

    void draw(float dt, ViewportPanel.Effort effort) {
        viewport.beginFrame(dt, effort);
        boolean typing = ImGui.getIO().getWantTextInput();
        boolean heldElsewhere = session.edits().isUnderWay() || ImGui.isPopupOpen("", ImGuiPopupFlags.AnyPopup);
        drawMenus();
        drawFrame();
        for (Panel panel : panels) {
            if (panel.open.get()) {
                drawPanel(panel);
            }
        }
        dialogs.draw();
        if (!dialogs.isOpen() && !viewport.isBusy() && !heldElsewhere) {
            commands.runShortcuts(typing);
        }
        window.setCursor(stagehand.controls.capturesCursor() ? ToolWindow.Cursor.CAPTURED : Gui.cursor());
    }

    private void drawPanel(Panel panel) {
        drawing = panel;
        boolean isViewport = panel.side == Side.MIDDLE;
        if (framesSinceLayout == 1 && panel.name.equals("Console")) {
            ImGui.setNextWindowFocus();
        }
        int flags = ImGuiWindowFlags.NoCollapse | ImGuiWindowFlags.NoFocusOnAppearing;
        if (ImGui.begin(
                panel.name,
                isViewport ? flags | ImGuiWindowFlags.NoScrollbar | ImGuiWindowFlags.NoScrollWithMouse : flags)) {
            panel.contents.run();
        }
        ImGui.end();
        drawing = null;
    }

    private void drawMenus() {
        if (ImGui.beginMainMenuBar()) {
            commands.drawMenus();
            if (ImGui.beginMenu("Window")) {
                panels.forEach(panel -> ImGui.menuItem(panel.name, "", panel.open));
                ImGui.separator();
                resetsLayout = ImGui.menuItem("Reset the layout");
                ImGui.endMenu();
            }
            ImGui.endMainMenuBar();
        }
    }

    /** The play bar, the space for the panels, and the status line. */
    private void drawFrame() {
        ImGuiViewport screen = ImGui.getMainViewport();
        ImGui.setNextWindowPos(screen.getWorkPosX(), screen.getWorkPosY());
        ImGui.setNextWindowSize(screen.getWorkSizeX(), screen.getWorkSizeY());
        ImGui.pushStyleVar(ImGuiStyleVar.WindowPadding, 4, 4);
        ImGui.begin(
                "Desk",
                ImGuiWindowFlags.NoDecoration
                        | ImGuiWindowFlags.NoDocking
                        | ImGuiWindowFlags.NoMove
                        | ImGuiWindowFlags.NoScrollWithMouse
                        | ImGuiWindowFlags.NoBringToFrontOnFocus
                        | ImGuiWindowFlags.NoSavedSettings);
        ImGui.popStyleVar();
        transport.draw();
        int space = ImGui.getID("Panels");
        float height = Math.max(1, ImGui.getContentRegionAvailY() - ImGui.getTextLineHeightWithSpacing());
        framesSinceLayout += framesSinceLayout < Integer.MAX_VALUE ? 1 : 0;
        if (resetsLayout || imgui.internal.ImGui.dockBuilderGetNode(space).isNotValidPtr()) {
            layOut(space, ImGui.getContentRegionAvailX(), height);
        }
        ImGui.dockSpace(space, 0, height);
        drawStatus();
        ImGui.end();
    }

    private void layOut(int space, float width, float height) {
        resetsLayout = false;
        framesSinceLayout = 0;
        imgui.internal.ImGui.dockBuilderRemoveNode(space);
        imgui.internal.ImGui.dockBuilderAddNode(space, imgui.internal.flag.ImGuiDockNodeFlags.DockSpace);
        imgui.internal.ImGui.dockBuilderSetNodeSize(space, Math.max(1, width), height);
        Map<Side, Integer> nodes = new EnumMap<>(Map.of(Side.MIDDLE, space));
        split(nodes, Side.MIDDLE, ImGuiDir.Right, 0.26f, Side.RIGHT);
        split(nodes, Side.MIDDLE, ImGuiDir.Left, 0.22f, Side.LEFT);
        split(nodes, Side.MIDDLE, ImGuiDir.Down, 0.23f, Side.BELOW);
        split(nodes, Side.LEFT, ImGuiDir.Down, 0.42f, Side.BELOW_LEFT);
        for (Panel panel : panels) {
            panel.open.set(true);
            imgui.internal.ImGui.dockBuilderDockWindow(panel.name, requireNonNull(nodes.get(panel.side)));
        }
        imgui.internal.ImGui.dockBuilderFinish(space);
    }

    private static void split(Map<Side, Integer> nodes, Side whole, int direction, float share, Side part) {
        ImInt taken = new ImInt();
        ImInt rest = new ImInt();
        imgui.internal.ImGui.dockBuilderSplitNode(requireNonNull(nodes.get(whole)), direction, share, taken, rest);
        nodes.put(part, taken.get());
        nodes.put(whole, rest.get());
    }

    private void drawStatus() {
        if (!session.conflicts().isEmpty()) {
            Widgets.text("Changed on disk meanwhile: " + Lists.joined(session.conflicts()), Theme.WARNING);
        } else {
            session.log.last().ifPresent(line -> Widgets.text(line.text(), Theme.colorOf(line.kind())));
        }
    }

    private void drawLog() {
        if (ImGui.smallButton("Clear")) {
            session.log.lines().clear();
        }
        Widgets.lines(session.log.lines(), 0);
    }

    /** After a frame has thrown: closes the panel that did, so that the others can go on. */
    void recoverFrom(Throwable failure) {
        session.backUp();
        Panel failed = drawing;
        if (failed == null) {
            throw new IllegalStateException(
                    "the editor failed; it will offer the unsaved changes at its next start", failure);
        }
        drawing = null;
        failed.open.set(false);
        session.problemsOf(failure).forEach(session.log::report);
        session.log.report(Problem.warning("the panel " + failed.name + " failed, and was closed")
                .withFix("open it again from the Window menu"));
    }

    @Override
    public void close() {
        stagehand.close();
    }
}
