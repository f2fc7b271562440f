package dev.keel.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.ecs.OnClock;
import dev.keel.scene.Transform;
import dev.keel.scene.snapshot.Snapshot;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
            print error assert next pcall xpcall setmetatable getmetatable rawset tostring select math.random math.randomseed
            string.rep string.gsub string.format table.concat table.move table.sort table.unpack coroutine.create
            coroutine.resume coroutine.close coroutine.wrap coroutine.yield after every run wait require super copy vec2
            vec3 vec4 quat quat.axisAngle quat.euler quat.between world.find world.clock world.query""");

    /** Each {@code $} is any value, and each {@code @} any view. */
    private static final List<String> STATEMENTS = List.of("""
            @[$] = $
            print(@[$])
            @[NAME] = $
            print(@[NAME], #@)
            @[NAME](@, $, $)
            @[NAME]($)
            @[1] = $
            for key, value in pairs(@) do print(key, value) end
            print(@ + $, @ * $, $ / @, -@, @ == $, @ .. $)
            print(@($))
            table.insert(@, $, $) table.insert(@, $)
            table.sort(@, $) table.remove(@, $)
            print(table.concat(@, $), table.unpack(@))
            rawset(@, next(@, $), $) print(@[NAME], tostring(@), copy(@))
            self.Shop = { [NAME] = $ }
            self.Shop.owner = { ["\\0"] = $, ["\\1"] = $ }
            world:spawn($, $)
            world:spawn({ [NAME] = $, Chest = $ })
            for object in world:each($, $) do print(object) end
            print(world:count({ any = $, without = $ }))
            self:add($, $) self:remove($)
            self.Keeper.price = function() return $ end self.Keeper:quote(1)
            self.Keeper.haggle = function() return super($), $ end self.Keeper:haggle(1)
            self.Shop.called:connect($) self.Shop.called:emit($)
            kept, more = $, @ after(0, function() print(kept, more) end)""".split("\n"));

    private static final List<String> VIEWS = words("""
            self world Bank Day self.Chest self.Chest.lid self.Chest.drawers self.Chest.drawers[1] self.Shop self.Shop.window
            self.Shop.stock self.Shop.shelves self.Shop.tags self.Shop.prices self.Shop.debts self.Shop.hours self.Shop.site
            self.Shop.called self.Keeper self.Keeper.sold self.Script self.Transform self.Transform.position
            self.Transform.rotation self.worldPosition self.clock vec2() vec3(1,2,3) quat() after(1,print) run(wait,1)
            self.Shop.called:connect(print)""");
    private static final List<String> NAMES = words("""
            x z w name parent owner enabled worldPosition worldRotation clock find has add remove children Chest Shop Keeper
            Transform position rotation coins wear size lid drawers angle raise day grade window stock route shelves tags
            prices hours debts sign picture lunch site rent pay describe friend price quote deposit fee emit connect cancel
            active lerp slerp cross moveToward inverse toEuler multiplier frequency $type""");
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
        Arbitrary<String> withViews = Arbitraries.randomValue(WrongValuesTest::statement);
        return Arbitraries.oneOf(withPath, withAnything, withViews, withViews, withViews)
                .list()
                .ofSize(20);
    }

    private static String statement(Random random) {
        return Pattern.compile("[$@]|NAME")
                .matcher(STATEMENTS.get(random.nextInt(STATEMENTS.size())))
                .replaceAll(mark -> {
                    List<String> from = mark.group().equals("NAME")
                            ? NAMES
                            : mark.group().equals("@") || random.nextInt(3) == 0 ? VIEWS : VALUES;
                    String chosen = from.get(random.nextInt(from.size()));
                    return Matcher.quoteReplacement(from == NAMES ? "'" + chosen + "'" : "T(" + chosen + ")");
                });
    }

    @Property(seed = "54", tries = 120)
    void wrongValuesNeitherStopTheGameNorSpoilAComponent(@ForAll("calls") List<String> calls) {
        try (Game game = new Game(new ScriptLimits(1_000_000, Duration.ofMinutes(1), 64 << 20))) {
            game.world.setSingleton(new Shop.Bank());
            List<Entity> callers = calls.stream()
                    .flatMap(call -> Stream.of(call, "function start() pcall(function() " + call + " end) end"))
                    .map(source -> game.spawn("Hero", "local function T(value) return value end " + source))
                    .toList();
            Entity witness = game.spawn("Witness", "invoke(GameObject, 'Chest.addCoin')");
            game.world.set(witness, new OnClock("own"));
            game.step(1);
            Snapshot.of(game.world).restore(game.world);
            game.step(1);

            assertThat(game.chest(witness).coins).isEqualTo(2);
            assertThat(game.reports())
                    .allSatisfy(report -> assertThat(report)
                            .contains("Script")
                            .hasSizeLessThan(3000)
                            .doesNotContain("keel:"))
                    .filteredOn(report -> report.contains("Exception"))
                    .allMatch(report -> report.contains("太硬了"));
            for (Entity caller : callers) {
                if (!game.world.has(caller, Chest.class) || !game.world.has(caller, Transform.class)) {
                    continue;
                }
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
