package dev.keel.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.OwnerRequires;
import dev.keel.ecs.World;
import dev.keel.piccolo.PiccoloFormat;
import dev.keel.reflect.Type;
import dev.keel.reload.ProjectCode;
import dev.keel.scene.Project;
import dev.keel.scene.SceneEditor;
import dev.keel.scene.Stage;
import dev.keel.testing.Checkout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real projects, whose types the inspector has never heard of. */
class ProjectsTest {
    @TempDir
    Path folder;

    private static Desk deskOf(SceneEditor editor) {
        World world = new World(editor.project().types());
        world.onProblem(problem -> {});
        return new Desk(new SceneEdits(editor, world));
    }

    private void writeScene(String component) throws IOException {
        Village.write(folder, "keel.json", "{\"scene\": \"main.scene.json\"}");
        Village.write(
                folder,
                "main.scene.json",
                "{\"objects\": [{\"name\": \"Gate\", \"components\": {\"" + component + "\": {}}}]}");
    }

    private SceneEditor openWithClass(String fields) throws IOException {
        Village.write(
                folder, "src/Drawbridge.java", "@dev.keel.reflect.Component class Drawbridge {\n" + fields + "\n}");
        Thread thread = Thread.currentThread();
        ClassLoader usual = thread.getContextClassLoader();
        thread.setContextClassLoader(
                ProjectCode.load(folder, folder.resolve(".cache")).orElseThrow().classLoader());
        try {
            return SceneEditor.open(Project.open(folder));
        } finally {
            thread.setContextClassLoader(usual);
        }
    }

    @Test
    void aFieldAddedToAProjectsClassAppearsWithItsTooltip() throws IOException {
        writeScene("Drawbridge");
        try (Desk desk = deskOf(openWithClass("float length;"))) {
            assertThat(desk.select(desk.edits.world().find("Gate").orElseThrow())
                            .text())
                    .contains("Length")
                    .doesNotContain("Chain links");
        }
        SceneEditor editor = openWithClass("float length;\n/** How many hold it up. */ int chainLinks = 40;");
        try (Desk desk = deskOf(editor)) {
            desk.select(desk.edits.world().find("Gate").orElseThrow());
            assertThat(desk.point("Drawbridge.chainLinks:label").text())
                    .contains("Chain links", "How many hold it up.");
            desk.type("Drawbridge.chainLinks", "41");
        }
        editor.save();
        assertThat(folder.resolve("main.scene.json")).content().contains("\"chainLinks\": 41");
    }

    @Test
    void typesAndConstantsOfOneNameAreToldApart() throws IOException {
        writeScene("Transform");
        Village.write(folder, "src/mine/Camera.java", """
                package mine;
                import dev.keel.reflect.*;
                @Component class Camera {
                    @Reflect enum Film { @Label("Grey") SLOW, @Label("Grey") FAST }
                    Film film = Film.SLOW;
                }""");
        SceneEditor editor = openWithClass("");
        try (Desk desk = deskOf(editor)) {
            desk.select(desk.edits.world().find("Gate").orElseThrow());
            desk.click(":add").keys("camera").click("choice:mine.Camera").choose("Camera.film", "Grey (FAST)");
        }
        editor.save();
        assertThat(folder.resolve("main.scene.json")).content().contains("\"film\": \"FAST\"");
    }

    @Test
    void aScriptsPropertiesAreEditedLikeAnyOthers() throws IOException {
        writeScene("Door");
        Village.write(folder, "door.lua", """
                script "Door" {
                    speed = number(2, { max = 5 }), -- How fast it slides.
                    mode = enum("slide", "50%s ##swing"),
                    key = entity(),
                    stops = list({ wait = 1 }),
                }""");
        SceneEditor editor = SceneEditor.open(Project.open(folder));
        try (Desk desk = deskOf(editor)) {
            desk.select(desk.edits.world().find("Gate").orElseThrow());
            assertThat(desk.point("Door.speed:label").text()).contains("How fast it slides.");
            assertThat(desk.type("Door.speed", "6").text()).contains("must be at most 5");
            desk.choose("Door.mode", "50%s ##swing")
                    .choose("Door.key", "Gate")
                    .click("Door.stops:add")
                    .type("Door.stops[0].wait", "3");
        }
        editor.save();
        assertThat(folder.resolve("main.scene.json"))
                .content()
                .contains("50%s ##swing", "\"key\": \"@gate\"", "\"wait\": 3");
    }

    @Test
    void eachOfKeelsOwnPartsIsAddedShownAndPastedOverItself() throws IOException {
        writeScene("Transform");
        try (Desk desk = deskOf(SceneEditor.open(Project.open(folder)))) {
            World world = desk.edits.world();
            desk.select(world.find("Gate").orElseThrow());
            List<Type<?>> parts = world.types().types().stream()
                    .filter(type -> type.qualifiedName().startsWith("dev.keel.gameplay")
                            || type.qualifiedName().startsWith("dev.keel.physics"))
                    .filter(type -> !type.isAbstract()
                            && (type.isComponent() || Behaviour.class.isAssignableFrom(type.javaClass())))
                    .filter(type -> type.javaClass().getAnnotation(OwnerRequires.class) == null)
                    .toList();
            assertThat(parts).hasSizeGreaterThan(15);
            for (Type<?> part : parts) {
                desk.edits.addComponent(desk.edits.selection(), part);
                desk.frame();
                String before = desk.text();
                desk.menu(part.name(), "Copy").menu(part.name(), "Paste").point(900, 0);
                assertThat(desk.text()).as(part.name()).isEqualTo(before).doesNotContain("Exception");
                assertThat(desk.edits.undoLabel()).contains("Add " + part.name());
                desk.edits.undo();
            }
        }
    }

    @Test
    void aPiccoloLevelIsEditedAndUndone() {
        SceneEditor editor = SceneEditor.open(Project.open(Checkout.sample("piccolo/homework3"), new PiccoloFormat()));
        try (Desk desk = deskOf(editor)) {
            World world = desk.edits.world();
            String before = Village.describe(world);
            desk.select(Stage.of(world).player).type("Motor.jumpInitSpeed", "9").drag("Transform.rotation.z", 40);
            desk.edits.duplicate(desk.edits.selection());
            desk.select(Stage.of(world).player).menu("Motor.jumpInitSpeed:label", "Apply to prefab");
            assertThat(desk.text()).contains("Jump init speed { 9 }");
            assertThat(editor.unsaved()).hasSize(2);
            for (int i = 0; i < 4; i++) {
                assertThat(desk.edits.undo()).isTrue();
            }
            assertThat(Village.describe(world)).isEqualTo(before);
            assertThat(editor.unsaved()).isEmpty();
        }
    }
}
