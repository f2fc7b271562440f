package dev.keel.inspector;

import dev.keel.ecs.Entity;
import dev.keel.reflect.Problem;
import imgui.ImDrawData;
import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.assertion.ImAssertCallback;
import imgui.flag.ImGuiKey;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** An inspector in an ImGui with no window, and a user's hands. A failed ImGui assertion fails the test. */
final class Desk implements AutoCloseable {
    final Inspector inspector = new Inspector();
    final List<Problem> problems = new ArrayList<>();
    final Edits edits;
    Runnable alongside = () -> {};
    private ImGuiIO io;
    private String clipboard = "";
    private boolean reading;

    Desk(Edits edits) {
        this.edits = edits;
        edits.world().onProblem(problems::add);
        start();
    }

    /** Goes on with the same inspector in a new ImGui context. */
    void restart() {
        close();
        start();
    }

    private void start() {
        ImGui.createContext();
        io = ImGui.getIO();
        ImGui.setAssertCallback(new ImAssertCallback() {
            @Override
            public void imAssert(String assertion, int line, String file) {
                imAssertCallback(assertion, line, file);
            }

            @Override
            public void imAssertCallback(String assertion, int line, String file) {
                throw new AssertionError(assertion + " at " + file + ":" + line);
            }
        });
        io.setIniFilename(null);
        io.setDisplaySize(1200, 3000);
        io.setMouseDoubleClickTime(0);
        io.getFonts().build();
        for (int key = 0; key < ImGuiKey.COUNT; key++) {
            io.setKeyMap(key, 256 + key);
        }
        frame();
        frame();
    }

    void frame() {
        io.setDeltaTime(1 / 60f);
        ImGui.newFrame();
        alongside.run();
        ImGui.setNextWindowPos(0, 0);
        ImGui.setNextWindowSize(600, 3000);
        ImGui.begin("Inspector");
        if (reading) {
            ImGui.logToClipboard(0);
        }
        inspector.draw(edits);
        ImGui.end();
        ImGui.render();
    }

    Desk select(Entity... entities) {
        edits.select(List.of(entities));
        settle();
        return this;
    }

    private void settle() {
        frame();
        frame();
        frame();
    }

    /** The text that is on the screen, up to the end of any tooltip. */
    String text() {
        clipboard = ImGui.getClipboardText();
        reading = true;
        frame();
        reading = false;
        String text = ImGui.getClipboardText();
        ImGui.setClipboardText(clipboard == null ? "" : clipboard);
        return text;
    }

    /** Whether anything in this colour is drawn at the height of a control. */
    boolean isColoured(String name, int color) {
        Inspector.Bounds at = bounds(name);
        ByteBuffer vertices = ImGui.getDrawData().getCmdListVtxBufferData(0);
        // A vertex is x, y, u, v and a colour.
        return IntStream.iterate(0, i -> i < vertices.limit(), i -> i + ImDrawData.SIZEOF_IM_DRAW_VERT)
                .filter(i -> vertices.getInt(i + 16) == color)
                .mapToDouble(i -> vertices.getFloat(i + 4))
                .anyMatch(y -> y > at.y() && y < at.y() + at.height());
    }

    boolean shows(String name) {
        return inspector.boundsOf(name).isPresent();
    }

    Inspector.Bounds bounds(String name) {
        return inspector.boundsOf(name).orElseThrow(() -> new AssertionError(name + " is not shown:\n" + text()));
    }

    Desk point(String name) {
        Inspector.Bounds at = bounds(name);
        return point(at.x() + Math.min(at.width() / 2, 30), at.y() + Math.min(at.height() / 2, 30));
    }

    Desk point(float x, float y) {
        io.setMousePos(x, y);
        frame();
        frame();
        return this;
    }

    Desk button(int button, boolean down) {
        io.setMouseDown(button, down);
        frame();
        return this;
    }

    Desk click(String name) {
        point(name).button(0, true).button(0, false).settle();
        return this;
    }

    Desk menu(String name, String item) {
        point(name).button(1, true).button(1, false).settle();
        return click("menu:" + item);
    }

    Desk choose(String name, String choice) {
        return click(name).click("choice:" + choice);
    }

    /** Presses, and moves right in ten steps. The button stays down. */
    Desk pull(String name, float pixels) {
        point(name).button(0, true);
        float x = io.getMousePosX();
        for (int step = 1; step <= 10; step++) {
            point(x + pixels * step / 10, io.getMousePosY());
        }
        return this;
    }

    Desk letGo() {
        button(0, false).settle();
        return this;
    }

    Desk drag(String name, float pixels) {
        return pull(name, pixels).letGo();
    }

    Desk keys(String text) {
        io.addInputCharactersUTF8(text);
        settle();
        return this;
    }

    Desk press(int key) {
        io.setKeysDown(256 + key, true);
        frame();
        io.setKeysDown(256 + key, false);
        settle();
        return this;
    }

    /** Replaces a field's text. */
    Desk type(String name, String text) {
        return click(name).press(ImGuiKey.Backspace).keys(text).press(ImGuiKey.Enter);
    }

    @Override
    public void close() {
        ImGui.destroyContext();
    }
}
