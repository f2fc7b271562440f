package dev.keel.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.scene.snapshot.Snapshot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptSnapshotTest {
    @Test
    void plainGlobalsAndRandomNumbersGoOnInAFreshWorldAndInTheSame() {
        try (Game game = new Game();
                Game fresh = new Game()) {
            game.run("""
                    local function note(value) bag[#bag + 1] = value end
                    bag = bag or { text = "é😀\\n\\0", raw = "\\255", [true] = 0.1, least = math.mininteger }
                    bag.self, alias = bag.self or bag, alias or bag
                    note(math.random(1000))
                    print(#bag, bag[1], bag[#bag], bag.text, bag.raw:byte(), bag[true], bag.least, bag.self == alias)
                    """, 3);
            Snapshot snapshot = Snapshot.of(game.world);
            game.printed.clear();
            game.step(2);
            List<String> expected = List.copyOf(game.printed);
            assertThat(expected.get(1)).startsWith("5\t").endsWith("true");

            for (Game resumed : List.of(fresh, game)) {
                resumed.printed.clear();
                snapshot.restore(resumed.world);
                resumed.step(2);
                assertThat(resumed.printed).isEqualTo(expected);
                assertThat(resumed.problems).isEmpty();
            }
        }
    }

    private static final String HERO =
            "{\"name\": \"Hero\", \"components\": {\"Transform\": {}, \"Keeper\": {}, \"Shop\": {\"route\": [[0, 0, 0]]}, \"Main\": {}}}";

    @TempDir
    private Path folder;

    /** What the game prints in some ticks after a snapshot. */
    private List<String> resume(Snapshot snapshot, int ticks, List<String> reports, String... files) {
        try (Game game = new Game()) {
            game.load(folder, HERO, files);
            snapshot.restore(game.world);
            game.step(ticks);
            reports.addAll(game.reports());
            return game.printed;
        }
    }

    private Snapshot saveAfter(int ticks, String... files) {
        try (Game game = new Game()) {
            game.load(folder, HERO, files);
            game.step(ticks);
            assertThat(game.problems).isEmpty();
            return Snapshot.of(game.world);
        }
    }

    @Test
    void aBusyScriptGoesOnFromAnyTickAsIfItHadNeverStopped() {
        String[] files = {"queue.lua", """
            local Queue, made = {}, 0
            Queue.__index = Queue
            function Queue.new() made = made + 1 return setmetatable({ number = made }, Queue) end
            function Queue:push(value) self[#self + 1] = value return #self end
            return Queue
            """, "main.lua", """
            local main = script "Main" { hits = integer(0), rang = signal(integer()) }
            local Queue, floor, position, find = require "queue", math.floor, self.Transform.position, world.find
            local queue, seen, way, chain = Queue.new(), { [self] = 0 }, vec3(1, 0.1, 0)
            local stop, day, clock = self.Shop.route[1], Day, world:clock()
            local function counter()
                local n = 0
                return function() n = n + 1 end, function() return n end
            end
            local bump, count = counter()
            function price(base) return super() + count() end
            function onRang(n) main.hits = main.hits + n end
            function start()
                local beats = 0
                beat = every(0.05, function()
                    beats = beats + 1
                    main.rang:emit(beats)
                    after(0.02, function() print("echo", beats, Queue.new().number) end)
                    if beats == 4 then beat:cancel() ear:cancel() end
                end)
                ear = main.rang:connect(bump)
                for i = 1, 300 do chain = { chain, ("é"):rep(30) } end
            end
            function update()
                position.x, stop.y, seen[self] = position.x + way.x, stop.y + 1, seen[self] + 1
                print(position, stop, seen[find("Hero")], queue:push(1), count(), main.hits, self.Keeper:quote(100),
                    floor(math.random() * 100), beat.remaining, ear.active, day.MONDAY, clock.time, chain[1][2])
            end
            """};
        try (Game game = new Game()) {
            game.load(folder, HERO, files);
            List<Snapshot> snapshots = new ArrayList<>();
            List<Integer> lines = new ArrayList<>();
            for (int tick = 0; tick < 16; tick++) {
                snapshots.add(Snapshot.of(game.world));
                lines.add(game.printed.size());
                game.step(1);
            }
            List<String> reports = new ArrayList<>(game.reports());
            List<String> whole = List.copyOf(game.printed);
            assertThat(whole).contains("echo\t4\t5");
            for (int tick = 0; tick < 16; tick++) {
                List<String> rest = whole.subList(lines.get(tick), whole.size());
                assertThat(resume(snapshots.get(tick), 16 - tick, reports))
                        .as("from " + tick)
                        .isEqualTo(rest);
                game.printed.clear();
                snapshots.get(tick).restore(game.world);
                Snapshot.of(game.world).restore(game.world);
                game.step(16 - tick);
                assertThat(game.printed).as("rewound to " + tick).isEqualTo(rest);
            }
            assertThat(reports).isEmpty();
        }
    }

    @Test
    void aChangedScriptHasTheNewCodeAndConstantsAndTheOldData() {
        String before = """
                script "Main"
                local Pet = require "pet"
                local STEP, TITLES, score, pets = 1, { "old" }, 0, {}
                target = "someone"
                function feed() score = score + STEP end
                every(1 / 60, function() print("top") end)
                function start()
                    pets[1], target = Pet.new("Rex"), nil
                    every(1 / 60, feed)
                    every(1 / 60, function() print("nameless") end)
                end
                function update() print(score, TITLES[1], pets[1]:greet(), Pet.made, target) end
                """;
        String pet = """
                local Pet = { made = 0 }
                Pet.__index = Pet
                function Pet.new(name) Pet.made = Pet.made + 1 return setmetatable({ name = name }, Pet) end
                function Pet:greet() return "woof " .. self.name end
                return Pet
                """;
        Snapshot snapshot = saveAfter(4, "main.lua", before, "pet.lua", pet);
        List<String> reports = new ArrayList<>();
        String after = before.replace("= 1, { \"old\" }", "= 10, { \"new\" }");
        assertThat(resume(snapshot, 1, reports, "main.lua", after, "pet.lua", pet.replace("woof", "汪")))
                .containsExactlyInAnyOrder("top", "13\tnew\t汪 Rex\t1\tnil");
        assertThat(reports).singleElement().asString().contains("main.lua", "a function with no name");
        assertThat(resume(snapshot, 1, reports, "main.lua", before.replace("\n", "\r\n"), "pet.lua", pet))
                .containsExactly("top", "nameless", "4\told\twoof Rex\t1\tnil");
    }

    @Test
    void aWaitingFunctionIsLostWithOneWarningAndTheRestIsKept() {
        try (Game game = new Game()) {
            game.run("n = 0 function start() wait(0.05) print('woke') end function update() n = n + 1 print(n) end", 1);
            Snapshot.of(game.world);
            Snapshot.of(game.world).restore(game.world);
            game.step(4);
            assertThat(game.printed).containsExactly("1", "2", "3", "4", "5");
            assertThat(game.reports()).singleElement().asString().contains("Hero", "waiting", "`loaded`");
        }
    }

    @Test
    void aScriptInPiccolosDialectThatKeepsACoroutineStartsAfresh() {
        try (Game game = new Game()) {
            game.run("ticks = (ticks or 0) + 1 job = job or coroutine.wrap(print) print(ticks)", 2);
            Snapshot.of(game.world).restore(game.world);
            game.step(2);
            assertThat(game.printed).containsExactly("1", "2", "1", "2");
            assertThat(game.reports()).singleElement().asString().contains("Hero/Script", "starts afresh");
        }
    }

    @Test
    void aScriptThatFailedStaysStopped() {
        try (Game game = new Game()) {
            game.run("print('ran') error('no')", 1);
            Snapshot.of(game.world).restore(game.world);
            game.step(1);
            assertThat(game.printed).containsExactly("ran");
        }
    }
}
