package dev.keel.cli;

import dev.keel.data.Json;
import dev.keel.orx.OrxFormat;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "config",
        description = "Prints an Orx file's sections as JSON, with includes, inheritance and references resolved.",
        footer = "  keel config data/config/game.ini")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ConfigCommand implements Runnable {
    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "FILE.ini", description = "An Orx config file. Includes start from its folder.")
    Path file;

    @Override
    public void run() {
        if (Files.exists(file) && !new OrxFormat().recognises(file)) {
            throw new ProblemException(
                    Problem.error("this is not an Orx .ini file").at(Location.of(file.toString())));
        }
        Project project = Projects.of(command).open(file);
        project.warnings().forEach(command.commandLine().getErr()::println);
        command.commandLine().getOut().println(Json.pretty(OrxFormat.sectionsOf(project)));
    }
}
