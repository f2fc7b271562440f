package dev.keel.bench;

import static java.util.Objects.requireNonNull;

import com.sun.management.ThreadMXBean;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.GameplayModule;
import dev.keel.lua.LuaModule;
import dev.keel.lua.ScriptCheck;
import dev.keel.orx.OrxFormat;
import dev.keel.physics.PhysicsModule;
import dev.keel.piccolo.PiccoloFormat;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Project;
import dev.keel.scene.ProjectCheck;
import dev.keel.scene.SceneEditor;
import dev.keel.scene.SceneWriter;
import dev.keel.scene.Scenes;
import dev.keel.scene.snapshot.Snapshot;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What a game's jobs on files cost at one size and at ten times that size. It counts the calling thread's own time and
 * allocation: by the clock, only the larger job would always meet a collection or another process.
 */
final class GrowthReport {
    static final String OPTIONS = "[OBJECTS] [level | crowd | files | mistakes | piccolo | orx]...";

    private static final int USUAL_OBJECTS = 1000;
    private static final int ROUNDS = 5;
    private static final int TICKS = 60;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final Path opened;
    private final Path written;
    private final Map<String, Cost> least = new LinkedHashMap<>();
    private int edits;

    private GrowthReport(GrownProject kind, int objects, Path folder) throws IOException {
        opened = kind.write(folder.resolve(kind + "-" + objects), objects);
        written = folder.resolve("written.scene.json");
    }

    static void print(List<String> arguments) throws IOException {
        List<String> names = new ArrayList<>(arguments);
        boolean sized = !names.isEmpty() && names.get(0).matches("[1-9]\\d{0,4}");
        int objects = sized ? Integer.parseInt(names.remove(0)) : USUAL_OBJECTS;
        List<GrownProject> kinds = Arrays.stream(GrownProject.values())
                .filter(kind -> names.isEmpty() || names.contains(nameOf(kind)))
                .toList();
        if (kinds.size() < names.size()) {
            throw new UsageException("--growth takes " + OPTIONS + ".");
        }
        System.out.printf(Locale.ROOT, "JDK %s, %d objects and ten times as many%n", Runtime.version(), objects);
        System.out.println("project   job            ms   10x, ms  times  bytes");
        Path folder = Files.createTempDirectory("keel-bench");
        try {
            for (GrownProject kind : kinds) {
                compare(kind, new GrowthReport(kind, objects, folder), new GrowthReport(kind, 10 * objects, folder));
            }
        } finally {
            ProcessorTiming.delete(folder);
        }
    }

    private static String nameOf(GrownProject kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    private static void compare(GrownProject kind, GrowthReport usual, GrowthReport large) {
        for (int round = 0; round < ROUNDS; round++) {
            large.playRound();
            usual.playRound();
        }
        usual.least.forEach((job, cost) -> {
            Cost more = requireNonNull(large.least.get(job));
            System.out.printf(
                    Locale.ROOT,
                    "%-9s %-8s %8.2f %9.2f %6.1f %6.1f%n",
                    nameOf(kind),
                    job,
                    cost.nanos() / 1e6,
                    more.nanos() / 1e6,
                    more.nanos() / cost.nanos(),
                    more.bytes() / cost.bytes());
        });
    }

    private void playRound() {
        try (World world = newWorld()) {
            time("load", () -> open().load(world));
            List<Entity> objects = Scenes.of(world).loaded().get(0).objects();
            time("check", this::check);
            if (open().isEditable()) {
                time("set", this::editAndSave);
            }
            time("write", () -> SceneWriter.writeScene(world, objects, written));
            time("play", () -> play(world));
            Snapshot snapshot = Snapshot.of(world);
            time("snapshot", () -> Snapshot.of(world));
            time("restore", () -> snapshot.restore(world));
        }
    }

    private static World newWorld() {
        World world = new World();
        world.onProblem(problem -> {
            if (problem.isError()) {
                throw new ProblemException(problem);
            }
        });
        return world;
    }

    private Project open() {
        return Project.open(opened, new PiccoloFormat(), new OrxFormat());
    }

    private void check() {
        Project project = open();
        try (ScriptCheck lua = new ScriptCheck()) {
            new ProjectCheck(project, world -> {
                lua.check(world);
                GameplayModule.check(world);
            });
            project.files().list(".lua").forEach(script -> lua.check(project.files(), script));
        }
    }

    private void editAndSave() {
        SceneEditor editor = SceneEditor.open(open());
        editor.set("Probe/Transform.position.x", String.valueOf(++edits));
        editor.save();
    }

    private static void play(World world) {
        world.install(new PhysicsModule(), new GameplayModule(), new LuaModule());
        for (int tick = 0; tick < TICKS; tick++) {
            world.step(1 / 60f);
        }
    }

    private void time(String job, Runnable work) {
        long bytes = THREADS.getCurrentThreadAllocatedBytes();
        long nanos = THREADS.getCurrentThreadCpuTime();
        work.run();
        Cost cost =
                new Cost(THREADS.getCurrentThreadCpuTime() - nanos, THREADS.getCurrentThreadAllocatedBytes() - bytes);
        least.merge(
                job,
                cost,
                (one, other) -> new Cost(Math.min(one.nanos(), other.nanos()), Math.min(one.bytes(), other.bytes())));
    }
}
