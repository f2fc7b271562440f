package dev.keel.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import imgui.ImGui;
import imgui.ImGuiIO;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Times the tree of a large scene, with no window. Its name keeps it out of the build: see docs/editor.md. */
class TreeTiming {
    private static final int OBJECTS = 100_000;

    private Session session;
    private TreePanel tree;

    @Test
    void aHundredThousandObjects(@TempDir Path folder) {
        ImGui.createContext();
        try (Bench bench = new Bench(folder)) {
            ImGuiIO io = ImGui.getIO();
            io.setIniFilename(null);
            io.setDisplaySize(300, 900);
            io.getFonts().build();
            GuiInput.mapKeys(io);
            bench.write(Bench.SCENE, scene());
            long start = System.nanoTime();
            session = bench.edit();
            System.out.printf(Locale.ROOT, "Opening: %.1f s%n", (System.nanoTime() - start) / 1e9);
            tree = new TreePanel(session, new ObjectActions(session, new Dialogs(session)), () -> {});
            List<Entity> objects = Trees.roots(session.world());
            assertThat(objects).hasSize(OBJECTS);

            time("The first frame", 1, i -> {});
            io.setMousePos(150, 400);
            time("Scrolling", 2000, i -> io.setMouseWheel(-5));
            time("Going to an object", 200, i -> session.edits().select(List.of(objects.get(i * 499))));
            tree.selectAll();
            time("Scrolling, with all selected", 200, i -> io.setMouseWheel(5));
            session.edits().select(List.of());
            tree.find();
            time("At rest", 10, i -> {});
            time("A letter of a search", 10, i -> io.addInputCharacter("Rock 99999".charAt(i)));
            tree.selectAll();
            assertThat(session.edits().selection()).containsExactly(objects.get(OBJECTS - 1));

            time("Setting a value", 5, i -> session.edits().set(objects.get(0), "Transform.position.y", i + 1));
            time("Adding an object", 5, i -> session.edits().addObject(null, "New " + i, null));
        } finally {
            ImGui.destroyContext();
        }
    }

    private static String scene() {
        return IntStream.range(0, OBJECTS)
                .mapToObj(i -> "{ 'name': 'Rock %s', 'components': { 'Transform': { 'position': [%s, 0, %s] } } }"
                        .formatted(i, i % 300, i / 300))
                .collect(Collectors.joining(",\n", "{ 'keel': 1, 'objects': [\n", "] }"));
    }

    private void time(String what, int frames, IntConsumer action) {
        double[] millis = new double[frames];
        for (int i = 0; i < frames; i++) {
            long start = System.nanoTime();
            action.accept(i);
            ImGui.newFrame();
            ImGui.setNextWindowPos(0, 0);
            ImGui.setNextWindowSize(300, 900);
            ImGui.begin("Objects");
            tree.draw();
            ImGui.end();
            ImGui.render();
            millis[i] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(millis);
        System.out.printf(
                Locale.ROOT, "%s: median %.2f ms, worst %.2f ms%n", what, millis[frames / 2], millis[frames - 1]);
    }
}
