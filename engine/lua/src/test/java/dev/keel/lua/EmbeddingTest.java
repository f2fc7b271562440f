package dev.keel.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import dev.keel.scene.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a program may do while a script is in the midst of a call of Java. */
class EmbeddingTest {
    @AutoClose
    private final World world = new World();

    private final LuaConsole console = LuaConsole.of(world);
    private final List<Problem> problems = new ArrayList<>();
    private Runnable onPrint = () -> {};

    @BeforeEach
    void startAScript() {
        world.onProblem(problems::add);
        world.install(new LuaModule().withOutput(line -> onPrint.run()));
        world.setName(world.spawn(new Script("""
                n = 0
                function update() n = n + 1 end
                function ticks() return n end
                function shout() print() n = self.Script and n + 100 end""")), "Hero");
        world.step(1);
    }

    private void assertTheScriptGoesOn() {
        long before = ticks();
        world.step(1);
        assertThat(ticks()).isEqualTo(before + 1);
        assertThat(problems).isEmpty();
    }

    private long ticks() {
        return Long.parseLong(console.evaluate("world:find('Hero').Script:ticks()", null));
    }

    @Test
    void aSecondThreadIsKeptOutOfLua() {
        List<Throwable> refusals = new ArrayList<>();
        onPrint = () ->
                refusals.add(catchThrowable(CompletableFuture.supplyAsync(() -> console.evaluate("1", null))::join));
        assertThat(console.evaluate("print() return 7", null)).isEqualTo("7");
        assertThat(refusals).singleElement().asString().contains("does not step its world");
        assertTheScriptGoesOn();
    }

    @Test
    void anotherThreadMayTakeTheWorldBetweenTicks() {
        CompletableFuture.runAsync(this::assertTheScriptGoesOn).join();
        assertTheScriptGoesOn();
    }

    @Test
    void aStepIsRefused() {
        onPrint = () -> world.step(1);
        assertThat(console.evaluate("print()", null)).contains("while one of its scripts is running");
        assertTheScriptGoesOn();
    }

    @Test
    void aSnapshotMayBeRestored() {
        Snapshot saved = Snapshot.of(world);
        long then = ticks();
        world.step(1);
        onPrint = () -> saved.restore(world);
        console.evaluate("world:find('Hero').Script:shout()", null);
        assertThat(ticks()).isEqualTo(then);
        assertTheScriptGoesOn();
    }

    @Test
    void theWorldMayBeClosed() {
        onPrint = world::close;
        assertThat(console.evaluate("print() return 7", null)).isEqualTo("7");
    }
}
