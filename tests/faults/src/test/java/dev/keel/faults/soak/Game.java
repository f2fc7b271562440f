package dev.keel.faults.soak;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.World;
import dev.keel.gameplay.GameplayModule;
import dev.keel.lua.LuaModule;
import dev.keel.physics.PhysicsModule;
import dev.keel.reflect.Problem;
import dev.keel.reload.HotReload;
import dev.keel.reload.ProjectCode;
import dev.keel.scene.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A copy of the playground, run as {@code keel play --watch} runs it. A problem that it reports ends the run. */
final class Game implements AutoCloseable {
    private static final int TICKS_AN_EDIT = 1000;

    /** The playground has no Java of its own to reload. */
    private static final String JAVA = """
            import dev.keel.ecs.*;
            import dev.keel.reflect.*;

            public class Ageing implements EngineModule {
                @Component static class Years { long count; }

                @Override public void start(World world) {
                    world.spawn(new Years());
                    world.addSystem("years", Phase.UPDATE, (w, dt) -> w.forEach((Years years) -> years.count += 1));
                }
            }
            """;

    private final ClassLoader loaderBefore = Thread.currentThread().getContextClassLoader();
    private final List<Problem> problems = new ArrayList<>();
    private final Map<String, Integer> deeds = new TreeMap<>();
    private final Path pristine;
    private final Path project;
    private final Random random;
    private final Player player;
    private final HotReload reload;
    private long ticks;
    private int edits;

    Game(Path playground, Path folder, long seed) throws IOException {
        pristine = copy(playground, folder.resolve("pristine"));
        Files.writeString(Files.createDirectory(pristine.resolve("src")).resolve("Ageing.java"), JAVA);
        project = copy(pristine, folder.resolve("project"));
        random = new Random(seed);
        player = new Player(random, folder.resolve("saves"), this::count);

        ProjectCode code = ProjectCode.load(project, folder.resolve("cache")).orElseThrow();
        Thread.currentThread().setContextClassLoader(code.classLoader());
        World first = new World();
        first.onProblem(problems::add);
        Project.open(project).tracked().load(first);
        first.install(
                Stream.concat(modules().stream(), code.newModules().stream()).toArray(EngineModule[]::new));
        reload = HotReload.of(first, Optional.of(code), Game::modules, problems::add);
        reload.onNewWorld(unused -> count("new world"));
    }

    private static List<EngineModule> modules() {
        return List.of(new PhysicsModule(), new GameplayModule(), new LuaModule());
    }

    private static Path copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
        return to;
    }

    World world() {
        return reload.world();
    }

    long ticks() {
        return ticks;
    }

    /** How often each thing has been done. */
    Map<String, Integer> deeds() {
        return deeds;
    }

    private void count(String deed) {
        deeds.merge(deed, 1, Integer::sum);
    }

    void play(Stage stage, long count) throws IOException {
        List<Edit> possible = Stream.of(Edit.values())
                .filter(edit -> edit.from.compareTo(stage) <= 0)
                .toList();
        for (long i = 0; i < count; i++) {
            if (!possible.isEmpty() && random.nextInt(TICKS_AN_EDIT) == 0) {
                make(possible.get(random.nextInt(possible.size())));
            }
            player.act(world(), stage);
            reload.poll();
            reload.step(1 / 60f);
            ticks++;
            requireNoProblem();
        }
    }

    /** The game waits for the edit, so that a seed always plays the same game. */
    void make(Edit edit) throws IOException {
        edit.save(pristine, project, ++edits);
        Instant deadline = Instant.now().plus(Duration.ofMinutes(5));
        while (!reload.poll().contains(edit.asset())) {
            requireNoProblem();
            if (Instant.now().isAfter(deadline)) {
                throw new AssertionError("tick " + ticks + ": the edit of " + edit.asset() + " never arrived");
            }
            LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
        }
        count("edit of " + edit);
    }

    private void requireNoProblem() {
        if (!problems.isEmpty()) {
            throw new AssertionError("tick " + ticks + ": " + problems);
        }
    }

    @Override
    public void close() {
        reload.close();
        reload.world().close();
        Thread.currentThread().setContextClassLoader(loaderBefore);
    }
}
