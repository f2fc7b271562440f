package dev.keel.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Component;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Metadata;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import imgui.ImGui;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiTreeNodeFlags;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UsersWidgetsTest {
    @Reflect
    record Angle(float turns) {}

    @Reflect
    static final class Dial implements Widget<Angle> {
        @Override
        public Class<Angle> type() {
            return Angle.class;
        }

        @Override
        public Optional<Angle> draw(Angle angle, Metadata metadata) {
            float[] turns = {angle.turns()};
            return ImGui.dragFloat("##turns", turns) ? Optional.of(new Angle(turns[0])) : Optional.empty();
        }
    }

    @Component
    static final class Compass {
        Angle needle = new Angle(0);
        int size = 1;

        @Expose
        @ReadOnly
        int getShare() {
            return 100 / size;
        }
    }

    private record Broken(Runnable start) implements Widget<Angle> {
        @Override
        public Class<Angle> type() {
            return Angle.class;
        }

        @Override
        public Optional<Angle> draw(Angle angle, Metadata metadata) {
            start.run();
            return Optional.empty();
        }
    }

    private final World world = new World();
    private final Entity ship = world.spawn(new Compass());
    private final Desk desk = new Desk(new WorldEdits(world)).select(ship);

    @AfterEach
    void close() {
        desk.close();
    }

    private float turns() {
        return world.read(ship, Compass.class).needle.turns();
    }

    @Test
    void aReflectedWidgetIsFoundAndItsDragIsOneStep() {
        desk.drag("Compass.needle", 50);
        assertThat(turns()).isGreaterThan(30);
        desk.edits.undo();
        assertThat(turns()).isZero();
    }

    private static void unbalance(String what) {
        switch (what) {
            case "id" -> ImGui.pushID("x");
            case "tree" -> ImGui.treeNodeEx("x", ImGuiTreeNodeFlags.DefaultOpen);
            case "window" -> ImGui.begin("x");
            case "child" -> ImGui.beginChild("x", 10, 10);
            case "table" -> {
                ImGui.beginTable("x", 2);
                ImGui.tableNextColumn();
            }
            case "group" -> ImGui.beginGroup();
            case "colour" -> ImGui.pushStyleColor(ImGuiCol.Text, 0);
            case "disabled" -> ImGui.beginDisabled();
            case "tooltip" -> ImGui.beginTooltip();
            case "pop" -> ImGui.treePop();
            default -> {}
        }
    }

    private void assertSetAside(Runnable drawing, String reason) {
        desk.inspector.register(new Broken(drawing));
        desk.select(ship).drag("Compass.needle", 50);
        assertThat(turns()).isGreaterThan(30);
        assertThat(ImGui.getColorU32(ImGuiCol.Text)).isEqualTo(0xFFFFFFFF);
        assertThat(desk.problems).singleElement().asString().contains("Broken", reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"nothing", "id", "tree", "window", "child", "table", "group", "colour", "disabled", "tooltip"})
    void aWidgetThatThrowsIsReportedOnceAndSetAside(String leftOpen) {
        assertSetAside(
                () -> {
                    unbalance(leftOpen);
                    throw new Error("oops");
                },
                "oops at UsersWidgetsTest.java:");
    }

    @ParameterizedTest
    @ValueSource(strings = {"id", "tree", "window", "child", "table", "colour", "disabled", "pop"})
    void aWidgetWhoseCallsDoNotPairUpIsSetAsideToo(String mistake) {
        assertSetAside(() -> unbalance(mistake), "does not pair up");
    }

    @Test
    void aWidgetThatEndsTheInspectorsWindowIsSetAsideToo() {
        assertSetAside(ImGui::end, "is no longer used");
    }

    @Test
    void aGameThatShipsWithoutTheInspectorStillListsItsOtherTypes() throws IOException {
        ClassLoader withoutInspector = new ClassLoader(getClass().getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (name.startsWith("dev.keel.inspector.")) {
                    throw new ClassNotFoundException(name);
                }
                return super.loadClass(name, resolve);
            }
        };
        URL tests = getClass().getProtectionDomain().getCodeSource().getLocation();
        try (URLClassLoader game = new URLClassLoader(new URL[] {tests}, withoutInspector)) {
            assertThat(TypeRegistry.load(game).subtypesOf(Object.class))
                    .extracting(Type::name)
                    .contains("Compass")
                    .doesNotContain("Dial");
        }
    }

    @Test
    void aGetterThatThrowsShowsInItsOwnLine() {
        desk.type("Compass.size", "0");
        assertThat(desk.text()).contains("Share: java.lang.ArithmeticException");
        assertThat(desk.type("Compass.size", "4").text()).contains("25");
    }
}
