package dev.keel.cli;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.GameplayModule;
import dev.keel.gameplay.InputFile;
import dev.keel.gameplay.Motor;
import dev.keel.lua.LuaModule;
import dev.keel.physics.PhysicsModule;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.render.NoDisplayException;
import dev.keel.render.Window;
import dev.keel.scene.Project;
import dev.keel.scene.Stage;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "play",
        description = {"Runs a project in a window, or headless where there is no display.", PlayCommand.CONTROLS},
        footer = "  keel play examples/playground --headless --frames 60 --trace Player")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class PlayCommand implements Runnable {
    static final String CONTROLS =
            "W A S D walk, Space jumps, Shift sprints, the mouse looks, Alt frees it, Escape quits.";

    private static final int HEADLESS_FRAMES = 600;

    @Spec
    CommandSpec command;

    @Mixin
    ProjectOptions project;

    @Option(
            names = "--headless",
            description = "No window; as fast as it can, for " + HEADLESS_FRAMES + " frames unless told.")
    boolean headless;

    @Option(names = "--frames", paramLabel = "N", description = "Stop after N ticks.")
    @Nullable
    Long frames;

    @Option(
            names = "--dt",
            paramLabel = "SECONDS",
            converter = Seconds.class,
            description = "The fixed step, such as 0.01 or 1/120 (default 1/60).")
    float dt = 1 / 60f;

    @Option(
            names = "--input",
            paramLabel = "FILE",
            description = "Replay input from a file of lines such as '30 +jump'.")
    @Nullable
    Path input;

    @Option(
            names = "--trace",
            paramLabel = "WHAT",
            description = "Print one JSON line a frame. WHAT is an object's name, *, or a property path. Repeatable.")
    List<String> traced = new ArrayList<>();

    @Option(names = "--no-scripts", description = "Run no Lua.")
    boolean noScripts;

    @Option(names = "--screenshot", paramLabel = "FILE.png", description = "Write the last frame. Needs a display.")
    @Nullable
    Path screenshot;

    @Override
    public void run() {
        if (frames != null && frames < 0) {
            throw new ParameterException(command.commandLine(), "--frames must be 0 or more, not " + frames);
        }
        if (screenshot != null && !Window.isAvailable()) {
            throw new ProblemException(Problem.error("a screenshot needs a display to draw on, and there is none")
                    .withFix("on a server, run the command under xvfb-run"));
        }
        if (screenshot != null && !Files.isDirectory(screenshot.toAbsolutePath().resolveSibling("."))) {
            throw new ProblemException(
                    Problem.error("its folder does not exist").at(Location.of(screenshot.toString())));
        }
        try (World world = new World()) {
            project.load(world);
            world.install(modules());
            warnIfNobodyIsPlayed(world);
            Trace trace = trace(world);
            trace.print();
            play(world, () -> {
                world.step(dt);
                trace.print();
            });
        } catch (Trace.ReaderGone e) {
            // As with "keel play | head": nobody is left to play for.
        }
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

    private EngineModule[] modules() {
        List<EngineModule> modules = new ArrayList<>(List.of(new PhysicsModule(), new GameplayModule()));
        if (!noScripts) {
            modules.add(new LuaModule().withOutput(err()::println));
        }
        if (input != null) {
            modules.add(InputFile.read(input));
        }
        return modules.toArray(EngineModule[]::new);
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

    private void play(World world, Runnable tick) {
        if (!headless) {
            try {
                playInWindow(world, tick);
                return;
            } catch (NoDisplayException e) {
                err().println("keel: there is no display, so the game runs headless");
            }
        }
        playHeadless(tick);
        if (screenshot != null) {
            Window.screenshot(world, screenshot);
        }
    }

    private void playInWindow(World world, Runnable tick) {
        Window.Options options = Window.Options.titled(
                        Project.of(world).orElseThrow().name() + " - Keel")
                .withDt(dt);
        if (frames != null) {
            options = options.withTickLimit(frames);
        } else if (Window.isAvailable()) {
            err().println(CONTROLS);
        }
        Window.run(world, screenshot == null ? options : options.withScreenshot(screenshot), tick);
    }

    private void playHeadless(Runnable tick) {
        long count = frames == null ? HEADLESS_FRAMES : frames;
        long start = System.nanoTime();
        for (long frame = 0; frame < count; frame++) {
            tick.run();
        }
        double millis = (System.nanoTime() - start) / 1e6;
        err().printf(Locale.ROOT, "%d frames, %.3f ms per frame%n", count, count == 0 ? 0 : millis / count);
    }

    private PrintWriter err() {
        return command.commandLine().getErr();
    }

    static final class Seconds implements ITypeConverter<Float> {
        private static final float SHORTEST = 1e-6f;
        private static final float LONGEST = 1;

        @Override
        public Float convert(String text) {
            String[] parts = text.split("/", 2);
            float seconds;
            try {
                seconds =
                        (float) (Double.parseDouble(parts[0]) / (parts.length == 2 ? Double.parseDouble(parts[1]) : 1));
            } catch (NumberFormatException e) {
                throw new TypeConversionException("expected seconds, such as 0.01 or 1/120, found '" + text + "'");
            }
            if (Float.isNaN(seconds) || seconds < SHORTEST || seconds > LONGEST) {
                throw new TypeConversionException("a step must be from 0.000001 to 1 second, not " + text);
            }
            return seconds;
        }
    }
}
