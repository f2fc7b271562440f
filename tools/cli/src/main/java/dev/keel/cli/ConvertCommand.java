package dev.keel.cli;

import dev.keel.scene.Conversion;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "convert",
        description = "Writes a project as a Keel project that plays the same.",
        footer = "  keel convert path/to/Piccolo/engine my-game")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ConvertCommand implements Runnable {
    @Spec
    CommandSpec command;

    @Parameters(index = "0", paramLabel = "PROJECT", description = "The project to convert. It is not changed.")
    Path project;

    @Parameters(index = "1", paramLabel = "DIR", description = "A new or empty folder.")
    Path folder;

    @Override
    public void run() {
        Conversion.write(Projects.of(command).open(project), folder)
                .forEach(command.commandLine().getErr()::println);
    }
}
