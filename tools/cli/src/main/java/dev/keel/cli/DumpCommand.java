package dev.keel.cli;

import dev.keel.data.Json;
import dev.keel.ecs.World;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "dump",
        description = "Prints the loaded scene, before any tick, as JSON.",
        footer = "  keel dump examples/playground --set Player/Motor.jumpHeight=5")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DumpCommand implements Runnable {
    @Spec
    CommandSpec command;

    @Mixin
    ProjectOptions project;

    @Override
    public void run() {
        try (World world = new World()) {
            command.commandLine()
                    .getOut()
                    .println(Json.pretty(project.load(world).dump()));
        }
    }
}
