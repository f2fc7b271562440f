package dev.keel.editor;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.keel.data.AtomicFiles;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.render.internal.window.ToolWindow;
import imgui.ImFontConfig;
import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.assertion.ImAssertCallback;
import imgui.extension.imguizmo.ImGuizmo;
import imgui.flag.ImGuiConfigFlags;
import imgui.flag.ImGuiMouseCursor;
import imgui.gl3.ImGuiImplGl3;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector2i;

/** The ImGui context of a window. */
final class Gui implements AutoCloseable {
    private static final float FONT_SIZE = 16;

    /** ImGui takes the characters that a font has in this range, which is all that it can hold. */
    private static final short[] CHARACTERS = {0x20, (short) 0xFFFD, 0};

    final GuiInput input = new GuiInput();

    private final ToolWindow window;
    private final Path layoutFile;
    private final Clipboard clipboard;
    private ImGuiImplGl3 renderer;

    Gui(ToolWindow window, Path layoutFile) {
        this.window = window;
        this.layoutFile = layoutFile;
        clipboard = new Clipboard(window::clipboard, window::setClipboard);
        renderer = start();
    }

    /** Loads ImGui's native library, or says why this machine cannot. */
    static void requireLibrary() {
        try {
            ImGui.init();
        } catch (LinkageError e) {
            throw new ProblemException(Problem.error("the editor cannot load Dear ImGui on %s, %s: %s"
                            .formatted(
                                    System.getProperty("os.name"),
                                    System.getProperty("os.arch"),
                                    requireNonNullElse(e.getCause(), e).getMessage()))
                    .withFix("use an x86-64 Java, also on Apple silicon, and a java.io.tmpdir where files can be "
                            + "written and run; Linux needs glibc 2.33"));
        }
    }

    private ImGuiImplGl3 start() {
        ImGui.createContext();
        ImGui.setAssertCallback(new Assertions());
        ImGuiIO io = ImGui.getIO();
        io.setIniFilename(null);
        io.addConfigFlags(ImGuiConfigFlags.DockingEnable);
        io.setConfigWindowsMoveFromTitleBarOnly(true);
        clipboard.connect(io);
        GuiInput.mapKeys(io);
        Theme.apply(window.magnification());
        addFonts(io);
        readLayout();
        ImGuiImplGl3 started = new ImGuiImplGl3();
        started.init("#version 150");
        return started;
    }

    /** Through files, since ImGui would keep the address of a Java array, and free it too. */
    private void addFonts(ImGuiIO io) {
        ImFontConfig config = new ImFontConfig();
        config.setOversampleV(1);
        try {
            // The array of characters is read by its address as well. Once it is old, only a full collection moves it.
            List<byte[]> fonts = ToolWindow.fonts();
            System.gc();
            for (byte[] font : fonts) {
                Path file = Files.write(Files.createTempFile("keel", ".otf"), font);
                config.setOversampleH(config.getMergeMode() ? 1 : 2);
                io.getFonts()
                        .addFontFromFileTTF(
                                file.toString(),
                                FONT_SIZE
                                        * window.magnification()
                                        * window.density()
                                        * (config.getMergeMode() ? 1.2f : 1),
                                config,
                                CHARACTERS);
                Files.delete(file);
                config.setMergeMode(true);
            }
            io.getFonts().build();
        } catch (IOException e) {
            throw new ProblemException(Problem.error("the editor cannot unpack its fonts: " + e)
                    .withFix("check that java.io.tmpdir can be written to"));
        } finally {
            config.destroy();
        }
        io.setFontGlobalScale(1 / window.density());
    }

    private void readLayout() {
        try {
            ImGui.loadIniSettingsFromMemory(Files.readString(layoutFile));
        } catch (IOException none) {
            // The usual layout is used.
        }
    }

    private void writeLayout() {
        ImGui.getIO().setWantSaveIniSettings(false);
        try {
            Files.createDirectories(requireNonNull(layoutFile.getParent()));
            AtomicFiles.write(layoutFile, ImGui.saveIniSettingsToMemory().getBytes(StandardCharsets.UTF_8));
        } catch (IOException | ProblemException e) {
            // The next editor starts with the usual layout.
        }
    }

    void frame(float dt, Runnable widgets) {
        ImGuiIO io = ImGui.getIO();
        Vector2i size = window.size();
        io.setDisplaySize(size.x, size.y);
        io.setDisplayFramebufferScale(window.density(), window.density());
        io.setDeltaTime(Math.max(1e-4f, dt));
        input.feed(io);
        clipboard.beforeFrame(io);
        ImGui.newFrame();
        ImGuizmo.beginFrame();
        widgets.run();
        ImGui.render();
        clipboard.afterFrame();
        if (io.getWantSaveIniSettings()) {
            writeLayout();
        }
    }

    void draw() {
        renderer.renderDrawData(ImGui.getDrawData());
    }

    static ToolWindow.Cursor cursor() {
        return switch (ImGui.getMouseCursor()) {
            case ImGuiMouseCursor.TextInput -> ToolWindow.Cursor.TEXT;
            case ImGuiMouseCursor.ResizeEW -> ToolWindow.Cursor.LEFT_RIGHT;
            case ImGuiMouseCursor.ResizeNS -> ToolWindow.Cursor.UP_DOWN;
            default -> ToolWindow.Cursor.ARROW;
        };
    }

    void restart() {
        stop();
        renderer = start();
    }

    private void stop() {
        renderer.dispose();
        ImGui.destroyContext();
    }

    @Override
    public void close() {
        if (ImGui.getFrameCount() > 0) {
            writeLayout();
        }
        stop();
    }

    /** ImGui's own handler ends the program. */
    private static final class Assertions extends ImAssertCallback {
        @Override
        public void imAssert(String assertion, int line, String file) {
            imAssertCallback(assertion, line, file);
        }

        @Override
        public void imAssertCallback(String assertion, int line, String file) {
            throw new IllegalStateException("ImGui was misused: " + assertion);
        }
    }
}
