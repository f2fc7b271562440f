package dev.keel.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.scene.snapshot.Snapshot;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class LuaConsoleTest {
    @AutoClose
    private final Game game = new Game();

    private final LuaConsole console = LuaConsole.of(game.world);

    @Test
    void expressionsGiveTheirValuesAndGlobalsLast() {
        Entity hero = game.run("function twice(n) return 2 * n end function update() end", 1);
        assertThat(console.evaluate("n = self.Script:twice(4) self.Chest.coins = n", hero))
                .isEmpty();
        assertThat(console.evaluate("n, self, { '门', b = { 1, {} } }, world:find('Hero').Chest.lid", null))
                .isEqualTo("8\tnil\t{\"门\", b = {1, {...}}}\t{angle = 0.0}");
        assertThat(game.chest(hero).coins).isEqualTo(8);
    }

    @Test
    void aMistakeIsTextAndTheConsoleGoesOn() {
        assertThat(console.evaluate("x = = 1", null)).startsWith("error: unexpected symbol");
        assertThat(console.evaluate("world.fnd", null)).startsWith("error:").contains("'find'");
        assertThat(console.evaluate("while true do end", null)).contains("turns of loops");
        assertThat(console.evaluate("wait(0.02) print('later')", null)).isEmpty();
        Snapshot.of(game.world);
        game.step(2);
        assertThat(game.printed).containsExactly("later");
        assertThat(game.problems).isEmpty();
    }
}
