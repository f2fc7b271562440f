package dev.keel.cli;

import dev.keel.cli.internal.packaging.GameFolder;
import dev.keel.reload.ProjectCode;
import java.nio.file.Files;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** The entry point of what {@code keel package} writes: {@code keel play}, of one project. */
final class PackagedGame {
    private final GameFolder folder;

    private PackagedGame(GameFolder folder) {
        this.folder = folder;
    }

    /** Empty under the keel command. */
    static Optional<PackagedGame> running() {
        return GameFolder.launched().map(PackagedGame::new);
    }

    public static void main(String[] arguments) {
        GameFolder folder = running().orElseThrow().folder;
        String[] words = Stream.concat(Stream.of(folder.project().toString()), Stream.of(arguments))
                .toArray(String[]::new);
        Invocation.runAndExit(PackagedGame::program, words);
    }

    private static CommandLine program() {
        CommandLine play = new CommandLine(new PlayCommand());
        CommandSpec spec = play.getCommandSpec().name(GameFolder.launcherName());
        spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
        spec.remove(spec.findOption("--watch"));
        spec.usageMessage()
                .customSynopsis(spec.name() + " [OPTIONS]")
                .description("Plays the game.")
                .footer("")
                .sortOptions(false);
        play.getHelpSectionMap().remove(UsageMessageSpec.SECTION_KEY_PARAMETER_LIST);
        return play;
    }

    Optional<ProjectCode> code() {
        return Optional.of(folder.classes()).filter(Files::exists).map(ProjectCode::ofJar);
    }
}
