package dev.keel.cli;

import dev.keel.ecs.World;
import dev.keel.gameplay.camera.View;
import dev.keel.gameplay.input.Bindings;
import dev.keel.gameplay.input.Input;
import dev.keel.gameplay.input.Screen;
import dev.keel.gameplay.visual.Debug;
import dev.keel.gameplay.visual.Graphics;
import dev.keel.gameplay.visual.Quality;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.render.NoDisplayException;
import dev.keel.render.Window;
import dev.keel.scene.Project;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** Runs a game's ticks where the options say: in a window in real time, or headless as fast as they go. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DisplayOptions {
    static final String CONTROLS =
            "W A S D walk, Space jumps, Shift sprints, the mouse looks, Alt frees it, F11 fills the screen, Escape quits.";

    private static final long HEADLESS_FRAMES = 600;

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(
            names = "--headless",
            description = "No window; as fast as it can, for " + HEADLESS_FRAMES + " frames unless told.")
    boolean headless;

    @Option(names = "--screenshot", paramLabel = "FILE.png", description = "Write the last frame. Needs a display.")
    @Nullable
    Path screenshot;

    @Option(
            names = "--debug",
            paramLabel = "WHAT",
            split = ",",
            description = "Draw any of ${COMPLETION-CANDIDATES} over the game. F3 and F4 switch them in the window.")
    List<Aid> aids = new ArrayList<>();

    @Option(
            names = "--quality",
            paramLabel = "LEVEL",
            converter = QualityByName.class,
            description = "Draw at low, medium or high quality.")
    @Nullable
    Quality quality;

    static final class QualityByName implements ITypeConverter<Quality> {
        @Override
        public Quality convert(String name) {
            return Stream.of(Quality.values())
                    .filter(level -> level.name().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> new TypeConversionException("expected low, medium, high or auto"));
        }
    }

    /** Spelt as on the command line. */
    enum Aid {
        colliders,
        skeletons,
        timings
    }

    /** Null if the game is to run without one. Refuses now a screenshot that would fail at the end. */
    @Nullable
    Window open(World world) {
        requireFolderOf(screenshot);
        if (quality != null) {
            Graphics.of(world).quality = quality;
        }
        if (!aids.isEmpty()) {
            Debug debug = Debug.of(world);
            debug.colliders |= aids.contains(Aid.colliders);
            debug.skeletons |= aids.contains(Aid.skeletons);
            debug.timings |= aids.contains(Aid.timings);
        }
        if (headless && screenshot == null) {
            return null;
        }
        try {
            String name = Project.of(world).orElseThrow().name();
            return Window.open(world, PackagedGame.running().isPresent() ? name : name + " - Keel");
        } catch (NoDisplayException e) {
            if (screenshot != null) {
                throw new ProblemException(
                        Problem.error("a screenshot needs a display to draw on, and there is none (" + e.reason() + ")")
                                .withFix("on a server, run the command under xvfb-run"));
            }
            err().println("keel: there is no display, so the game runs headless (" + e.reason() + ")");
            return null;
        }
    }

    static void requireFolderOf(@Nullable Path screenshot) {
        if (screenshot != null && !Files.isDirectory(screenshot.toAbsolutePath().resolveSibling("."))) {
            throw new ProblemException(
                    Problem.error("its folder does not exist").at(Location.of(screenshot.toString())));
        }
    }

    void play(Supplier<World> world, @Nullable Window window, Pace pace, Runnable tick) {
        if (window == null || headless) {
            playHeadless(world, pace.ticks().orElse(HEADLESS_FRAMES), tick);
        } else {
            if (pace.ticks().isEmpty() && hasDefaultControls(world.get())) {
                err().println(CONTROLS);
            }
            window.play(pace.dt(), pace.ticks().orElse(Window.UNTIL_CLOSED), tick);
        }
        if (window != null && screenshot != null) {
            window.screenshot(screenshot);
        }
    }

    /** The reminder of the keys would mislead in any other game. */
    private static boolean hasDefaultControls(World world) {
        Bindings bindings = Input.of(world).bindings();
        return View.of(world).followsLook()
                && Stream.of(Input.FORWARD, Input.JUMP, Input.SPRINT)
                        .allMatch(action -> bindings.controls(action).equals(Bindings.DEFAULT.controls(action)));
    }

    private void playHeadless(Supplier<World> world, long limit, Runnable tick) {
        long start = System.nanoTime();
        long count = 0;
        for (; count < limit && !Screen.of(world.get()).isQuitting(); count++) {
            tick.run();
        }
        double millis = (System.nanoTime() - start) / 1e6;
        err().printf(Locale.ROOT, "%d frames, %.3f ms per frame%n", count, count == 0 ? 0 : millis / count);
    }

    private PrintWriter err() {
        return command.commandLine().getErr();
    }
}
