package dev.keel.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.reflect.Component;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Signal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ids, and references from one object of a file to another. */
class ReferencesTest {
    private static final String HOUSE = """
            {'id': 'self', 'children': [
              {'name': 'Door', 'id': 'door', 'components': {'Health': {'medic': '@self'}}, 'children': [{'name': 'Knob'}]},
              {'name': 'Bell', 'components': {'Health': {'medic': '@door'}}},
              {'name': 'Mat', 'components': {'Health': {'medic': 'Door/Knob'}}}]}""";

    private Game game;

    @Reflect
    static class Lever extends Behaviour {
        final Signal<Integer> pulled = new Signal<>();
        Lever twin;
        transient int heardByCode;

        Lever() {
            pulled.connect(force -> heardByCode++);
        }
    }

    @Component
    static class Lamp {
        final Signal<Void> lit = new Signal<>();
        int power;

        @Expose
        void charge(int more) {
            power += more;
        }

        @Expose
        void label(String text) {
            power = text.length();
        }
    }

    @Component
    static class Patrol {
        List<Entity> stops = new ArrayList<>();
        Map<Entity, Integer> waits = new LinkedHashMap<>();
    }

    @BeforeEach
    void makeProject(@TempDir Path folder) {
        game = new Game(folder).write("house.json", HOUSE);
    }

    @Test
    void anIdSurvivesRenamingAndMayBeFurtherDown() {
        Scene scene = game.load("""
                {'player': '@hero', 'objects': [{'name': 'A', 'components': {'Health': {'medic': '@hero'}}},
                {'name': 'B', 'children': [{'name': 'Any name at all', 'id': 'hero', 'components': {'Health': {}}}]}]}""");
        assertThat(game.value("A/Health.medic")).isEqualTo("'B/Any name at all'");
        assertThat(scene.find("@hero")).contains(Stage.of(game.world).player);

        game.world.setName(game.find("B/Any name at all"), "C");
        ScenePaths.bind(game.world, "@hero/Health.medic").write("@hero");
        assertThat(game.value("B/C/Health.medic")).isEqualTo("'B/C'");
        assertThat(game.warnings).isEmpty();
    }

    @Test
    void eachInstanceOfAPrefabRefersToItsOwnObjects() {
        game.loadObjects(
                "{'name': 'Door', 'id': 'door'}, {'name': 'A', 'prefab': 'house.json'}, {'name': 'B', 'prefab': 'house.json'}");
        for (String house : List.of("A", "B")) {
            assertThat(game.value(house + "/Bell/Health.medic")).isEqualTo("'" + house + "/Door'");
            assertThat(game.value(house + "/Door/Health.medic")).isEqualTo("'" + house + "'");
            assertThat(game.value(house + "/Mat/Health.medic")).isEqualTo("'" + house + "/Door/Knob'");
        }
        assertThat(game.warnings).isEmpty();
    }

    @Test
    void aReferenceReachesIntoNestedInstancesAndTheirVariants() {
        Scene scene = game.write("villa.json", "{'prefab': 'house.json', 'components': {'Health': {'medic': '@door'}}}")
                .write("street.json", "{'children': [{'name': 'One', 'id': 'one', 'prefab': 'villa.json'}]}")
                .loadObjects("""
                        {'name': 'Guard', 'components': {'Patrol': {'stops': ['@st/@one/@door', '@st/@one/Door/Knob'],
                                                                    'waits': {'@st/@one': 3}}}},
                        {'name': 'St', 'id': 'st', 'prefab': 'street.json'}""");
        assertThat(game.value("Guard/Patrol"))
                .isEqualTo("{'stops':['St/One/Door','St/One/Door/Knob'],'waits':{'St/One':3}}");
        assertThat(game.value("St/One/Health.medic")).isEqualTo("'St/One/Door'");
        assertThat(scene.find("@st/@one/@door/Knob")).contains(game.find("St/One/Door/Knob"));
    }

