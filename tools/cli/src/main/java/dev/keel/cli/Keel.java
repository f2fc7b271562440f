package dev.keel.cli;

import java.io.PrintWriter;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point. Results go to standard output and everything else to standard error. */
@Command(
        name = "keel",
        description = "Plays and inspects Keel, Piccolo and Orx projects.",
        subcommands = {
            NewCommand.class,
            PlayCommand.class,
            EditCommand.class,
            CheckCommand.class,
            DumpCommand.class,
            SetCommand.class,
            ConvertCommand.class,
            PackageCommand.class,
            ConfigCommand.class,
            SnapshotCommand.class,
            TypesCommand.class,
            ClasspathCommand.class,
            CommandLine.HelpCommand.class
        },
        mixinStandardHelpOptions = true,
        versionProvider = Keel.Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        footerHeading = "%nExample:%n",
        footer = "  keel play examples/playground")
public final class Keel {
    private Keel() {}

    /** Runs a command, and exits with its status. */
    public static void main(String[] arguments) {
        Invocation.runAndExit(() -> new CommandLine(new Keel()), arguments);
    }

    static int run(PrintWriter out, PrintWriter err, String... arguments) {
        return Invocation.run(new CommandLine(new Keel()), out, err, arguments);
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "keel " + Objects.toString(Keel.class.getPackage().getImplementationVersion(), "(not from a jar)")
            };
        }
    }
}
