package dev.keel.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.OwnerRequires;
import dev.keel.ecs.Requires;
import dev.keel.reflect.Component;
import dev.keel.reflect.Reflect;
import dev.keel.scene.Game.Health;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Owners, disabled objects, requirements and hooks, in files. */
class OwnersTest {
    private Game game;

    @Component
    @Requires(Health.class)
    static class Shield {}

    @Component
    @OwnerRequires(Health.class)
    static class Bandage {}

    @Reflect
    abstract static class Brain extends Behaviour {}

    @Reflect
    static class Instinct extends Brain {}

    @Component
    @Requires(Brain.class)
    static class Legs {}

    @BeforeEach
    void makeProject(@TempDir Path folder) {
        game = new Game(folder);
    }

    @Test
    void anObjectDiesWithItsOwnerItsParentOrNobody() {
        game.loadObjects("""
                {'name': 'A', 'children': [{'name': 'Plain'}, {'name': 'Free', 'owner': null}, {'name': 'Lent', 'owner': '@b'}]},
                {'name': 'B', 'id': 'b'}""");
        game.world.destroy(game.find("A"));
        assertThat(Scenes.of(game.world).loaded().get(0).objects())
                .map(game.world::name)
                .containsExactly("Free", "Lent", "B");
        game.world.destroy(game.find("B"));
        assertThat(game.world.find("Lent")).isEmpty();
    }

    @Test
    void aRingOfOwnersIsRefused() {
        assertThatThrownBy(() -> game.loadObjects("{'name': 'A',\n'owner': 'A/B', 'children': [{'name': 'B'}]}"))
                .hasMessageStartingWith("main.scene.json:2:10: A: this object would be among its own owners");
    }

    @Test
    void aDisabledObjectTakesItsDescendantsAlongAndStillBelongsToItsScene() {
        Scene scene = game.write("p.json", "{'enabled': false, 'children': [{'name': 'C'}]}")
                .loadObjects("{'name': 'A', 'prefab': 'p.json'}, {'name': 'B', 'prefab': 'p.json', 'enabled': true}");
        assertThat(scene.objects()).map(game.world::isEnabled).containsExactly(false, false, true, true);
        Scenes.of(game.world).unload("main.scene.json");
        assertThat(game.world.query().includeDisabled().count()).isZero();
    }

    @Test
    void aRequiredPartComesWithItsDefaultsUnlessTheFileHasIt() {
        game.loadObjects("""
                {'name': 'A', 'components': {'Shield': {}}, 'children': [{'components': {'Bandage': {}}}]},
                {'name': 'B', 'components': {'Shield': {}, 'Legs': {}, 'Health': {'medic': 'A'}, 'Instinct': {}},
                 'children': [{'children': [{'owner': 'B', 'components': {'Bandage': {}}}]}]}""");
        assertThat(game.value("A/Health.points")).isEqualTo("10");
        assertThat(game.value("B/Health.medic")).isEqualTo("'A'");
        assertThat(game.warnings).isEmpty();
    }

    @Test
    void aRequirementThatCannotBeMetIsAProblemWithItsPlace() {
        game.write("p.json", "{'components': {'Shield': {}, 'Health': {}}}");
        assertThatThrownBy(() -> game.loadObjects("""
                        {'name': 'A', 'components': {
                        'Legs': {}}, 'children': [{'name': 'B', 'components': {
                        'Bandage': {}}}]}, {'name': 'C', 'prefab': 'p.json', 'components': {
                        'Health': null,
                        'Bandage': {}}}"""))
                .hasMessageContainingAll(
                        ":2:1: A/Legs: Legs requires a Brain",
                        ":3:1: A/B/Bandage: this needs an owner that has a Health, and 'A' has none",
                        ":4:1: C/Health: Health cannot be removed, because Shield requires it",
                        ":5:1: warning: C/Bandage: this needs an owner that has a Health, and has no owner");
    }

    @Test
    void aHookSeesTheWholeSceneAndHearsNothingOfAFailedLoad() {
        List<String> heard = new ArrayList<>();
        game.world.onAdd(
                Health.class,
                entity -> heard.add(game.world.pathOf(entity) + " " + game.value("B/Health.points") + " "
                        + game.value("Weather.wind")));
        game.world.onDestroy(entity -> heard.add("destroyed"));
        assertThatThrownBy(() -> game.loadObjects("{'components': {'Health': {}}}, 7"))
                .hasMessageContaining("found 7");
        game.load("""
                {'singletons': {'Weather': {'wind': 3}}, 'objects': [
                {'name': 'A', 'components': {'Health': {}}}, {'name': 'B', 'components': {'Health': {'points': 2}}}]}""");
        assertThat(heard).containsExactly("A 2 3", "B 2 3");
    }
}
