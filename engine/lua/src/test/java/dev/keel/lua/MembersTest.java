package dev.keel.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.scene.Asset;
import dev.keel.scene.Transform;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MembersTest {
    @AutoClose
    private final Game game = new Game();

    private Entity hero() {
        return game.world.find("Hero").orElseThrow();
    }

    private Shop shop() {
        return game.world.read(hero(), Shop.class);
    }

    @Test
    void plainValuesGoBothWays() {
        assertThat(game.start("""
                local shop = self.Shop
                self.Motor.jumpHeight, self.Chest.serial, self.Chest.locked = 5, math.maxinteger, true
                shop.day, shop.grade, shop.lunch, shop.picture, shop.owner = "friday", "B", "PT1H", "a/b.png", self
                shop.rent, self.Chest.label = 250, "宝箱\\0🎁"
                print(self.Motor.jumpHeight, self.Chest.serial, self.Chest.locked, self.Chest.coins, self.Chest.label)
                print(shop.day, shop.day == Day.FRIDAY, shop.grade, shop.lunch, shop.picture, shop.owner == self, shop.rent)
                shop.owner = nil
                print(shop.owner, shop.sign, self.Keeper.friend)
                self.Keeper.friend = self
                print(self.Keeper.friend == self.Keeper)
                """))
                .containsExactly(
                        "5.0\t9223372036854775807\ttrue\t0\t宝箱\0🎁",
                        "FRIDAY\ttrue\tB\tPT1H\ta/b.png\ttrue\t100.0",
                        "nil\tnil\tnil",
                        "true");
        assertThat(game.chest(hero()).label).isEqualTo("宝箱\0🎁");
        assertThat(List.of(shop().day, shop().lunch, shop().picture))
                .isEqualTo(List.of(Shop.Day.FRIDAY, Duration.ofHours(1), new Asset("a/b.png")));
    }

    @Test
    void nestedWritesReachTheRealComponent() {
        game.start("""
                self.Transform.position.x = 1
                self.Chest.lid.angle = 2
                self.Chest.drawers[1].angle = 3
                self.Shop.window.doses = 4
                self.Shop.sign = {}
                self.Shop.sign.angle = 5
                self.Shop.route = { vec3(), { 1, 1, 1 } }
                self.Shop.route[2].z = 6
                self.Shop.hours.MONDAY = {}
                self.Shop.hours.MONDAY:raise(7)
                """);
        assertThat(game.world.read(hero(), Transform.class).position.x).isEqualTo(1);
        assertThat(game.chest(hero()).lid.angle).isEqualTo(2);
        assertThat(game.chest(hero()).drawers.get(0).angle).isEqualTo(3);
        assertThat(shop().window).isEqualTo(new Shop.Potion(4));
        assertThat(shop().sign.orElseThrow().angle).isEqualTo(5);
        assertThat(shop().route).containsExactly(new Vector3f(), new Vector3f(1, 1, 6));
        assertThat(shop().hours.get(Shop.Day.MONDAY).angle).isEqualTo(7);
    }

    @Test
    void aWriteToOneObjectsListLeavesThoseThatSharedItAlone() {
        List<Entity> twins = game.world.spawnMany(2, new Chest());
        game.world.set(
                twins.get(0),
                new Script("function start() self.Chest.drawers[1]:raise(1) self.Chest.drawers[1].angle = 9 end"));
        game.step(1);
        assertThat(twins).map(twin -> game.chest(twin).drawers.get(0).angle).containsExactly(9f, 0f);
    }

    @Test
    void listsWorkWithTheTableLibrary() {
        assertThat(game.start("""
                local stock, shelves = self.Shop.stock, self.Shop.shelves
                for _, doses in ipairs({ 3, 1, 2 }) do table.insert(stock, { ["$type"] = "Potion", doses = doses }) end
                table.insert(stock, 1, { ["$type"] = "Potion", doses = 9 })
                table.sort(stock, function(a, b) return a.doses < b.doses end)
                local first = table.remove(stock, 1)
                print(first["$type"], first.doses, #stock, stock[0], stock[4])
                stock[1] = { ["$type"] = "Sword", name = "剑" }
                shelves[#shelves + 1] = 4
                shelves[1] = 0
                print(table.concat(shelves, ","), table.remove(shelves), table.unpack(shelves))
                shelves[#shelves] = nil
                self.Shop.tags = { "a", "b" }
                table.insert(self.Shop.tags, "a")
                for index, tag in pairs(self.Shop.tags) do print(index, tag) end
                """)).containsExactly("Potion\t1\t3\tnil\tnil", "0,2,3,4\t4\t0\t2\t3", "1\ta", "2\tb");
        assertThat(shop().stock).containsExactly(new Shop.Sword("剑", 0), new Shop.Potion(3), new Shop.Potion(9));
        assertThat(shop().shelves).containsExactly(0, 2);
    }

    @Test
    void mapsHaveKeysOfAnyKind() {
        assertThat(game.start("""
                local prices = self.Shop.prices
                self.Shop.prices = { tea = 2, ["苹果 🍎"] = 1, milk = 3 }
                prices.jam, prices.milk = 4, nil
                self.Shop.debts[self] = 5
                for name, price in pairs(prices) do print(name, price) end
                print(#prices, prices.milk, self.Shop.debts[self], table.concat(self.Shop.names))
                """)).containsExactly("tea\t2", "苹果 🍎\t1", "jam\t4", "3\tnil\t5\ttea苹果 🍎jam");
        assertThat(shop().debts).isEqualTo(Map.of(hero(), 5));
    }

    @Test
    void methodsTakeAnyValueAndGiveOutParametersAsResults() {
        game.world.setSingleton(new Shop.Bank());
        assertThat(game.start("""
                print(self.Shop:pay(3, self.Transform.position))
                print(self.Shop:describe("MONDAY"), self.Shop:describe({ 1, 2, 3 }, self), self.Chest.lid:raise(2))
                print(Bank:deposit(5), Bank.deposit(5), Bank.gold, Bank.fee(50), Chest, Nothing)
                """))
                .containsExactly("true\t7\tvec3(0, 1, 0)", "text\tplace 3.0\t2.0", "5\t10\t10\t5\tnil\tnil");
        assertThat(game.world.read(hero(), Transform.class).position.y).isZero();
    }

    @Test
    void aViewFollowsTheWorldAndACopyDoesNot() {
        Entity hero = game.run("""
                local position, before = self.Transform.position, copy(self.Transform)
                function update()
                    position.x = position.x + 1
                    print(position.x, get_float(self, "Transform.position.x"), self.worldPosition.x, before.position.x)
                    set_float(self, "Transform.position.y", position.x)
                    print(position.y)
                end
                """, 1);
        game.world.modify(hero, Transform.class, transform -> transform.position.x = 10);
        game.step(1);
        assertThat(game.printed).containsExactly("1.0\t1.0\t1.0\t0.0", "1.0", "11.0\t11.0\t11.0\t0.0", "11.0");
    }

    @Test
    void aFloatReadsBackTheSameBeforeAndAfterJavaHasIt() {
        assertThat(game.start("""
                local position = self.Transform.position
                for _ = 1, 2000 do
                    position.x = (math.random() - 0.5) * 10 ^ math.random(-20, 20)
                    assert(position.x == get_float(self, "Transform.position.x"))
                end
                position.x = 3
                print(position.x)
                """)).containsExactly("3.0");
    }

    @Test
    void hooksHearOfAWholeVectorAndWritesSurviveAFailure() {
        List<Vector3f> heard = new ArrayList<>();
        game.spawn("Hero", "function start() self.Transform.position = vec3(1, 2, 3) error('late') end");
        game.world.onSet(Transform.class, entity -> heard.add(game.world.read(entity, Transform.class).position));
        game.step(1);
        assertThat(heard).containsExactly(new Vector3f(1, 2, 3));
    }

    @Test
    void partsAreAddedMergedCopiedAndRemoved() {
        assertThat(game.start("""
                local keeper, other = self.Keeper, world:spawn({ name = "Other" })
                self.Keeper = { mood = 3 }
                self.Chest = { coins = 2, lid = { angle = 4 } }
                other.Chest, other.Keeper = self.Chest, copy(keeper)
                other:add("Transform", { position = vec3(1, 2, 3) }).position = vec2(4, 5)
                self.Chest = nil
                print(keeper.mood, self.Chest, other.Chest.coins, other.Chest.lid.angle, other.Keeper.mood, other.Transform.position)
                print(other:remove("Keeper"), other:remove("Keeper"), other:has("Chest"), table.concat(other.parts, " "))
                """))
                .containsExactly("3\tnil\t2\t4.0\t3\tvec3(4, 5, 3)", "true\tfalse\ttrue\tChest Transform");
    }

    @Test
    void coloursAndVectorsStandInForEachOther() {
        assertThat(
                        game.start(
                                "self.Shop.paint = vec3(1, 2, 3) self.Transform.scale = self.Shop.paint print(self.Shop.paint.b, self.Transform.scale)"))
                .containsExactly("3.0\tvec3(1, 2, 3)");
    }

    @Test
    void vectorsAndRotationsAgreeWithJava() {
        assertThat(game.start("""
                local a, b = vec3(1, 2, 3), vec3(4, 6, 3)
                print(a + b, b - a, 2 * a, a * b, b / 2, -a, a + self.Shop.size, a == vec3({ 1, 2, 3 }), a == self.Shop.site)
                print(a:distance(b), a:dot(b), a:cross(b), a:lerp(b, 0.5), a:moveToward(b, 2.5), a:moveToward(b, 9), vec2():normalized())
                self.Transform.rotation = quat.euler(0.1, 0.2, 0.3):slerp(quat.between(a, b) * quat.axisAngle(a, 4):inverse(), 0.3)
                self.Transform.position = self.Transform.rotation * a
                print((quat.between(a, -a) * a):distance(-a) < 1e-9, "at " .. a)
                """))
                .containsExactly(
                        "vec3(5, 8, 6)\tvec3(3, 4, 0)\tvec3(2, 4, 6)\tvec3(4, 12, 9)\tvec3(2, 3, 1.5)\tvec3(-1, -2, -3)\tvec3(2, 4, 3)\ttrue\tfalse",
                        "5.0\t25\tvec3(-12, 9, -2)\tvec3(2.5, 4, 3)\tvec3(2.5, 4, 3)\tvec3(4, 6, 3)\tvec2(0, 0)",
                        "true\tat vec3(1, 2, 3)");
        Vector3f a = new Vector3f(1, 2, 3);
        Quaternionf to = new Quaternionf()
                .rotationTo(a, new Vector3f(4, 6, 3))
                .mul(new Quaternionf().rotationAxis(4, a).invert());
        Quaternionf expected = new Quaternionf().rotationYXZ(0.2f, 0.1f, 0.3f).slerp(to, 0.3f);
        assertThat(game.world.read(hero(), Transform.class).position.distance(expected.transform(a)))
                .isLessThan(1e-4f);
    }

    @Test
    void aColourIsMixedAsAVector() {
        assertThat(game.start("""
                self.Shop.paint = { 1, 2, 3 }
                self.Shop.paint = vec3(self.Shop.paint):lerp(vec3({ r = 3, g = 2, b = 1 }), 0.25)
                print(vec3(self.Shop.paint), vec3(self.Shop.shelves))""")).containsExactly("vec3(1.5, 2, 2.5)\tvec3(1, 2, 3)");
    }

    @Test
    void nextSeesWhatPairsSees() {
        assertThat(game.start("""
                local shop = self.Shop
                print(next(shop.prices), next(shop.stock), next({}), next(shop.shelves, 3))
                shop.prices = { a = 1, b = 2 }
                for key, value in next, shop.prices do print(key, value) end""")).containsExactly("nil\tnil\tnil\tnil", "a\t1", "b\t2");
    }

    @Test
    void viewsOfOneThingAreEqual() {
        assertThat(game.start("""
                local drawers = self.Chest.drawers
                drawers[1], drawers[2] = {}, {}
                print(self.clock == world:clock(), drawers[1] == drawers[1])
                print(self.clock == world:clock("menu"), drawers[1] == drawers[2])""")).containsExactly("true\ttrue", "false\tfalse");
    }

    @Test
    void aRotationGivesItsAnglesBack() {
        assertThat(game.start("""
                print(quat.euler(0.5, -2, 3):toEuler(), self.Transform.rotation:toEuler())
                for x = -8, 8 do for y = -3, 3 do for z = -3, 3 do
                    local turn = quat.euler(x * math.pi / 8, y, z)
                    assert(math.abs(quat.euler(turn:toEuler()):dot(turn)) > 1 - 1e-9)
                end end end""")).containsExactly("vec3(0.5, -2, 3)\tvec3(0, 0, 0)");
    }

    @Test
    void aListOfNumbersTakesAVectorOrAColour() {
        game.start("""
                self.Shop.shelves = vec3(4, 5, 6) print(table.concat(self.Shop.shelves, " "))
                self.Shop.shelves = self.Shop.size print(table.concat(self.Shop.shelves, " "))
                self.Shop.paint = { 3, 2, 1 } self.Shop.shelves = self.Shop.paint print(table.concat(self.Shop.shelves, " "))""");
        assertThat(game.printed).containsExactly("4 5 6", "1 2", "3 2 1");
    }

    @Test
    void aLastArgumentThatIsNilMayBeOneTooMany() {
        assertThat(game.start("print(self.Shop:describe('FRIDAY', nil), self.Keeper:quote(2, nil))"))
                .containsExactly("text\t2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            self.Chets.coins = 1                        | there is no component 'Chets'. Fix: did you mean 'Chest'?
            print(self.chest)                           | did you mean 'Chest'?
            print(self.nmae)                            | did you mean 'name'?
            self.health = 3                             | keep a value of your own in a variable
            print(self.position)                        | as in self.Transform.position
            world:spwan({})                             | did you mean 'spawn'?
            world:spawn({}, vec3(), quat())             | spawn has been given too many arguments
            self.Shop.called:emit("a", "b")             | a signal carries one value
            after(1, print, "late")                     | pass them inside function
            every(1, print, nil, "late")                | pass them inside function
            wait(self.Shop.called, 5)                   | wait has been given too many arguments
            print(vec3(self.Transform))                 | vec3 takes numbers, a vector, a colour
            self.Shop.shelves = { x = 1, z = 2 }        | found the key 'x'
            self.Chest.coin = 1                         | Chest has no member 'coin'. Fix: did you mean 'coins'?
            self.Chest:addCoins()                       | did you mean 'addCoin'?
            self.Chest.addCoin()                        | call it with a colon
            print(self.Chest.secret)                    | no member 'secret'
            print(self.Shop.window.dose)                | Potion has no member 'dose'. Fix: did you mean 'doses'?
            print(self.Transform.position.w)            | vec3 has no member 'w'. Fix: use one of x, y, z
            print(vec3():normalize())                   | did you mean 'normalized'?
            print(Day.FRYDAY)                           | did you mean 'FRIDAY'?
            self.Chest.coins = 1.5                      | expected a whole number, found 1.5
            self.Chest.coins = "7"                      | Chest.coins: expected a whole number
            self.Chest.locked = nil                     | expected true or false, found nil
            self.Chest.wear = 2                         | Chest.wear
            self.Chest.size = 1                         | read-only
            self.Shop.site.x = 1                        | read-only
            self.Shop.site = vec3()                     | read-only
            self.Chest.addCoin = print                  | not an event
            self.Transform.position.x = 0 / 0           | Transform.position.x: expected a finite number
            self.Transform.position.x = 1e39            | expected a finite number
            self.Transform.position = vec3(1, 1 / 0, 1) | finite
            self.Transform.position = 5                 | Transform.position: expected a vec3, found 5
            self.Transform.rotation = vec3(1, 0, 0)     | quat.axisAngle
            self.Chest = { coins = 5, lid = { angel = 1 } } | Chest.lid: Lid has no member 'angel'. Fix: did you mean 'angle'?
            self.Chest.drawers = { {}, { angle = "x" } } | Chest.drawers[2].angle: expected a number
            self.Chest.drawers[3] = {}                  | has 1 elements, so there is no position 3
            self.Chest.drawers:add({})                  | table.insert
            self.Shop.window = { ["$type"] = "Sord" }   | did you mean 'Sword'?
            self.Shop.owner = self.Chest                | expected an object
            self.Shop.called = print                    | call its connect method
            self.Shop:pay(-1, vec3())                   | price
            rawset(self.Shop, next(self.Shop), 7)       | rawset cannot change
            self.Shop:pay()                             | takes 2 arguments, not 0
            self.Shop:describe(vec3(), 1)               | Shop.describe.object
            self.Shop:describe(true)                    | no overload takes (true)
            local t = {} t.lid = t self.Chest = t       | holds itself
            print(vec3() + 1)                           | expected a vector, found a number
            local gone = world:spawn({ Chest = {} }) local chest = gone.Chest gone:destroy() print(chest.coins) | destroyed
            local gone = world:spawn({ Transform = {} }) local p = gone.Transform.position p.x = 1 gone:destroy() p.x = 2 | destroyed
            local gone = world:spawn({}) gone:destroy() print(gone.Chest) | destroyed
            """)
    void aMistakeIsAnErrorThatCanBeCaughtAndChangesNothing(String statement, String message) {
        game.start("print(pcall(function() " + statement + " end))");
        assertThat(game.printed)
                .singleElement()
                .asString()
                .startsWith("false\t")
                .contains(message);
        assertThat(game.chest(hero())).usingRecursiveComparison().isEqualTo(new Chest());
        assertThat(shop()).usingRecursiveComparison().isEqualTo(new Shop());
        assertThat(game.world.read(hero(), Transform.class))
                .usingRecursiveComparison()
                .isEqualTo(new Transform());
    }
}
