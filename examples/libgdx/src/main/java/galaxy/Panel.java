package galaxy;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Graphics;
import com.badlogic.gdx.utils.Disposable;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.inspector.Edits;
import dev.keel.inspector.Inspector;
import dev.keel.inspector.SafeText;
import dev.keel.inspector.WorldEdits;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.snapshot.Snapshot;
import imgui.ImGui;
import imgui.flag.ImGuiCond;
import imgui.gl3.ImGuiImplGl3;
import imgui.glfw.ImGuiImplGlfw;
import imgui.type.ImBoolean;
import java.nio.file.Path;
import java.util.List;

/** A Dear ImGui window over the game, with saving, undo and Keel's inspector. */
final class Panel implements Disposable {
    private static final Path SAVE = Path.of("galaxy.save");

    private final ImGuiImplGlfw input = new ImGuiImplGlfw();
    private final ImGuiImplGl3 output = new ImGuiImplGl3();
    private final Inspector inspector = new Inspector();
    private final ImBoolean paused = new ImBoolean();
    private final World world;
    private Edits edits;
    private String status = "Click a star, or empty space for gravity.";

    Panel(World world) {
        this.world = world;
        edits = new WorldEdits(world);
        ImGui.createContext();
        ImGui.getIO().setIniFilename(null);
        input.init(((Lwjgl3Graphics) Gdx.graphics).getWindow().getWindowHandle(), true);
        output.init("#version 150");
    }

    boolean isPaused() {
        return paused.get();
    }

    boolean hasMouse() {
        return ImGui.getIO().getWantCaptureMouse();
    }

    List<Entity> selection() {
        return edits.selection();
    }

    void select(List<Entity> stars) {
        edits.select(stars);
    }

    void draw() {
        input.newFrame();
        ImGui.newFrame();
        ImGui.setNextWindowPos(16, 16, ImGuiCond.Once);
        ImGui.setNextWindowSize(340, 490, ImGuiCond.Once);
        if (ImGui.begin("Galaxy")) {
            SafeText.text("%,d stars, %d frames a second".formatted(Galaxy.STARS, Gdx.graphics.getFramesPerSecond()));
            SafeText.text("Moving them takes %.2f ms"
                    .formatted(world.system(Galaxy.ORBIT).lastNanos() / 1e6));
            ImGui.checkbox("Pause", paused);
            button("Save", this::save);
            button("Load", this::load);
            button("Undo", edits::undo);
            button("Redo", edits::redo);
            SafeText.wrapped(status);
            ImGui.separator();
            inspector.draw(edits);
        }
        ImGui.end();
        ImGui.render();
        output.renderDrawData(ImGui.getDrawData());
    }

    private void button(String label, Runnable action) {
        ImGui.sameLine();
        if (ImGui.button(label)) {
            try {
                action.run();
            } catch (ProblemException e) {
                status = e.getMessage();
            }
        }
    }

    private void save() {
        Snapshot.of(world).write(SAVE);
        status = "Saved frame " + world.frame() + " in " + SAVE;
    }

    private void load() {
        Snapshot.read(SAVE).restore(world);
        // The old steps were edits of another moment.
        edits = new WorldEdits(world);
        status = "Loaded frame " + world.frame();
    }

    @Override
    public void dispose() {
        output.dispose();
        input.dispose();
        ImGui.destroyContext();
    }
}
