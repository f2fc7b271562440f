package dev.keel.cli;

import dev.keel.data.Problems;
import dev.keel.ecs.World;
import dev.keel.gameplay.input.Bindings;
import dev.keel.gameplay.input.InputFile;
import dev.keel.gameplay.input.InputRecorder;
import dev.keel.reflect.ProblemException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that an input file can stand in for, and those that read and write one. An option wins over the file. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ReplayOptions {
    private static final float DEFAULT_DT = 1 / 60f;

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(names = "--frames", paramLabel = "N", description = "Stop after N ticks.")
    @Nullable
    Long frames;

    @Option(
            names = "--dt",
            paramLabel = "SECONDS",
            converter = Seconds.class,
            description = "The fixed step, such as 0.01 or 1/120 (default 1/60, or that of --resume).")
    @Nullable
    Float dt;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of random numbers (default 0).")
    @Nullable
    Long seed;

    @Option(
            names = "--input",
            paramLabel = "FILE",
            description = "Replay input from a file of lines such as '30 +jump'.")
    @Nullable
    Path input;

    @Option(names = "--record", paramLabel = "FILE", description = "Write what is played to a file for --input.")
    @Nullable
    Path record;

    private Optional<InputFile> replayed = Optional.empty();

    /** Checks the options, and reads the input file. */
    void prepare(ProjectOptions project) {
        if (frames != null && frames < 0) {
            throw new ParameterException(command.commandLine(), "--frames must be 0 or more, not " + frames);
        }
        if (input != null) {
            // A mistake in the bindings comes first, as it may be why the file's actions are unknown.
            Problems problems = new Problems();
            Bindings bindings = Bindings.of(project.open(), problems);
            problems.throwIfErrors();
            replayed = Optional.of(InputFile.read(input, bindings));
        }
    }

    Optional<InputFile> replayed() {
        return replayed;
    }

    long seed() {
        return Optional.ofNullable(seed)
                .or(() -> replayed.flatMap(InputFile::seed))
                .orElse(0L);
    }

    /** From the world's present frame on. */
    Pace pace(World world) {
        return new Pace(
                Optional.ofNullable(dt)
                        .or(() -> replayed.flatMap(InputFile::dt))
                        .or(() -> Optional.of(world.lastDt()).filter(saved -> saved > 0))
                        .orElse(DEFAULT_DT),
                Optional.ofNullable(frames)
                        .or(() -> replayed.flatMap(InputFile::end).map(end -> Math.max(0, end - world.frame()))));
    }

    /** Runs the game, and records it if asked to, however it ends. */
    void whileRecording(World world, Runnable game) {
        if (record == null) {
            game.run();
            return;
        }
        String note = "keel "
                + String.join(" ", command.root().commandLine().getParseResult().originalArgs());
        try (InputRecorder recorder =
                InputRecorder.start(world, record, seed(), pace(world).dt(), note)) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> closeOnInterrupt(recorder)));
            game.run();
        }
    }

    private void closeOnInterrupt(InputRecorder recorder) {
        try {
            recorder.close();
        } catch (ProblemException e) {
            e.problems().forEach(command.commandLine().getErr()::println);
        }
    }
}
