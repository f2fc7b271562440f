package dev.keel.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.scene.Transform;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class WrongValuesTest {
    private static final List<String> OBJECT_FUNCTIONS =
            words("get_bool get_int get_float get_string set_bool set_int set_float set_string invoke");

    private static final List<String> LIBRARY_FUNCTIONS = words("""
            print error assert pcall xpcall setmetatable getmetatable rawset tostring select math.random math.randomseed
            string.rep string.gsub string.format table.concat table.move table.sort table.unpack coroutine.create
            coroutine.resume coroutine.close coroutine.wrap coroutine.yield""");

    private static final List<String> PATHS = words("""
            'Chest' 'Chest.locked' 'Chest.coins' 'Chest.serial' 'Chest.weight' 'Chest.wear' 'Chest.size' 'Chest.label'
            'Chest.wood' 'Chest.lid' 'Chest.lid.raise' 'Chest.drawers' 'Chest.drawers[0].angle' 'Chest.drawers[-1]'
            'Chest.drawers[99999999999]' 'Chest.smash' 'Motor.jumpHeight' 'Motor' 'Transform.position.x' 'Script.file'
            'Transform.rotation' 'Hero/Chest.coins' '.' '[' '"' '宝箱.🎁' ('Chest.lid'):rep(999)""");

    private static final List<String> VALUES = words("""
            nil true false 0 -1 2 0.5 0/0 1/0 -1/0 1e300 1e15 math.maxinteger math.mininteger '' '7' 'PINE' '%s' '🎁'
            '\\0\\255\\254' ('xy'):rep(600000) {} {1,'a',{}} print GameObject _G coroutine.running()
            coroutine.create(print) setmetatable({},{__index=error,__len=error,__tostring=error,__call=error})""");

    private static List<String> words(String text) {
        return List.of(text.split("\\s+"));
    }

    @Provide
    Arbitrary<List<String>> calls() {
        Arbitrary<String> arguments = Arbitraries.of(VALUES).list().ofMaxSize(4).map(list -> String.join(", ", list));
        Arbitrary<String> withPath = Combinators.combine(
                        Arbitraries.of(OBJECT_FUNCTIONS), Arbitraries.of(PATHS), Arbitraries.of(VALUES))
                .as((function, path, value) -> function + "(GameObject, " + path + ", " + value + ")");
        Arbitrary<String> withAnything = Combinators.combine(
                        Arbitraries.oneOf(Arbitraries.of(OBJECT_FUNCTIONS), Arbitraries.of(LIBRARY_FUNCTIONS)),
                        arguments)
                .as((function, values) -> function + "(" + values + ")");
        return Arbitraries.oneOf(withPath, withAnything).list().ofSize(20);
    }

    @Property(seed = "54", tries = 150)
    void wrongValuesNeitherStopTheGameNorSpoilAComponent(@ForAll("calls") List<String> calls) {
        try (Game game = new Game(new ScriptLimits(1_000_000, Duration.ofMinutes(1), 64 << 20))) {
            List<Entity> callers = calls.stream()
                    .flatMap(call -> Stream.of(call, "coroutine.wrap(pcall)(function() " + call + " end)"))
                    .map(source -> game.spawn("Hero", source))
                    .toList();
            Entity witness = game.run("invoke(GameObject, 'Chest.addCoin')", 2);

            assertThat(game.chest(witness).coins).isEqualTo(2);
            assertThat(game.reports())
                    .allSatisfy(report -> assertThat(report)
                            .startsWith(report.startsWith("warning") ? "warning: Hero" : "Hero")
                            .hasSizeLessThan(3000)
                            .doesNotContain("keel:"))
                    .filteredOn(report -> report.contains("Exception"))
                    .allMatch(report -> report.contains("太硬了"));
            for (Entity caller : callers) {
                Chest chest = game.chest(caller);
                assertThat(chest.weight).isFinite();
                assertThat(chest.lid.angle).isFinite();
                assertThat(chest.wear).isBetween(0f, 1f);
                assertThat(chest.size).isEqualTo(3);
                assertThat(game.world.read(caller, Transform.class).position.x).isFinite();
            }
        }
    }
}
