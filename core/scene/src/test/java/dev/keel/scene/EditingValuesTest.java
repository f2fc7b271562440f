package dev.keel.scene;

import static dev.keel.scene.Workshop.HOUSE;
import static dev.keel.scene.Workshop.SCENE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.data.Json;
import dev.keel.ecs.World;
import dev.keel.reflect.Component;
import dev.keel.reflect.FormerName;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditingValuesTest {
    private static final String INSTANCE = "{ 'name': 'A', 'prefab': 'house.prefab.json' }";

    @TempDir
    Path folder;

    Workshop shop;

    @Component
    @FormerName("Musket")
    static class Rifle {
        @FormerName("shots")
        int rounds = 6;

        @State
        float heat;

        Ammo ammo = new Slug();
        Map<String, Integer> scores = new LinkedHashMap<>(Map.of("first", 1));
    }

    @Reflect
    sealed interface Ammo {}

    @Reflect
    static final class Slug implements Ammo {
        float mass = 1;
        float speed = 2;
    }

    @Reflect
    static final class Flare implements Ammo {
        float glow = 1;
    }

    @BeforeEach
    void openShop() {
        shop = new Workshop(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'Health': { 'points': 1.0e0 }             | Health.armour=3            | 'Health': { 'points': 1.0e0, 'armour': 3 }
            'Health': { 'hp': 1 }, 'Alien': [1]       | Health.label=two words     | 'Health': { 'hp': 1, 'label': 'two words' }, 'Alien': [1]
            'Health': {}                              | Transform.position.y=2     | 'Health': {}, 'Transform': { 'position': { 'y': 2 } }
            'Health': {}                              | Rifle={'rounds': 6}        | 'Health': {}, 'Rifle': { 'rounds': 6 }
            'Transform': { 'scale': [1.0, 1.0, 1.0] } | Transform.scale.y=2        | 'Transform': { 'scale': [1.0, 2, 1.0] }
            'Transform': { 'scale': { 'x': 2.0 } }    | Transform.scale=[2,3,4]    | 'Transform': { 'scale': { 'x': 2.0, 'y': 3, 'z': 4 } }
            'Gate': { 'speed': 0.699999988 }          | Gate.speed=0.7             | 'Gate': { 'speed': 0.699999988 }
            'Gate': { 'speed': { '$range': [1, 2] } } | Gate.speed=3               | 'Gate': { 'speed': 3 }
            'Gate': { 'speed': 3 }                    | Gate.speed={'$pick': [1]}  | 'Gate': { 'speed': { '$pick': [1] } }
            'Musket': { 'shots': 1 }                  | Rifle.rounds=2             | 'Musket': { 'shots': 2 }
            'Rifle': {}                               | Rifle.scores['next']=2     | 'Rifle': { 'scores': { 'first': 1, 'next': 2 } }
            'Rifle': { 'ammo': { 'mass': 3 } }        | Rifle.ammo={'speed': 4}    | 'Rifle': { 'ammo': { 'mass': 3, 'speed': 4 } }
            'Rifle': { 'ammo': { 'mass': 3 } }        | Rifle.ammo={'$type':'Flare'} | 'Rifle': { 'ammo': { '$type': 'Flare' } }
            """)
    void anEditChangesOnlyItsValue(String before, String pair, String after) {
        SceneEditor editor = shop.openObjects("{ 'name': 'A', 'components': { " + before + " } }");
        String[] sides = pair.replace('\'', '"').split("=", 2);
        editor.set("A/" + sides[0], sides[1]);
        editor.save();
        assertThat(shop.objects()).containsExactly("{ 'name': 'A', 'components': { " + after + " } }");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            A/Health.points      | high        | expected a whole number
            A/Health.points      | -1          | 0
            A/Health.pionts      | 1           | did you mean 'points'?
            A/Health             | {"hp": 1}   | unknown key 'hp'
            A/Helth.points       | 1           | did you mean 'Health'?
            A/Dor/Health.points  | 1           | did you mean 'Door'?
            A/Door/Health.points | 1           | this object has no Health
            A/Health.tags[2]     | x           | no element 2
            A/Health.medic       | Nobody      | no object named 'Nobody'
            A/Health.icon        | no.png      | no file 'no.png'
            B/Rifle.heat         | 1           | the running game computes this
            B/Transform.scale.x  | 1           | random as a whole
            Health.points        | 1           | start with its object
            """)
    void aValueThatDoesNotFitChangesNothing(String path, String value, String cause) {
        SceneEditor editor = shop.openObjects(
                INSTANCE,
                "{ 'name': 'B', 'components': { 'Rifle': {}, 'Transform': { 'scale': { '$pick': [[1, 1, 1]] } } } }");
        assertThatThrownBy(() -> editor.set(path, value))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(cause);
        assertThat(editor.unsaved()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A/Health.points              | 5
            A/Health.tags                | []
            A/Door/Knob/Transform.scale.z | 2
            A/Wall[1]/Transform.position | [1,2,3]
            Stage.up                     | z
            """)
    void anOverrideStaysUntilItIsRevertedAndThenLeavesNoTrace(String path, String value) {
        SceneEditor editor = shop.openObjects(INSTANCE);
        String before = shop.read(SCENE);
        assertThat(editor.isOverridden(path)).isFalse();
        editor.set(path, value);
        assertThat(editor.save()).containsExactly(new Asset(SCENE));
        assertThat(shop.open(SCENE).isOverridden(path)).isTrue();
        assertThat(shop.loaded(path).replace("'", "")).isEqualToIgnoringCase(value);
        assertThat(editor.isOverridden("A/Health.armour")).isFalse();

        SceneEditor again = shop.open(SCENE);
        again.revert(path);
        again.save();
        assertThat(shop.read(SCENE)).isEqualTo(before);
    }

    @Test
    void revertingOneNumberOfATupleKeepsTheOthers() {
        SceneEditor editor = shop.openObjects("{ 'name': 'A', 'components': { 'Transform': { 'scale': [2, 3, 4] } } }");
        editor.revert("A/Transform.scale.y");
        editor.save();
        assertThat(shop.loaded("A/Transform.scale")).isEqualTo("[2,1,4]");
    }

    @Test
    void editingAnElementCopiesThePrefabsListAsItIsWritten() {
        SceneEditor editor = shop.openObjects(INSTANCE);
        editor.set("A/Health.tags[0]", "z");
        editor.save();
        assertThat(shop.read(SCENE)).contains("'Health': { 'tags': ['z', { '$pick': ['b', 'c'] }] }");
        assertThatThrownBy(() -> editor.revert("A/Health.tags[0]")).hasMessageContaining("name A/Health.tags");
    }

    @Test
    void aPartOfGravityLeavesTheRestAsTheAxesHaveIt() {
        SceneEditor editor = shop.write(SCENE, "{ 'up': 'z', 'objects': [] }").open(SCENE);
        editor.set("Stage.gravity.x", "1");
        editor.set("Weather.wind", "3");
        editor.save();
        assertThat(shop.read(SCENE))
                .isEqualTo(
                        "{ 'up': 'z', 'gravity': [1, 0, -9.81], 'singletons': { 'Weather': { 'wind': 3 } }, 'objects': [] }");
    }

    @Test
    void anAppliedOverrideMovesToThePrefabWithItsReferences() {
        SceneEditor editor = shop.openObjects(INSTANCE, INSTANCE.replace("'A'", "'B'"));
        editor.set("A/Health.points", "9");
        editor.set("A/Health.armour", "7");
        editor.set("A/Door/Health", "{\"medic\": \"A/Wall[1]\"}");
        editor.apply("A/Health.points");
        editor.apply("A/Door/Health");
        assertThat(editor.save()).containsExactlyInAnyOrder(new Asset(SCENE), new Asset(HOUSE));

        assertThat(editor.isOverridden("A/Health.points")).isFalse();
        assertThat(shop.loaded("B/Health.points")).isEqualTo("9");
        assertThat(shop.loaded("B/Health.armour")).isEqualTo("2");
        assertThat(shop.loaded("B/Door/Health.medic")).isEqualTo("'B/Wall[1]'");

        editor.set("A/Health.medic", "B");
        assertThatThrownBy(() -> editor.apply("A/Health.medic")).hasMessageContaining("the prefab does not have");
    }

    @Test
    void componentsAreAddedAndRemovedAlsoAPrefabsAndUnknownOnes() {
        SceneEditor editor = shop.openObjects(INSTANCE, "{ 'name': 'B', 'components': { 'Alien': 1 } }");
        editor.addComponent("A", "Gate");
        editor.removeComponent("A", "Health");
        editor.removeComponent("B", "Alien");
        editor.save();
        assertThat(shop.objects())
                .containsExactly(
                        "{ 'name': 'A', 'prefab': 'house.prefab.json', 'components': { 'Gate': {}, 'Health': null } }",
                        "{ 'name': 'B' }");
        assertThatThrownBy(() -> editor.addComponent("A", "Gate")).hasMessageContaining("already");
        assertThatThrownBy(() -> editor.removeComponent("A", "Transform")).hasMessageContaining("always");

        editor.revert("A/Health");
        editor.save();
        assertThat(shop.loaded("A/Health.points")).isEqualTo("5");
    }

    @Test
    void aVariantOverridesRevertsAndAppliesAsAnInstanceDoes() {
        shop.write("inn.prefab.json", "{ 'prefab': 'house.prefab.json' }");
        shop.openObjects("{ 'name': 'A', 'prefab': 'inn.prefab.json' }");
        SceneEditor inn = shop.open("inn.prefab.json");
        inn.set("Health.medic", "Door/Knob");
        inn.set("Health.points", "1");
        inn.set("Door/Transform.scale.x", "3");
        inn.apply("Health.medic");
        inn.revert("Health.points");
        inn.save();
        assertThat(shop.read(HOUSE)).contains("'medic': '@knob'").doesNotContain("Transform");
        assertThat(shop.loaded("A/Health.medic")).isEqualTo("'A/Door/Knob'");
        assertThat(shop.loaded("A/Health.points")).isEqualTo("5");
        assertThat(shop.loaded("A/Door/Transform.scale")).isEqualTo("[3,1,1]");
    }

    @Test
    void theWarningsAreThoseOfTheEditedFile() {
        SceneEditor editor = shop.write(SCENE, "{ 'player': 'Hero ', 'objects': [{ 'name': 'Hero' }] }")
                .open(SCENE);
        assertThat(editor.warnings()).singleElement().asString().contains("did you mean 'Hero'?");
        editor.set("Stage.player", "Hero");
        assertThat(editor.warnings()).isEmpty();
    }

    @Test
    void savingWithNoEditTouchesNoFile() throws IOException {
        SceneEditor editor = shop.openObjects(INSTANCE);
        Files.setLastModifiedTime(folder.resolve(SCENE), FileTime.fromMillis(0));
        assertThat(editor.save()).isEmpty();
        assertThat(Files.getLastModifiedTime(folder.resolve(SCENE)).toMillis()).isZero();
    }

    @Test
    void anUndoAfterASaveGivesBackTheComments() {
        SceneEditor editor = shop.openObjects("{ 'name': 'A' /* mine */ }", "{ 'name': 'B' }");
        String before = shop.read(SCENE);
        SceneEditor.Revision start = editor.revision();
        editor.removeObject("A");
        editor.save();
        assertThat(shop.objects()).containsExactly("{ 'name': 'B' }");
        editor.restore(start);
        editor.save();
        assertThat(shop.read(SCENE)).isEqualTo(before);
    }

    @Test
    void aFileThatChangedOnDiskIsNotOverwrittenButTheEditCanBeSavedElsewhere() {
        SceneEditor editor = shop.openObjects(INSTANCE);
        editor.set("A/Health.points", "9");
        editor.set("A/Health.armour", "8");
        editor.apply("A/Health.armour");
        String house = shop.read(HOUSE);
        shop.write(SCENE, "{}");
        assertThatThrownBy(editor::save).hasMessageContaining("main.scene.json: the file has changed on disk");
        assertThat(shop.read(HOUSE)).isEqualTo(house);

        assertThatThrownBy(() -> editor.saveAs(HOUSE)).hasMessageContaining("exists");
        assertThatThrownBy(() -> editor.saveAs("../out.scene.json")).hasMessageContaining("outside the project");
        assertThat(editor.saveAs("copies/b.scene.json").isOverridden("A/Health.points"))
                .isTrue();
        assertThat(shop.read(SCENE)).isEqualTo("{}");
        assertThat(shop.read(HOUSE)).contains("'armour': 8");
    }

    @Test
    void theEditedProjectLoadsAsTheSavedOneDoes() {
        SceneEditor editor = shop.openObjects(INSTANCE);
        editor.set("A/Health.tags", "[]");
        editor.set("A/Wall/Transform.position.x", "4");
        editor.addObject("A/Door", "Bell", null);
        String unsaved = Json.compact(editor.project().load(new World()).dump());
        editor.save();
        assertThat(Json.compact(Project.open(folder).load(new World()).dump()))
                .isEqualTo(unsaved)
                .contains("Bell");
    }
}
