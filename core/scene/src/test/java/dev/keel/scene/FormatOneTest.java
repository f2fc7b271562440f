package dev.keel.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.data.Json;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Component;
import dev.keel.reflect.FormerName;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Reflect;
import dev.keel.testing.Checkout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector2f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files of format 1 must go on meaning this, with these draws for this seed. */
class FormatOneTest {
    private static final World WORLD = new World();
    private static final List<Problem> PROBLEMS = new ArrayList<>();
    private static Scene scene;

    @Reflect
    sealed interface Charm permits Ring {}

    record Ring(int carats) implements Charm {}

    @Component
    static class Satchel {
        boolean open;
        char initial;
        long gold;
        double weight;
        Up facing = Up.Y;
        int[] slots = {};
        Set<String> seen = new LinkedHashSet<>();
        Map<Integer, Float> prices = new LinkedHashMap<>();
        Optional<String> motto = Optional.empty();
        Charm charm;
        Vector2f spot = new Vector2f();

        @FormerName("purse")
        int coins;

        List<Entity> friends = new ArrayList<>();
        ReferencesTest.Lever lever;
    }

    @BeforeAll
    static void load() {
        WORLD.seed(1);
        WORLD.onProblem(PROBLEMS::add);
        scene = Project.open(Checkout.root().resolve("core/scene/src/test/resources/format-1"))
                .load(WORLD);
    }

    @Test
    void theObjectsAreTheseInThisOrder() {
        assertThat(scene.objects())
                .map(WORLD::pathOf)
                .containsExactly(
                        "Hero",
                        "Inn",
                        "Inn/Door",
                        "Inn/Door/Knob",
                        "Inn/Lantern",
                        "Inn/Window",
                        "Inn/Cat",
                        "Inn/Smoke",
                        "Shed",
                        "Shed/Door",
                        "Shed/Door/Knob",
                        "Shed/Window",
                        "Shed/Window[1]");
        assertThat(scene.objects())
                .allMatch(entity ->
                        WORLD.isEnabled(entity) != WORLD.pathOf(entity).startsWith("Shed"));
        assertThat(WORLD.owner(WORLD.find("Inn/Cat").orElseThrow())).isEqualTo(Stage.of(WORLD).player);
        assertThat(WORLD.owner(WORLD.find("Inn/Smoke").orElseThrow())).isNull();
        assertThat(WORLD.has(scene.find("@inn").orElseThrow(), Game.Gate.class)).isFalse();
    }

    @Test
    void theUnknownComponentIsKeptAndIsTheOnlyWarning() {
        assertThat(Json.compact(scene.dump())).contains("\"FromANewerGame\":{\"kept\":1.50}");
        assertThat(PROBLEMS).singleElement().asString().contains("warning: Hero/FromANewerGame");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Stage                          | {'up':'Z','gravity':[0,0,-9.81],'player':'Hero','clocks':{}}
            Weather                        | {'wind':2.5,'sound':'keel.json'}
            Hero/Transform                 | {'position':[1,2,3],'rotation':[0,0,1,0],'scale':[1,2,1]}
            Hero/Satchel                   | {'open':true,'initial':'é','gold':9007199254740993,'weight':0.001,'facing':'Z','slots':[3,1],'seen':['a','b'],'prices':{'7':1.5},'motto':'Onwards','charm':{'$type':'Ring','carats':9},'spot':[4,5],'coins':12,'friends':['Inn/Door','Inn/Door/Knob','Shed'],'lever':'Inn/Door'}
            Inn/Health                     | {'points':100,'armour':160,'label':'','tags':['busy'],'medic':'Inn/Lantern','icon':null}
            Inn/Door/Lever.pulled          | ['Inn/Lantern/Lamp.charge']
            Inn/Door/Knob/Health.medic     | 'Hero'
            Inn/Lantern/Lamp.power         | 7
            Inn/Lantern/Health.label       | 'wax'
            Inn/Lantern/Transform.position | [0.97100276,0,2.4442647]
            Inn/Window/Transform.position  | [-1,0,2]
            Shed/Health.medic              | 'Shed/Door'
            Shed/Gate.speed                | 3
            Shed/Door/Lever.pulled         | []
            Shed/Door/Knob/Health.medic    | 'Shed'
            """)
    void theValuesAreThese(String path, String value) {
        assertThat(Json.compact(ScenePaths.bind(WORLD, path).read()).replace('"', '\''))
                .isEqualTo(value);
    }
}
