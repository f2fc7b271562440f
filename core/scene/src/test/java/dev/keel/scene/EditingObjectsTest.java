package dev.keel.scene;

import static dev.keel.scene.Workshop.HOUSE;
import static dev.keel.scene.Workshop.SCENE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Expose;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Signal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EditingObjectsTest {
    @TempDir
    Path folder;

    Workshop shop;

    @Reflect
    static class Switchboard extends Behaviour {
        final Signal<String> pressed = new Signal<>();
        Map<Entity, List<Entity>> wires = new LinkedHashMap<>();

        @Expose
        void reset() {
            wires.clear();
        }
    }

    @BeforeEach
    void openShop() {
        shop = new Workshop(folder);
    }

    @Test
    void anObjectGetsAnIdOnceSomethingRefersToIt() {
        SceneEditor editor = shop.openObjects(
                "{ 'name': 'A', 'components': { 'Health': {} } }", "{ 'name': 'Old Nurse' }", "{ 'name': 'C' }");
        editor.set("A/Health.medic", "Old Nurse");
        editor.rename("Old Nurse", "Doctor");
        editor.save();
        assertThat(shop.objects())
                .containsExactly(
                        "{ 'name': 'A', 'components': { 'Health': { 'medic': '@old-nurse' } } }",
                        "{ 'name': 'Doctor', 'id': 'old-nurse' }",
                        "{ 'name': 'C' }");
    }

    @Test
    void referencesByNameSurviveRenamingWhereverTheyAreAndOtherTextStays() {
        SceneEditor editor = shop.write(SCENE, """
                { 'player': 'B', 'objects': [
                  { 'name': 'A', 'owner': 'B', 'components': {
                    'Health': { 'label': 'B', 'medic': { '$pick': ['B', 'A'] } },
                    'Switchboard': { 'pressed': ['B/Switchboard.reset'], 'wires': { 'B': ['B/C', 'A'] } } } },
                  { 'name': 'B', 'components': { 'Switchboard': {} }, 'children': [{ 'name': 'C' }] } ] }
                """).open(SCENE);
        editor.rename("B", "Z");
        editor.save();
        assertThat(shop.read(SCENE)).isEqualTo("""
                { 'player': '@b', 'objects': [
                  { 'name': 'A', 'owner': '@b', 'components': {
                    'Health': { 'label': 'B', 'medic': { '$pick': ['@b', 'A'] } },
                    'Switchboard': { 'pressed': ['@b/Switchboard.reset'], 'wires': { '@b': ['@c', 'A'] } } } },
                  { 'name': 'Z', 'id': 'b', 'components': { 'Switchboard': {} }, 'children': [{ 'name': 'C', 'id': 'c' }] } ] }
                """);
    }

    @Test
    void renamingAndMovingInAPrefabKeepsOtherFilesOverridesAndReferences() {
        shop.openObjects(
                "{ 'name': 'H', 'prefab': 'house.prefab.json', 'children': [{ 'name': 'Door', 'children': [{ 'name': 'Knob', 'components': { 'Gate': { 'speed': 7 } } }] }] }",
                "{ 'name': 'A', 'components': { 'Health': { 'medic': 'H/Door/Knob' } } }");
        SceneEditor house = shop.open(HOUSE);
        house.rename("Door", "Gateway");
        house.reparent("Gateway/Knob", "Wall[1]");
        assertThat(house.save()).containsExactlyInAnyOrder(new Asset(HOUSE), new Asset(SCENE));

        assertThat(shop.loaded("A/Health.medic")).isEqualTo("'H/Wall[1]/Knob'");
        assertThat(shop.loaded("H/Wall[1]/Knob/Gate.speed")).isEqualTo("7");
        assertThat(shop.warnings).isEmpty();
        assertThatThrownBy(() -> house.removeObject("Wall[1]")).hasMessageContaining("main.scene.json:");
    }

    @Test
    void objectsAreAddedRemovedAndMovedWithTheirComments() {
        SceneEditor editor = shop.write(SCENE, """
                {
                  'objects': [
                    // keeps watch
                    { 'name': 'Guard', 'mood': 1.50 },
                    {
                      'name': 'Tower',
                      'children': [
                        { 'name': 'Flag' }
                      ]
                    }
                  ]
                }
                """).open(SCENE);
        editor.reparent("Guard", "Tower");
        editor.removeObject("Tower/Flag");
        assertThat(editor.addObject("", "Tower", new Asset(HOUSE))).isEqualTo("Tower[1]");
        editor.removeObject("Tower[1]/Wall[1]");
        editor.save();
        assertThat(shop.read(SCENE)).isEqualTo("""
                {
                  'objects': [
                    {
                      'name': 'Tower',
                      'children': [
                        // keeps watch
                        { 'name': 'Guard', 'mood': 1.50 }
                      ]
                    },
                    { 'name': 'Tower', 'prefab': 'house.prefab.json', 'children': [{ 'override': 'Wall[1]', 'removed': true }] }
                  ]
                }
                """);
    }

    @Test
    void whatWouldBreakSomethingIsRefused() {
        shop.write("dog.prefab.json", "{ 'components': { 'Health': { 'medic': 'Vet' } } }");
        SceneEditor editor = shop.openObjects(
                "{ 'name': 'H', 'prefab': 'house.prefab.json' }",
                "{ 'name': 'Door', 'components': { 'Health': { 'medic': 'H/Door' } } }",
                "{ 'name': 'Vet' }",
                "{ 'name': 'Dog', 'prefab': 'dog.prefab.json' }");
        assertThatThrownBy(() -> editor.removeObject("H")).hasMessageContaining("Door/Health: it is still referred to");
        assertThatThrownBy(() -> editor.rename("H/Door", "X")).hasMessageContaining("edit the prefab");
        assertThatThrownBy(() -> editor.rename("Vet", "X")).hasMessageContaining("dog.prefab.json:1:");
        assertThatThrownBy(() -> editor.reparent("H", "H/Door")).hasMessageContaining("under itself");
        assertThatThrownBy(() -> editor.reparent("Door", "H")).hasMessageContaining("would override");
        assertThatThrownBy(() -> editor.addObject("", "X", new Asset("no.json")))
                .hasMessageContaining("no file");
        assertThatThrownBy(() -> shop.open(HOUSE).addObject("", "X", new Asset(HOUSE)))
                .hasMessageContaining("contains itself");
        assertThat(editor.unsaved()).isEmpty();
    }

    @Test
    void anObjectWithNoNameGoesByItsNumber() {
        SceneEditor editor = shop.openObjects("{ 'name': 'A' }", "{}");
        editor.rename("#1", "B");
        editor.save();
        assertThat(shop.objects()).containsExactly("{ 'name': 'A' }", "{ 'name': 'B' }");
    }

    /** Every object has its own number of points, by which it is known whatever its name and place. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void noSequenceOfRenamesAndMovesChangesWhoRefersToWhom(int seed) {
        shop.write(
                HOUSE,
                "{ 'children': [" + numbered("a", 1, "b", numbered("a", 2, "a", "")) + ", "
                        + numbered("b", 3, "a/a", "") + ", " + numbered("a", 4, "a[1]", numbered("b", 5, "a", ""))
                        + "] }");
        shop.openObjects(
                numbered("a", 6, "b/a[1]/b", numbered("b", 7, "a[1]", "")),
                "{ 'name': 'b', 'prefab': 'house.prefab.json', 'components': { 'Health': { 'points': 9, 'medic': 'b/b' } }, 'children': ["
                        + "{ 'name': 'a', 'children': [{ 'name': 'a', 'components': { 'Health': { 'medic': 'a' } } }] },"
                        + "{ 'override': 'a[1]/b', 'components': { 'Health': { 'medic': 'a/b' } } }] }",
                numbered("a", 8, "b/a/a", ""));
        Map<Integer, Integer> before = medics();
        Random random = new Random(seed);
        int done = 0;
        for (int i = 0; i < 15; i++) {
            SceneEditor editor = shop.open(random.nextBoolean() ? SCENE : HOUSE);
            List<String> paths = new Outline(editor.project(), editor.file())
                    .root
                    .tree()
                    .map(EditedObject::path)
                    .toList();
            String object = paths.get(1 + random.nextInt(paths.size() - 1));
            try {
                if (random.nextBoolean()) {
                    editor.rename(object, List.of("a", "b", "c").get(random.nextInt(3)));
                } else {
                    editor.reparent(object, paths.get(random.nextInt(paths.size())));
                }
                done++;
            } catch (ProblemException refused) {
                assertThat(editor.unsaved()).isEmpty();
            }
            editor.save();
            assertThat(medics()).as(shop.read(SCENE) + shop.read(HOUSE)).isEqualTo(before);
        }
        assertThat(done).isGreaterThan(3);
        assertThat(shop.warnings).isEmpty();
    }

    private static String numbered(String name, int points, String medic, String children) {
        return "{ 'name': '%s', 'components': { 'Health': { 'points': %s, 'medic': '%s' } }, 'children': [%s] }"
                .formatted(name, points, medic, children);
    }

    private Map<Integer, Integer> medics() {
        World world = new World();
        world.onProblem(problem -> shop.warnings.add(problem.toString()));
        Map<Integer, Integer> medics = new HashMap<>();
        for (Entity object : Project.open(folder).load(world).objects()) {
            Game.Health health = world.read(object, Game.Health.class);
            medics.put(health.points, world.read(health.medic, Game.Health.class).points);
        }
        return medics;
    }

    @Test
    void aComponentThatASignalCallsCannotBeRemoved() {
        SceneEditor editor = shop.openObjects(
                "{ 'name': 'A', 'components': { 'Switchboard': { 'pressed': ['B/Switchboard.reset'] } } }",
                "{ 'name': 'B', 'components': { 'Switchboard': {} } }");

        assertThatThrownBy(() -> editor.removeComponent("B", "Switchboard"))
                .hasMessageContainingAll("A/Switchboard.pressed", "still needs the component");

        assertThat(editor.unsaved()).isEmpty();
        editor.removeComponent("A", "Switchboard");
        editor.removeComponent("B", "Switchboard");
    }
}
