package dev.keel.cli;

import dev.keel.ecs.World;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.snapshot.Snapshot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that start a run from a snapshot, and end it with one. */
final class SaveOptions {
    @Option(names = "--save", paramLabel = "FILE", description = "Write a snapshot of the game when the run ends.")
    @Nullable
    Path save;

    @Option(
            names = "--resume",
            paramLabel = "FILE",
            description = "Start from a snapshot. Frame numbers carry on; --frames counts new ticks.")
    @Nullable
    Path resume;

    /** Reads the snapshot to resume, if any. Refuses now a save that would fail after the game was played. */
    Optional<Snapshot> prepare() {
        if (save != null) {
            Path folder = save.toAbsolutePath().resolveSibling(".");
            if (Files.isDirectory(save)) {
                throw refusal(save, "this is a folder, not a file");
            } else if (!Files.isDirectory(folder)) {
                throw refusal(save, "its folder does not exist");
            } else if (!Files.isWritable(folder)) {
                throw refusal(save, "there is no permission to write in its folder");
            }
        }
        return Optional.ofNullable(resume).map(Snapshot::read);
    }

    void finish(World world) {
        if (save != null) {
            Snapshot.of(world).write(save);
        }
    }

    private static ProblemException refusal(Path file, String cause) {
        return new ProblemException(Problem.error(cause).at(Location.of(file.toString())));
    }
}
