package dev.keel.cli;

import static java.util.stream.Collectors.joining;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import dev.keel.reload.HotReload;
import dev.keel.render.Window;
import dev.keel.scene.Asset;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The option that puts edits into a game while it runs. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class WatchOptions {
    private static final int MOST_PROBLEMS_SHOWN = 5;

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(
            names = "--watch",
            description = "Reload each file as it is saved, Java too. With --headless, run in real time until stopped.")
    boolean watch;

    private @Nullable HotReload reload;
    private long nextTick;

    /** For a world whose modules have just started. */
    void start(World world, Supplier<List<EngineModule>> modules) {
        if (watch) {
            reload = HotReload.of(world, Projects.of(command).code(), modules, err()::println);
        }
    }

    void onNewWorld(Consumer<World> listener) {
        if (reload != null) {
            reload.onNewWorld(listener);
        }
    }

    /** The world that the game has moved to, if it has. */
    World current(World first) {
        return reload == null ? first : reload.world();
    }

    Pace pace(Pace given, boolean isHeadless) {
        return watch && isHeadless && given.ticks().isEmpty()
                ? new Pace(given.dt(), Optional.of(Long.MAX_VALUE))
                : given;
    }

    /**
     * Runs a tick, and says whether it was completed.
     *
     * @param window null if none keeps the time
     */
    boolean step(World first, float dt, @Nullable Window window) {
        if (reload == null) {
            first.step(dt);
            return true;
        }
        if (window == null) {
            awaitTurn(dt);
        }
        boolean hadProblems = !reload.problems().isEmpty();
        Set<Asset> reloaded = reload.poll();
        if (!reloaded.isEmpty()) {
            Projects.of(command).replace(reload.code());
            err().println("keel: reloaded " + reloaded.stream().map(Asset::path).collect(joining(", ")));
        } else if (hadProblems && reload.problems().isEmpty()) {
            err().println("keel: the problem is gone, and there was nothing to reload");
        }
        boolean completed = reload.step(dt);
        if (window != null) {
            window.setNotice(reload.problems().stream()
                    .limit(MOST_PROBLEMS_SHOWN)
                    .map(Problem::toString)
                    .collect(joining("\n")));
        }
        return completed;
    }

    /** After a stall the game falls behind the clock instead of rushing to catch up. */
    private void awaitTurn(float dt) {
        long now = System.nanoTime();
        long length = (long) (dt * 1e9);
        long due = nextTick == 0 || now - nextTick > length ? now : nextTick;
        for (; due - now > 0; now = System.nanoTime()) {
            LockSupport.parkNanos(due - now);
        }
        nextTick = due + length;
    }

    private PrintWriter err() {
        return command.commandLine().getErr();
    }

    void close() {
        if (reload != null) {
            reload.close();
        }
    }
}