    @Test
    void anOverrideMeansTheIdsOfTheFileThatItIsWrittenIn() {
        game.loadObjects("""
                {'name': 'Gate', 'id': 'door'},
                {'name': 'A', 'prefab': 'house.json', 'children': [{'name': 'Mat', 'components': {'Health': {'medic': '@door'}}}]}""");
        assertThat(game.value("A/Mat/Health.medic")).isEqualTo("'Gate'");
        assertThat(game.value("A/Bell/Health.medic")).isEqualTo("'A/Door'");
    }

    @Test
    void aVariantThatReusesAnIdDoesNotRedirectItsBase() {
        game.write(
                        "villa.json",
                        "{'prefab': 'house.json', 'components': {'Health': {'medic': '@door'}}, 'children': [{'name': 'Back', 'id': 'door'}]}")
                .loadObjects("{'name': 'A', 'prefab': 'villa.json'}");
        assertThat(game.value("A/Health.medic")).isEqualTo("'A/Back'");
        assertThat(game.value("A/Bell/Health.medic")).isEqualTo("'A/Door'");
    }

    @Test
    void aReferenceToARemovedChildIsNullWithNoWarning() {
        game.loadObjects(
                "{'name': 'A', 'prefab': 'house.json', 'children': [{'override': '@door', 'removed': true}, {'name': 'Mat', 'removed': true}]}");
        assertThat(game.world.children(game.find("A"))).containsExactly(game.find("A/Bell"));
        assertThat(game.value("A/Bell/Health.medic")).isEqualTo("null");
        assertThat(game.warnings).isEmpty();
    }

    @Test
    void anIdUnderAChildWhosePrefabWasSwappedLeadsToNoStranger() {
        game.write(
                        "p.json",
                        "{'components': {'Health': {'medic': '@c'}}, 'children': [{'name': 'B', 'children': [{'id': 'c'}]}]}")
                .loadObjects("{'name': 'A', 'prefab': 'p.json', 'children': [{'name': 'B', 'prefab': 'house.json'}]}");
        assertThat(game.value("A/Health.medic")).isEqualTo("null");
        assertThat(game.warnings).singleElement().asString().contains("no object with the id 'c'");
    }

    @Test
    void aMisspeltIdIsAWarningWithTheNearestAndLeavesAListShorter() {
        game.loadObjects("""
                {'name': 'A', 'id': 'house', 'prefab': 'house.json', 'components': {'Patrol': {'stops': [
                '@huose',
                '@house/@doro',
                '@house']}}}""");
        assertThat(game.value("A/Patrol.stops")).isEqualTo("['A']");
        assertThat(game.warnings)
                .containsExactly(
                        "main.scene.json:2:1: warning: A/Patrol.stops[0]: there is no object with the id 'huose'. Fix: did you mean '@house'?",
                        "main.scene.json:3:1: warning: A/Patrol.stops[1]: there is no object with the id 'doro' in the prefab of '@house'. Fix: did you mean '@door'?");
    }

    @Test
    void aSceneFullOfDanglingReferencesListsTheFirstAndLoads() {
        StringBuilder objects = new StringBuilder();
        for (int i = 0; i < 5000; i++) {
            objects.append(
                    "{'name': 'object%1$d', 'id': 'object%1$d', 'components': {'Patrol': {'stops': ['@objetc%1$d', 'objetc%1$d']}}},"
                            .formatted(i));
        }
        assertThat(game.loadObjects(objects.toString()).objects()).hasSize(5000);
        assertThat(game.warnings).hasSize(1001).first().asString().endsWith("did you mean '@object0'?");
    }

    @Test
    void anIdThatIsTakenOrMalformedIsAnError() {
        assertThatThrownBy(() -> game.loadObjects("{'id': 'a'},\n{'children': [{'id': 'a'}]},\n{'id': '@b'}"))
                .hasMessageContaining("main.scene.json:2:22: the id 'a' is taken by the object on line 1")
                .hasMessageContaining("main.scene.json:3:8: '@b' cannot be an id");
    }

