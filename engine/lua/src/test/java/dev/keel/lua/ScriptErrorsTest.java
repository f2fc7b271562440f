package dev.keel.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.reflect.Problem;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptErrorsTest {
    @AutoClose
    private final Game game = new Game();

    @Test
    void aRunTimeErrorStopsOnlyThatScriptAndIsReportedOnceWithATraceback() {
        game.spawn("Broken", """
                local function open(door)
                    return door.angle
                end
                print("before")
                open(nil)
                """);
        game.run("print('well')", 2);
        assertThat(game.printed).containsExactly("before", "well", "well");
        assertThat(game.reports())
                .containsExactly("Broken/Script.luaScript: line 2: attempt to index a nil value (local 'door');"
                        + " the script is stopped."
                        + " Traceback: luaScript:2: in function 'open' <- luaScript:5: in main chunk");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x = = 1                                                        | unexpected symbol near '='
            error("出错了 🔥")                                              | 出错了 🔥
            error({})                                                      | the script raised an error that is a table
            error(setmetatable({}, {__tostring = function() return "mine" end})) | mine
            invoke(GameObject, "Chest.smash")                              | java.lang.IllegalStateException: 太硬了 💥
            get_float(gameObject, "Chest.weight")                          | bad argument #1 to 'get_float'
            get_float(GameObject)                                          | bad argument #2 to 'get_float'
            string.rep()                                                   | bad argument #1 to 'rep'
            math.random(2, 1)                                              | bad argument to 'random'
            coroutine.yield()                                              | attempt to yield from outside a coroutine
            coroutine.wrap(function() error("inside") end)()               | inside
            setmetatable({}, { __gc = print })                             | scripts cannot use __gc
            """)
    void anErrorNamesTheObjectAndTheLine(String statement, String message) {
        game.run("-- a comment\n" + statement, 2);
        assertThat(game.problems).singleElement().matches(Problem::isError);
        assertThat(game.reports().get(0)).startsWith("Hero/Script.luaScript: line 2: " + message);
    }

    @Test
    void aScriptCanCatchItsOwnErrorsAndJavaExceptions() {
        game.run("""
                print(pcall(invoke, GameObject, "Chest.smash"))
                print(xpcall(error, function(problem) return problem .. "!" end, "mine"))
                print(xpcall(math.max, print, 1, 2))
                """, 1);
        assertThat(game.problems).isEmpty();
        assertThat(game.printed)
                .map(line -> line.replaceAll("java:\\d+", "java:N"))
                .containsExactly(
                        "false\tjava.lang.IllegalStateException: 太硬了 💥 (Chest.java:N)", "false\tmine!", "true\t2");
    }

    @Test
    void aCaughtComplaintOfTheLibraryNamesNoneOfKeelsFiles() {
        assertThat(game.start("print(select(2, pcall(table.insert, nil, 1)))"))
                .containsExactly("bad argument #1 to 'insert' (table expected, got nil)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            print(os.time())                   | scripts have no os; the game's time is world.time
            World:find("Hero")                 | did you mean 'world'?
            bank:deposit(1)                    | did you mean 'Bank'?
            function attack() end atack()      | did you mean 'attack'?
            print(Math.pi)                     | did you mean 'math'?
            function start(self) print(self.name) end | call a method with a colon; a function that Keel calls has no parameter for self, which is a global
            print(treasure.x)                  | ``
            """)
    void aGlobalThatIsNilSaysWhatToUse(String source, String fix) {
        game.world.setSingleton(new Shop.Bank());
        game.run(source, 1);
        assertThat(game.problems).singleElement().extracting(Problem::fix).isEqualTo(fix);
    }

    @Test
    void callbacksInAReturnedTableGetOneWarning() {
        game.run("local M = {}\nfunction M:update(dt) end\nreturn M", 3);
        assertThat(game.reports()).singleElement().asString().contains("line 2", "write a global 'function update'");
    }

    @Test
    void manyCopiesOfABrokenScriptDoNotHideAnotherError() {
        for (int i = 0; i < 100; i++) {
            game.run("error('again')", 1);
        }
        game.run("error('different')", 1);
        assertThat(game.reports()).hasSize(22).last().asString().contains("different");
    }
}
