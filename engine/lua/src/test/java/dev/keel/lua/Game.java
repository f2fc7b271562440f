package dev.keel.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Type;
import dev.keel.scene.Project;
import dev.keel.scene.Transform;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
        Entity entity = world.spawn(
                new Script(source),
                new Transform(),
                new Chest(),
                new Motor(),
                new Shop(),
                Type.of(Shop.Keeper.class).create());
        world.setName(entity, name);
        return entity;
    }

    /** Spawns an object called Hero, and ticks. */
    Entity run(String source, int ticks) {
        Entity hero = spawn("Hero", source);
        step(ticks);
        return hero;
    }

    /** Runs statements as the Hero's start, and gives what they print. */
    List<String> start(String statements) {
        run("function start() " + statements + "\nend", 1);
        assertThat(problems).isEmpty();
        return printed;
    }

    /** Writes files, given as paths and texts in turn, and loads a scene of these objects. */
    void load(Path folder, String objects, String... files) {
        write(folder, files);
        write(
                folder,
                "keel.json",
                "{\"scene\": \"main.scene.json\"}",
                "main.scene.json",
                "{\"keel\": 1, \"objects\": [" + objects + "]}");
        Project.open(folder).load(world);
    }

    static void write(Path folder, String... files) {
        try {
            for (int i = 0; i < files.length; i += 2) {
                Files.createDirectories(folder.resolve(files[i]).getParent());
                Files.writeString(folder.resolve(files[i]), files[i + 1]);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
