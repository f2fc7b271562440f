package dev.keel.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.scene.Transform;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjectFunctionsTest {
    @AutoClose
    private final Game game = new Game();

    @Test
    void settersReachTheComponentAndGettersReadItBack() {
        Chest chest = game.chest(game.run("""
                set_bool(GameObject, "Chest.locked", true)
                set_int(GameObject, "Chest.coins", 14 / 2)
                set_int(GameObject, "Chest.serial", math.maxinteger)
                set_float(GameObject, "Chest.weight", 2.5)
                set_string(GameObject, "Chest.wood", "PINE")
                print(get_bool(GameObject, "Chest.locked"), get_int(GameObject, "Chest.coins"),
                    get_int(GameObject, "Chest.serial"), get_float(GameObject, "Chest.weight"),
                    get_string(GameObject, "Chest.wood"), GameObject)
                """, 1));
        assertThat(game.problems).isEmpty();
        assertThat(game.printed).containsExactly("true\t7\t9223372036854775807\t2.5\tPINE\tHero");
        assertThat(List.of(chest.locked, chest.coins, chest.serial, chest.weight, chest.wood))
                .isEqualTo(List.of(true, 7, Long.MAX_VALUE, 2.5f, Chest.Wood.PINE));
    }

    @Test
    void nestedWritesAndMethodsReachTheRealComponent() {
        Entity hero = game.run("""
                set_float(GameObject, "Transform.position.x", get_float(GameObject, "Transform.position.x") + 2)
                set_float(GameObject, "Chest.drawers[0].angle", 5)
                invoke(GameObject, "Chest.addCoin")
                print(invoke(GameObject, "Chest.lid.raise", 10))
                """, 2);
        assertThat(game.problems).isEmpty();
        assertThat(game.printed).containsExactly("10.0", "20.0");
        assertThat(game.world.read(hero, Transform.class).position.x).isEqualTo(4);
        assertThat(game.chest(hero).drawers.get(0).angle).isEqualTo(5);
        assertThat(game.chest(hero).lid.angle).isEqualTo(20);
        assertThat(game.chest(hero).coins).isEqualTo(2);
    }

    @Test
    void aScriptFollowsABehaviour() {
        Entity hero = game.run("""
                set_float(GameObject, "Motor.jumpHeight", get_bool(GameObject, "Motor.isMoving") and 10 or 5)
                invoke(GameObject, "Motor.getOffStuckDead")
                """, 1);
        Motor motor = game.world.get(hero, Motor.class);
        assertThat(motor.jumpHeight).isEqualTo(5);
        motor.isMoving = true;
        game.step(1);
        assertThat(motor.jumpHeight).isEqualTo(10);
        assertThat(motor.timesFreed).isEqualTo(2);
    }

    @Test
    void chineseTextAndEmojiRoundTrip() {
        Entity hero = game.spawn("Hero", """
                assert(get_string(GameObject, "Chest.label") == "宝箱 🎁")
                set_string(GameObject, "Chest.label", "金币\\0🪙")
                print(utf8.len(get_string(GameObject, "Chest.label")), "好 👍")
                """);
        game.world.modify(hero, Chest.class, chest -> chest.label = "宝箱 🎁");
        game.step(1);
        assertThat(game.printed).containsExactly("4\t好 👍");
        assertThat(game.chest(hero).label).isEqualTo("金币\0🪙");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            get_float(GameObject, "Chets.weight")                      | 'Chest'
            get_float(GameObject, "Chest.wieght")                      | 'weight'
            invoke(GameObject, "Chest.addCoins")                       | 'addCoin'
            get_int(GameObject, "Chest.secret")                        | secret
            get_float(GameObject, "Chest..weight")                     | Chest..weight
            get_float(GameObject, "")                                  | get_float
            get_float(GameObject, "Chest.drawers[4].angle")            | 4
            get_bool(GameObject, "Chest.weight")                       | expected true or false
            get_float(GameObject, "Chest.label")                       | expected a number
            get_string(GameObject, "Chest.lid")                        | expected text
            get_int(GameObject, "Chest.addCoin")                       | method
            invoke(GameObject, "Chest.coins")                          | not a method
            invoke(GameObject, "Chest.lid.raise")                      | takes 1 argument
            invoke(GameObject, "Chest.lid.raise", {})                  | found a table
            invoke(GameObject, "Chest.lid.raise", 0 / 0)               | finite
            set_float(GameObject, "Chest.locked", 1)                   | expected true or false
            set_float(GameObject, "Chest.weight", "3")                 | expected a number, found text
            set_float(GameObject, "Chest.weight")                      | expected a number, found nil
            set_float(GameObject, "Chest.weight", 0 / 0)               | finite
            set_float(GameObject, "Chest.weight", math.huge)           | finite
            set_float(GameObject, "Chest.weight", 1e300)               | range
            set_float(GameObject, "Chest.wear", 2)                     | 1
            set_int(GameObject, "Chest.coins", 1.5)                    | expected a whole number, found 1.5
            set_int(GameObject, "Chest.coins", 1 << 40)                | range
            set_int(GameObject, "Chest.size", 9)                       | read-only
            set_bool(GameObject, "Chest.locked", 1)                    | expected true or false, found 1
            set_string(GameObject, "Chest.wood", "TEAK")               | OAK, PINE
            set_string(GameObject, "Chest.label", ("ab"):rep(600000))  | a string of more than
            """)
    void aMistakeIsReportedOnceChangesNothingAndTheScriptGoesOn(String call, String explanation) {
        Entity hero = game.run("\nprint(" + call + ")", 3);
        assertThat(game.printed).containsExactly("nil", "nil", "nil");
        assertThat(game.reports()).singleElement().asString().contains("warning", "Hero", "line 2", explanation);
        assertThat(game.chest(hero)).usingRecursiveComparison().isEqualTo(new Chest());
    }

    @Test
    void aMissingComponentIsFoundOnceItIsAdded() {
        Entity bare = game.world.spawn(new Script("print(get_int(GameObject, 'Chest.size'))"));
        game.step(2);
        game.world.set(bare, new Chest());
        game.step(1);
        assertThat(game.printed).containsExactly("nil", "nil", "3");
        assertThat(game.reports()).singleElement().asString().contains("warning", "Chest");
    }

    @Test
    void reportsAreBoundedWhenAScriptKeepsMakingUpPaths() {
        Entity hero = game.run("""
                for _ = 1, 10 do
                    n = (n or 0) + 1
                    get_float(GameObject, "Chest.field" .. n)
                end
                set_int(GameObject, "Chest.coins", n)
                """, 900);
        assertThat(game.reports()).hasSize(21).last().asString().contains("the rest are not shown");
        assertThat(game.chest(hero).coins).isEqualTo(9000);
    }
}