    @Test
    void aNameThatLooksLikeAnIdIsQuoted() {
        game.loadObjects("{'name': '@home'}, {'name': 'A', 'components': {'Health': {'medic': '\\'@home\\''}}}");
        assertThat(game.value("A/Health.medic")).isEqualTo("'\\'@home\\''");
        assertThat(game.warnings).isEmpty();
    }

    @Test
    void twoBehavioursCanReferToEachOther() {
        game.loadObjects(
                "{'name': 'A', 'components': {'Lever': {'twin': 'B'}}}, {'name': 'B', 'components': {'Lever': {'twin': 'A'}}}");
        Lever first = game.world.get(game.find("A"), Lever.class);
        assertThat(first.twin.twin).isSameAs(first);
        assertThat(game.value("A/Lever.twin")).isEqualTo("'B'");
    }

    @Test
    void aSignalCallsMethodsOfItsOwnInstanceAndAnOverrideReplacesTheList() {
        game.write("p.json", """
                        {'components': {'Lever': {'pulled': ['@lamp/Lamp.charge']}, 'Lamp': {}},
                         'children': [{'name': 'L', 'id': 'lamp', 'components': {'Lamp': {}}}]}""")
                .loadObjects(
                        "{'name': 'A', 'prefab': 'p.json'}, {'name': 'B', 'prefab': 'p.json', 'components': {'Lever': {'pulled': ['Lamp.charge']}}}");
        game.world.<Lever>get(game.find("A"), Lever.class).pulled.emit(2);
        Lever second = game.world.get(game.find("B"), Lever.class);
        second.pulled.emit(5);

        assertThat(List.of("A", "A/L", "B", "B/L"))
                .map(object -> game.value(object + "/Lamp.power"))
                .containsExactly("0", "2", "5", "0");
        assertThat(second.heardByCode).isEqualTo(1);
        assertThat(game.value("A/Lever.pulled")).isEqualTo("['A/L/Lamp.charge']");
    }

    @Test
    void instancesDoNotShareAComponentsSignal() {
        game.write("p.json", "{'components': {'Lamp': {}}}")
                .loadObjects("{'name': 'A', 'prefab': 'p.json'}, {'name': 'B', 'prefab': 'p.json'}");
        Prefab lamp = Scenes.of(game.world).prefab("p.json");
        assertThat(List.of(game.find("A"), game.find("B"), lamp.spawn(), lamp.spawn()))
                .map(entity -> game.world.read(entity, Lamp.class).lit)
                .doesNotHaveDuplicates();
    }

    @Test
    void aSignalThatCannotBeConnectedSaysWhy() {
        assertThatThrownBy(() -> game.loadObjects("""
                        {'name': 'B'}, {'name': 'A', 'components': {'Lamp': {}, 'Lever': {'twin': 'B', 'pulled': [
                        'Lamp.chrage',
                        'Lamp.label',
                        'Lamp.power',
                        'B/Lamp.charge']}}}"""))
                .hasMessageContainingAll(
                        ":2:1: warning: A/Lever.pulled: this is not connected",
                        "did you mean 'charge'?",
                        ":3:1: A/Lever.pulled: Lamp.label cannot hear a Signal<Integer>",
                        ":4:1: A/Lever.pulled: Lamp.power is not a method",
                        ":5:1: warning: A/Lever.pulled: 'B' has no Lamp",
                        "warning: A/Lever.twin: 'B' has no Lever");
    }

    @Test
    void aRefusedBindingLeavesASignalConnected() {
        game.loadObjects("{'name': 'A', 'components': {'Lamp': {}, 'Lever': {'pulled': ['Lamp.charge']}}}");
        assertThatThrownBy(() -> ScenePaths.bind(game.world, "A/Lever.pulled").write("[\"Nobody/Lamp.charge\"]"))
                .hasMessageContaining("Nobody");
        assertThat(game.value("A/Lever.pulled")).isEqualTo("['A/Lamp.charge']");
        ScenePaths.bind(game.world, "A/Lever.pulled").write("[]");
        assertThat(game.value("A/Lever.pulled")).isEqualTo("[]");
    }
}
