package dev.keel.bench.lua;

import dev.keel.bench.Cost;
import dev.keel.ecs.World;
import dev.keel.lua.LuaModule;
import dev.keel.lua.Script;
import dev.keel.scene.Transform;
import java.lang.management.ManagementFactory;
import java.util.Locale;

/** What scripts cost that wait, and that come and go. These are counts of threads and bytes, not timings under JMH. */
public final class Lifetimes {
    private static final float DT = 1 / 60f;

    private Lifetimes() {}

    public static void printWaiting() {
        try (World world = new World()) {
            world.install(new LuaModule());
            int threads = ManagementFactory.getThreadMXBean().getThreadCount();
            world.spawnMany(
                    10_000,
                    new Transform(),
                    new Script("function start() while true do wait(1 + math.random()) end end"));
            Cost.of(() -> world.step(DT), 300);
            Cost tick = Cost.of(() -> world.step(DT), 300);
            System.out.printf(
                    Locale.ROOT,
                    "10,000 waiting scripts: %d more threads, %.2f ms a tick, %.1f MB of Lua with its garbage%n",
                    ManagementFactory.getThreadMXBean().getThreadCount() - threads,
                    tick.nanos() / 1e6,
                    LuaModule.memoryUsed(world) / 1e6);
        }
    }

    /** Each bullet has a timer, a waiting function and a mirror of its position, and lives for ten ticks. */
    public static void printSpawning() {
        try (World world = new World()) {
            world.install(new LuaModule());
            world.spawn(new Script("""
                    local bullet = { Transform = {}, Script = { luaScript = [[
                        function start() every(0.05, function() end) wait(9.5 / 60) self:destroy() end
                        function update(dt) self.Transform.position.x = self.Transform.position.x + dt end ]] } }
                    function update() for _ = 1, 50 do world:spawn(bullet) end end"""));
            for (int spawned = 20_000; spawned <= 100_000; spawned += 20_000) {
                long least = Long.MAX_VALUE;
                for (int tick = 0; tick < 400; tick++) {
                    world.step(DT);
                    least = tick < 200 ? least : Math.min(least, LuaModule.memoryUsed(world));
                }
                System.gc();
                System.out.printf(
                        Locale.ROOT,
                        "after %,7d spawns and destroys: %.1f MB of Lua between collections, %.1f MB of heap%n",
                        spawned,
                        least / 1e6,
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6);
            }
        }
    }
}
