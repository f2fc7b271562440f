package dev.keel.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.inspector.Samples.Bag;
import dev.keel.inspector.Samples.Hero;
import dev.keel.inspector.Samples.Links;
import dev.keel.inspector.Samples.Weather;
import dev.keel.scene.Project;
import dev.keel.scene.SceneEditor;
import dev.keel.scene.Stage;
import dev.keel.scene.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The inspector over a scene file. */
class SceneInspectorTest {
    @TempDir
    Path folder;

    private SceneEditor editor;
    private World world;
    private Desk desk;

    @BeforeEach
    void open() throws IOException {
        show(Village.open(folder));
    }

    private void show(SceneEditor file) {
        if (desk != null) {
            desk.close();
        }
        editor = file;
        world = new World(editor.project().types());
        desk = new Desk(new SceneEdits(editor, world));
    }

    @AfterEach
    void close() {
        desk.close();
        assertThat(desk.problems).isEmpty();
    }

    private Entity at(String path) {
        return world.find(path).orElseThrow();
    }

    private String saved(String file) throws IOException {
        editor.save();
        return Files.readString(folder.resolve(file));
    }

    @Test
    void aDragReachesTheFileAsItEndsAndChangesOneNumberThere() throws IOException {
        String before = saved(Village.SCENE);
        desk.select(at("Ada")).pull("Transform.position.y", 50);
        assertThat(editor.unsaved()).isEmpty();
        desk.letGo();
        assertThat(saved(Village.SCENE)).isEqualTo(before.replace("[1.0, 2, 3]", "[1.0, 2.5, 3]"));
        desk.edits.undo();
        assertThat(saved(Village.SCENE)).isEqualTo(before);
    }

    @Test
    void onlyWhatOverridesAPrefabIsMarked() {
        desk.select(at("Inn"));
        assertThat(marked()).containsExactly("Hero", "Hero.mass:label");
        desk.type("Hero.age", "7").menu("Hero.mass:label", "Revert to prefab");
        assertThat(marked()).containsExactly("Hero", "Hero.age:label");
        desk.select(at("Ada")).type("Hero.age", "7");
        assertThat(marked()).isEmpty();
    }

    private Stream<String> marked() {
        return Stream.of("Hero", "Hero.age:label", "Hero.mass:label", "Links")
                .filter(name -> desk.isColoured(name, Panel.overrideColor()));
    }

    @Test
    void anOverrideIsRevertedOrAppliedToThePrefab() throws IOException {
        desk.select(at("Inn")).type("Hero.age", "7").menu("Hero.mass:label", "Revert to prefab");
        assertThat(world.read(at("Inn"), Hero.class).mass).isEqualTo(70);
        desk.menu("Hero.age:label", "Apply to prefab");
        assertThat(world.read(at("Mill"), Hero.class).age).isEqualTo(7);
        assertThat(saved(Village.PREFAB)).contains("\"age\": 7");
        desk.menu("Hero.age:label", "Revert to prefab");
        assertThat(desk.edits.undoLabel())
                .as("there was no override left to revert")
                .contains("Apply Hero.age");
    }

    @Test
    void severalObjectsShowWhatTheyShareAndKeepWhatDiffers() {
        desk.select(at("Ada"), at("Inn"));
        assertThat(desk.text()).contains("2 objects").doesNotContain("Bag");
        desk.type("Transform.position.x", "4").drag("Hero.age", 20);
        assertThat(world.read(at("Ada"), Transform.class).position).isEqualTo(new Vector3f(4, 2, 3));
        assertThat(world.read(at("Inn"), Transform.class).position).isEqualTo(new Vector3f(4, 0, 0));
        assertThat(Stream.of("Ada", "Inn").map(name -> world.read(at(name), Hero.class).age))
                .containsExactly(22, 52);
        desk.choose(":add", "Bag").click("Bag.names:add");
        assertThat(Stream.of("Ada", "Inn")
                        .map(name -> world.read(at(name), Bag.class).names.size()))
                .containsExactly(2, 1);
        desk.menu("Hero", "Remove").click(":enabled");
        assertThat(Stream.of("Ada", "Inn").map(this::at))
                .noneMatch(entity -> world.has(entity, Hero.class) || world.isEnabled(entity));
    }

