package dev.keel.cli;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.GameplayModule;
import dev.keel.gameplay.Motor;
import dev.keel.gameplay.input.Input;
import dev.keel.lua.LuaModule;
import dev.keel.physics.PhysicsModule;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.render.Window;
import dev.keel.scene.Project;
import dev.keel.scene.ProjectFiles;
import dev.keel.scene.Scene;
import dev.keel.scene.Scenes;
import dev.keel.scene.Stage;
import dev.keel.scene.snapshot.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The order of a run. Each group of options does its own part of it. */
@Command(
        name = "play",
        description = {"Runs a project in a window, or headless where there is no display.", DisplayOptions.CONTROLS},
        footer = "  keel play examples/playground --headless --frames 60 --trace Player")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class PlayCommand implements Runnable {
    @Spec
    CommandSpec command;

    @Mixin
    ProjectOptions project;

    @Mixin
    DisplayOptions display;

    @Mixin
    ReplayOptions replay;

    @Mixin
    SaveOptions saves;

    @Mixin
    WatchOptions watching;

    @Option(
            names = "--trace",
            paramLabel = "WHAT",
            description = "Print one JSON line a frame. WHAT is an object's name, *, or a property path. Repeatable.")
    List<String> traced = new ArrayList<>();

    @Option(names = "--no-scripts", description = "Run no Lua.")
    boolean noScripts;

    @Override
    public void run() {
        replay.prepare(project);
        refuseOverwriting("--record", replay.record, replay.input, "--input");
        refuseOverwriting("--record", replay.record, saves.save, "--save");
        refuseOverwriting("--record", replay.record, saves.resume, "--resume");
        refuseOverwriting("--save", saves.save, replay.input, "--input");
        if (watching.watch && replay.record != null) {
            throw new ParameterException(
                    command.commandLine(),
                    "a recording cannot replay the edits of --watch. Fix: leave out one of them");
        } else if (watching.watch) {
            project.track();
        }
        Optional<Snapshot> resumed = saves.prepare();
        try (World world = new World()) {
            world.seed(replay.seed());
            resumed.ifPresentOrElse(snapshot -> resume(world, snapshot), () -> begin(world));
            warnIfNobodyIsPlayed(world);
            play(world, trace(world));
        } catch (Trace.ReaderGone e) {
            // As with "keel play | head": nobody is left to play for.
        } finally {
            watching.close();
        }
    }

    private void refuseOverwriting(String writer, @Nullable Path written, @Nullable Path other, String option) {
        if (written != null && other != null && isSameFile(written, other)) {
            throw new ParameterException(
                    command.commandLine(),
                    writer + " would overwrite the file of " + option + ". Fix: give it another name");
        }
    }

    private void begin(World world) {
        project.load(world);
        start(world);
    }

    /** The snapshot comes last, so that it replaces whatever the modules spawn as they start. */
    private void resume(World world, Snapshot snapshot) {
        project.loadUnchanged(world);
        start(world);
        snapshot.restore(world);
        warnIfOfAnotherProject(world);
        project.assign(world);
    }

    private static void warnIfOfAnotherProject(World world) {
        ProjectFiles files = Project.of(world).orElseThrow().files();
        List<Scene> scenes = Scenes.of(world).loaded();
        if (!scenes.isEmpty() && scenes.stream().noneMatch(scene -> files.has(scene.file()))) {
            world.report(Problem.warning("the saved game is in " + scenes + ", which this project does not have")
                    .withFix("check that it was saved from this project"));
        }
    }

    private void play(World world, Trace trace) {
        Pace pace = replay.pace(world);
        try (Window window = display.open(world)) {
            Window shown = display.headless ? null : window;
            watching.onNewWorld(next -> {
                trace.follow(next);
                releaseKeys(next, shown);
                if (window != null) {
                    window.show(next);
                }
            });
            replay.whileRecording(world, () -> {
                releaseKeys(world, shown);
                trace.print();
                display.play(() -> watching.current(world), window, watching.pace(pace, shown == null), () -> {
                    if (watching.step(world, pace.dt(), shown)) {
                        trace.print();
                    }
                });
            });
            saves.finish(watching.current(world));
        }
    }

    /** Nobody is pressing the keys that were down when the game was saved. */
    private void releaseKeys(World world, @Nullable Window shown) {
        if (shown != null && replay.replayed().isEmpty()) {
            Input.of(world).releaseAll();
        }
    }

    private void start(World world) {
        List<EngineModule> modules = keelsModules();
        Projects.of(command).code().ifPresent(code -> modules.addAll(code.newModules()));
        world.install(modules.toArray(EngineModule[]::new));
        watching.start(world, this::keelsModules);
    }

    private List<EngineModule> keelsModules() {
        List<EngineModule> modules = new ArrayList<>(List.of(new PhysicsModule(), new GameplayModule()));
        if (!noScripts) {
            modules.add(new LuaModule().withOutput(command.commandLine().getErr()::println));
        }
        replay.replayed().ifPresent(modules::add);
        return modules;
    }

    private Trace trace(World world) {
        Trace trace = new Trace(world, command.commandLine().getOut());
        for (String what : traced) {
            try {
                trace.add(what);
            } catch (ProblemException e) {
                throw project.wrongOption("--trace " + what, e);
            }
        }
        return trace;
    }

    /** Piccolo's editor forgets the player when it saves, and then no key would seem to work. */
    private static void warnIfNobodyIsPlayed(World world) {
        Entity player = Stage.of(world).player;
        List<Entity> candidates = new ArrayList<>();
        world.query().with(Motor.class).forEach((Entity entity) -> candidates.add(entity));
        if (!candidates.isEmpty() && !candidates.contains(player)) {
            world.report(Problem.warning(
                            player == null
                                    ? "the scene names no player, so input moves nothing"
                                    : "the player has no Motor, so input does not move it")
                    .withFix("try --set Stage.player=" + world.pathOf(candidates.get(0))));
        }
    }

    private static boolean isSameFile(Path one, Path other) {
        try {
            return one.toAbsolutePath()
                            .normalize()
                            .equals(other.toAbsolutePath().normalize())
                    || Files.isSameFile(one, other);
        } catch (IOException eitherIsMissing) {
            return false;
        }
    }
}
