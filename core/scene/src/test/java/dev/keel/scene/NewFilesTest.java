package dev.keel.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NewFilesTest {
    private static final String HUT = "prefabs/hut.prefab.json";

    private Workshop shop;

    @BeforeEach
    void openShop(@TempDir Path folder) {
        shop = new Workshop(folder);
    }

    @Test
    void aPrefabKeepsTheReferencesIntoItWithinItAndOutOfIt() {
        SceneEditor editor = shop.openObjects(
                "{ 'name': 'Hut', 'components': { 'Transform': { 'position': [1, 2, 3] }, 'Health': { 'medic': 'Hut/Nurse' } },"
                        + " 'children': [{ 'name': 'Nurse', 'id': 'n', 'components': { 'Health': { 'medic': '@doc' } } }] }",
                "{ 'name': 'Doctor', 'id': 'doc', 'components': { 'Health': { 'medic': '@n' } } }");
        editor.makePrefab("Hut", HUT);
        editor.addObject("", "Second", new Asset(HUT));
        editor.save();

        assertThat(shop.objects().get(0))
                .isEqualTo("{ 'name': 'Hut', 'id': 'hut', 'prefab': '" + HUT
                        + "', 'components': { 'Transform': { 'position': [1, 2, 3] } } }");
        assertThat(shop.loaded("Doctor/Health.medic")).isEqualTo("'Hut/Nurse'");
        assertThat(shop.loaded("Second/Health.medic")).isEqualTo("'Second/Nurse'");
        assertThat(shop.loaded("Second/Nurse/Health.medic")).isEqualTo("'Doctor'");
        assertThat(shop.loaded("Second/Transform.position")).isEqualTo("[0,0,0]");
        assertThat(shop.warnings).isEmpty();
    }

    @Test
    void anInstanceBecomesAVariant() {
        SceneEditor editor = shop.openObjects(
                "{ 'name': 'A', 'prefab': '" + Workshop.HOUSE + "', 'components': { 'Health': { 'armour': 9 } },"
                        + " 'children': [{ 'override': 'Door', 'components': { 'Health': { 'medic': 'A/Door/Knob' } } }] }");
        editor.makePrefab("A", HUT);
        editor.addObject("", "B", new Asset(HUT));
        editor.save();

        assertThat(shop.read(HUT)).contains(Workshop.HOUSE);
        assertThat(shop.loaded("B/Health.armour")).isEqualTo("9");
        assertThat(shop.loaded("B/Door/Health.medic")).isEqualTo("'B/Door/Knob'");
        assertThat(shop.warnings).isEmpty();
    }

    @Test
    void aNewFileNeverReplacesOne() {
        SceneEditor editor = shop.openObjects("{ 'name': 'A' }");
        String house = shop.read(Workshop.HOUSE);
        assertThatThrownBy(() -> editor.makePrefab("A", Workshop.HOUSE)).hasMessageContaining("this file exists");
        assertThatThrownBy(() -> SceneEditor.create(editor.project(), Workshop.HOUSE))
                .hasMessageContaining("this file exists");
        assertThat(shop.read(Workshop.HOUSE)).isEqualTo(house);
        assertThat(editor.unsaved()).isEmpty();
    }

    @Test
    void aNewSceneIsEmptyAndCanBeEdited() {
        SceneEditor editor = SceneEditor.create(Project.open(shop.folder), "more/cave.scene.json");
        editor.addObject("", "Bat", null);
        editor.save();
        assertThat(shop.read("more/cave.scene.json").replaceAll("\\s", ""))
                .isEqualTo("{'keel':1,'objects':[{'name':'Bat'}]}");
    }
}