    @Test
    void valuesAndWholePartsAreCopiedPastedAndReset() {
        desk.select(at("Ada"))
                .menu("Transform.position:label", "Copy")
                .select(at("Inn"))
                .menu("Transform.scale:label", "Paste");
        assertThat(world.read(at("Inn"), Transform.class).scale).isEqualTo(new Vector3f(1, 2, 3));
        assertThat(desk.menu("Hero.age:label", "Paste").text()).contains("expected a whole number");
        desk.select(at("Ada")).menu("Links", "Copy").select(at("Inn")).menu("Links", "Paste");
        assertThat(world.read(at("Inn"), Links.class).friends).containsExactly(at("Cart"), at("Inn"));
        desk.menu("Hero.age:label", "Reset to default");
        assertThat(world.read(at("Inn"), Hero.class).age).isEqualTo(20);
    }

    @Test
    void notationsMapOrderAndAwkwardNamesAreSavedAsShown() throws IOException {
        desk.select(at("Ada"))
                .type("Transform.rotation.x", "10")
                .type("Hero.tint.g", "0.5")
                .click("Bag.prices[0]:down");
        desk.type(":name", "%s ## 北 [U+1F600]")
                .choose("Links.file", "notes/a.txt")
                .type("Hero.grow.years", "2")
                .click("Hero.grow");
        assertThat(desk.shows("Hero.steps")).isFalse();
        String shown = Village.describe(world);
        assertThat(shown).contains("%s ## 北 😀", "{\"rum\":2,\"tea\":1}", "\"age\":22", "[1,0.5,0,1]", "notes/a.txt");
        editor.save();
        show(SceneEditor.open(Project.open(folder)));
        assertThat(Village.describe(world)).isEqualTo(shown);
    }

    @Test
    void withNothingSelectedTheScenesSettingsAreEdited() throws IOException {
        desk.choose("Stage.up", "Z").choose(":add", "Weather").type("Weather.wind", "3");
        assertThat(Stage.of(world).gravity.z).isEqualTo(-9.81f);
        assertThat(saved(Village.SCENE)).contains("\"wind\": 3");
        desk.menu("Weather", "Remove");
        assertThat(world.findSingleton(Weather.class)).isEmpty();
        desk.edits.undo();
        assertThat(world.singleton(Weather.class).wind).isEqualTo(3);
    }

    @Test
    void aPrefabIsEditedFromItsRoot() throws IOException {
        show(SceneEditor.open(Project.open(folder), Village.PREFAB));
        SceneEdits edits = (SceneEdits) desk.edits;
        desk.select(edits.entityAt(""))
                .type("Hero.age", "51")
                .select(edits.entityAt("Door"))
                .choose(":add", "Links");
        desk.choose("Links.target", world.pathOf(edits.entityAt("")));
        edits.change("Load again", unused -> {});
        assertThat(world.read(edits.entityAt("Door"), Links.class).target).isEqualTo(edits.entityAt(""));
        assertThat(saved(Village.PREFAB)).contains("\"age\": 51");
    }

    @Test
    void whatTheFileCannotHoldIsTakenBackWithTheReason() throws IOException {
        Village.write(folder, Village.SCENE, """
                {"objects": [{"name": "Rock", "components": {"Transform": {"scale": {"$range": [[1, 1, 1], [2, 2, 2]]}}}}]}""");
        show(SceneEditor.open(Project.open(folder)));
        String before = Village.describe(world);
        assertThat(desk.select(at("Rock")).drag("Transform.scale.x", 40).text()).contains("random as a whole");
        assertThat(Village.describe(world)).isEqualTo(before);
    }
}
