package dev.keel.cli;

import dev.keel.data.Json;
import dev.keel.scene.snapshot.Snapshot;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "snapshot",
        description = "Prints all that a saved game holds, as JSON. Needs no project.",
        footer = "  keel snapshot slot1.save")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SnapshotCommand implements Runnable {
    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "A file that 'keel play --save' or a game wrote.")
    Path file;

    @Override
    public void run() {
        command.commandLine().getOut().println(Json.pretty(Snapshot.read(file).toJson()));
    }
}
