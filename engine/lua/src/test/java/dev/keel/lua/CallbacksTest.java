package dev.keel.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Entity;
import dev.keel.ecs.OnClock;
import dev.keel.scene.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CallbacksTest {
    @AutoClose
    private final Game game = new Game();

    private Shop.Keeper keeper(Entity entity) {
        return game.world.get(entity, Shop.Keeper.class);
    }

    @Test
    void callbacksComeInOrderAndEveryTopRunsBeforeAnyStart() {
        String source = """
                print("top", self)
                function start() print("start", self) end
                function loaded() print("loaded", self) end
                function update(dt) print("update", self, dt) end
                function stop() print("stop", self, self.Chest.size) end
                """;
        Entity first = game.spawn("A", source);
        game.spawn("B", source);
        game.world.step(0.5f);
        game.world.destroy(first);
        game.world.close();
        assertThat(String.join(" | ", game.printed).replace('\t', ' '))
                .isEqualTo("top A | top B | start A | loaded A | start B | loaded B | update A 0.5 | update B 0.5"
                        + " | stop A 3 | stop B 3");
    }

    @Test
    void aScriptFollowsItsObjectsClockAndWaitsWhileItIsDisabled() {
        Entity hero = game.spawn("Hero", """
                function start() wait(1) print("woke", world.frame) end
                function update(dt) print(dt) end
                """);
        game.world.set(hero, new OnClock("slow"));
        game.world.clock("slow").setMultiplier(0.5f);
        game.world.clock().setPaused(true);
        for (int tick = 0; tick < 5; tick++) {
            game.world.setEnabled(hero, tick % 2 == 0);
            game.world.step(1);
        }
        assertThat(game.printed).containsExactly("0.5", "0.5", "woke\t4", "0.5");
    }

    @ParameterizedTest
    @ValueSource(floats = {1 / 60f, 0.02f, 0.1f, 1 / 144f})
    void timersFireInTheSameTicksAsJavas(float dt) {
        List<String> fromJava = new ArrayList<>();
        game.spawn("Hero", "function start() every(0.5, function() print(world.frame) end) end");
        game.world.step(dt);
        game.world.clock().every(0.5, () -> fromJava.add(String.valueOf(game.world.frame())));
        while (fromJava.size() < 6) {
            game.world.step(dt);
        }
        assertThat(game.printed).isEqualTo(fromJava);
    }

    @Test
    void timersAndTasksKeepTheirOrderAndCanBeCancelled() {
        game.run("""
                function start()
                    for _, ticks in ipairs({ 5, 2, 4, 2.5, 1 }) do after(ticks / 60, function() print(ticks) end) end
                    local never = after(0, error)
                    local task = run(function(word) print(word) wait(0.01) error("cancelled") end, "first")
                    print(never.active, task.active)
                    never:cancel()
                    task:cancel()
                    print(never.active, task.active)
                    coroutine.wrap(function() wait() print("own coroutine") end)()
                    coroutine.yield()
                    print("yielded")
                end
                """, 10);
        assertThat(game.problems).isEmpty();
        assertThat(game.printed)
                .containsExactly(
                        "first", "true\ttrue", "false\tfalse", "own coroutine", "yielded", "1", "2", "2.5", "4", "5");
    }

    @Test
    void tenThousandFunctionsWaitOnTheThreadThatStepsTheWorld() {
        try (Game roomy = new Game(ScriptLimits.DEFAULT)) {
            int threads = Thread.activeCount();
            Entity hero = roomy.run("""
                    function start()
                        for i = 1, 10000 do run(function() wait(i % 7 / 60) self.Chest.coins = self.Chest.coins + 1 end) end
                    end
                    """, 1);
            assertThat(Thread.activeCount()).isLessThanOrEqualTo(threads);
            assertThat(roomy.chest(hero).coins).isZero();
            roomy.step(6);
            assertThat(roomy.problems).isEmpty();
            assertThat(roomy.chest(hero).coins).isEqualTo(10_000);
        }
    }

    @Test
    void signalsGoBothWaysAndAConnectionEndsWithItsScript() {
        Entity hero = game.run("""
                function onSold(sale) print(sale.buyer == self, sale.price, sale.at) end
                function start()
                    local once
                    once = self.Shop.called:connect(function(word) print(word) once:cancel() end)
                    wait(self.Keeper.closed)
                    self.Shop.called:emit("你好")
                    self.Shop.called:emit("again")
                    self.Keeper.sold:emit({ buyer = self, price = 2 })
                end
                """, 1);
        Shop.Keeper keeper = keeper(hero);
        List<Integer> prices = new ArrayList<>();
        keeper.sold.connect(sale -> prices.add(sale.price()));
        keeper.sold.emit(new Shop.Sale(hero, 1, new Vector3f(1)));
        keeper.closed.emit();
        keeper.closed.emit();
        assertThat(game.printed).containsExactly("true\t1\tvec3(1, 1, 1)", "你好", "true\t2\tvec3(0, 0, 0)");
        assertThat(prices).containsExactly(1, 2);
        game.world.remove(hero, Script.class);
        assertThat(keeper.sold.listeners()).hasSize(1);
        assertThat(game.problems).isEmpty();
    }

    @Test
    void aScriptOnADisabledObjectStartsOnceThatIsEnabled() {
        Entity hero = game.spawn("Hero", "function start() print(world.frame) end");
        game.world.setEnabled(hero, false);
        game.step(3);
        game.world.setEnabled(hero, true);
        game.step(2);
        assertThat(game.printed).containsExactly("3");
    }

    @Test
    void updateCanComeAndGo() {
        game.run("""
                local function chase() print(world.frame) update = nil end
                function start() wait(2 / 60) update = chase wait(2 / 60) update = chase end
                """, 9);
        assertThat(game.printed).containsExactly("2", "4");
    }

    @Test
    void theVectorThatComesWithEachUpdateFollowsItsPart() {
        Entity hero = game.run("""
                function update()
                    local size = self.Shop.size
                    if self.Transform then self.Transform.position.x = self.Transform.position.x + size.y else size.y = size.y + 1 end
                end
                """, 4);
        assertThat(game.world.read(hero, Transform.class).position.x).isEqualTo(8);
        game.world.remove(hero, Transform.class);
        game.step(3);
        game.world.set(hero, Transform.at(1, 0, 0));
        game.step(3);
        assertThat(game.world.read(hero, Transform.class).position.x).isEqualTo(16);
        assertThat(game.problems).isEmpty();
    }

    @Test
    void aHandlerFindsAPartThatComesLater() {
        Entity late = game.world.spawn(new Script("function onClosed() print('heard') end"));
        game.step(1);
        game.world.set(late, new Shop.Keeper());
        game.step(1);
        keeper(late).closed.emit();
        assertThat(game.printed).containsExactly("heard");
    }

    @Test
    void eventsAreReplacedUntilTheScriptFails() {
        Entity hero = game.run("""
                function price(base) assert(base < 100, "too dear") return super(base * 2) + 1 end
                function haggle(offer) local _, counter = super() return offer > 5, counter * 10 end
                function start() self.Keeper.mood = 100 print(self.Keeper:quote(1), self.Keeper:haggle(6)) end
                """, 1);
        assertThat(game.printed).containsExactly("103\ttrue\t70");
        assertThat(List.of(
                        keeper(hero).price(2),
                        keeper(hero).price(100),
                        keeper(hero).price(2)))
                .containsExactly(105, 200, 102);
        assertThat(game.reports()).singleElement().asString().contains("line 1: too dear");
    }

    @Test
    void anotherObjectsEventIsReplacedByAssignment() {
        game.spawn("Other", "");
        assertThat(game.start("""
                local keeper = world:find("Other").Keeper
                keeper.price = function() return 7 end
                print(keeper:quote(1))
                keeper.price = nil
                print(keeper:quote(1))
                """)).containsExactly("7", "1");
    }

    @Test
    void aWrongResultOfAnEventIsTheScriptsError() {
        assertThat(keeper(game.run("function price() return 'free' end", 1)).price(4))
                .isEqualTo(4);
        assertThat(game.reports()).singleElement().asString().contains("the result of price", "a whole number");
    }

    @Test
    void scriptsCallEachOthersFunctions() {
        game.spawn("Door", """
                function open(by) assert(by > 0, "stuck") self.Chest.coins = by return self.name, by * 2 end
                function slowly() wait(0.01) print("slow", self) end
                function update() end
                """);
        game.start("""
                local door = world:find("Door").Script
                print(door:open(2))
                print(pcall(door.open, door, 0))
                print(select(2, pcall(function() door:opne() end)))
                print(door:slowly())
                """);
        game.step(1);
        assertThat(game.printed)
                .containsExactly(
                        "Door\t4",
                        "false\tluaScript:1: stuck",
                        "Script has no member 'opne'. Fix: did you mean 'open'?",
                        "",
                        "slow\tDoor");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            function Update() end                          | warning | did you mean 'update'?
            local function update(dt) end                  | warning | with no 'local'
            function on_sold() end function start() end    | warning | did you mean 'onSold'?
            function onClose() end                         | warning | did you mean 'onClosed'?
            function update() wait(1) end                  | stopped | wait cannot be used in update
            function start() after(1, print()) end         | stopped | after takes a function, not nil
            function start() every(0, print) end           | stopped | above zero
            function start() wait(0.01) local x = nil + 1 end | stopped | line 1: attempt to perform arithmetic
            function start() super() end                   | stopped | replaces an event
            function start() after(0, function() while true do end end) end | stopped | turns of loops
            function onClosed() self.Keeper.closed:emit() end function start() onClosed() end | stopped | 32 deep
            function price() return self.Keeper:quote(1) end function start() price() end | stopped | 32 deep
            function f() self.Script:f() end function start() f() end | stopped | stack overflow
            """)
    void aMistakeIsReportedOnceAndOthersGoOn(String source, String severity, String message) {
        game.spawn("Wrong", source);
        Entity witness = game.run("function update() self.Chest:addCoin() end", 3);
        assertThat(game.reports()).singleElement().asString().contains("Wrong", severity, message);
        assertThat(game.chest(witness).coins).isEqualTo(3);
    }

    @Test
    void aCallOfAStoppedScriptSaysSoAndTracebacksNameCallbacks() {
        game.spawn("Door", "function open() end function update() error('stuck') end");
        game.run("function update() print(pcall(function() world:find('Door').Script:open() end)) end", 1);
        assertThat(game.reports()).singleElement().asString().endsWith("luaScript:1: in function 'update'");
        assertThat(game.printed).singleElement().asString().contains("Script of Door is not running");
    }

    @Test
    void aListenerThatNeverEndsDoesNotStopTheScriptThatEmits() {
        game.spawn("Listener", "function onClosed() while true do end end");
        game.run("function update() world:find('Listener').Keeper.closed:emit() print('well') end", 2);
        assertThat(game.printed).containsExactly("well", "well");
        assertThat(game.reports()).singleElement().asString().startsWith("Listener");
    }

    @Test
    void aSignalFromAnotherThreadIsRefused() {
        Shop.Keeper keeper = keeper(game.run("function onClosed() print('heard') end", 1));
        assertThatThrownBy(() -> CompletableFuture.runAsync(keeper.closed::emit).join())
                .hasMessageContaining("Commands.later");
        assertThat(game.printed).isEmpty();
    }

    @Test
    void whatScriptsKeepOfDestroyedObjectsIsLetGo() {
        game.run("""
                local source = "local held = ('x'):rep(1000) function start() every(9, print) wait(self.Shop.called) print(held) end"
                local timer = after(99, print)
                function update()
                    for _, old in ipairs(self.children) do old:destroy() end
                    for _ = 1, 50 do
                        local child = world:spawn({ parent = self, Shop = { route = { vec3() } }, Script = { luaScript = source } })
                        local held = ("y"):rep(1000)
                        child.Shop.called:connect(function() print(held) end)
                        child.Shop.route[1].x = 1
                        timer:cancel()
                        timer = after(99, function() print(held) end)
                    end
                end
                """, 120);
        // Kept, they would take several times the 4 MB that these scripts have.
        assertThat(game.problems).isEmpty();
        assertThat(game.world.census().entities()).isEqualTo(51);
    }
}
