package dev.keel.lua;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import dev.keel.scene.Transform;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A world that runs scripts, with what they printed and what was reported. */
final class Game implements AutoCloseable {
    /** Quick to reach, with so much time that a busy machine changes no outcome. */
    static final ScriptLimits SMALL = new ScriptLimits(1_000_000, Duration.ofMinutes(1), 4 << 20);

    final World world = new World();
    final List<String> printed = new ArrayList<>();
    final List<Problem> problems = new ArrayList<>();

    Game() {
        this(SMALL);
    }

    Game(ScriptLimits limits) {
        world.onProblem(problems::add);
        world.install(new LuaModule().withLimits(limits).withOutput(printed::add));
    }

    Entity spawn(String name, String source) {
        Entity entity = world.spawn(new Script(source), new Transform(), new Chest(), new Motor());
        world.setName(entity, name);
        return entity;
    }

    /** Spawns an object called Hero, and ticks. */
    Entity run(String source, int ticks) {
        Entity hero = spawn("Hero", source);
        step(ticks);
        return hero;
    }

    void step(int ticks) {
        for (int i = 0; i < ticks; i++) {
            world.step(1 / 60f);
        }
    }

    Chest chest(Entity entity) {
        return world.read(entity, Chest.class);
    }

    List<String> reports() {
        return problems.stream().map(Problem::toString).toList();
    }

    @Override
    public void close() {
        world.close();
    }
}
