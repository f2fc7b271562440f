package dev.keel.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. Results go to standard output and everything else to standard error. */
@Command(
        name = "keel",
        description = "Plays and inspects Keel, Piccolo and Orx projects.",
        subcommands = {
            NewCommand.class,
            PlayCommand.class,
            CheckCommand.class,
            DumpCommand.class,
            SetCommand.class,
            ConvertCommand.class,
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
    private static final int BAD_INPUT = 1;

    @Option(names = "--verbose", scope = ScopeType.INHERIT, description = "Print a stack trace with an error.")
    boolean verbose;

    final Projects projects = new Projects();

    @Option(
            names = "--root",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description =
                    "A folder that the project's files may reach into. For an Orx file it is three above its own.")
    void setRoot(Path folder) {
        projects.bound = folder;
    }

    private Keel() {}

    public static void main(String[] arguments) {
        // Java 17 would write in the locale's encoding, and turn a name that it lacks into question marks.
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        // What a project's own code prints must not land among the results.
        System.setOut(System.err);
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), true, UTF_8);
        System.exit(run(out, new PrintWriter(System.err, true, UTF_8), arguments));
    }

    /** Runs one command and returns its exit status: 0 done, 1 the input has an error, 2 the call is wrong. */
    static int run(PrintWriter out, PrintWriter err, String... arguments) {
        Keel keel = new Keel();
        try (keel.projects) {
            return new CommandLine(keel)
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setOverwrittenOptionsAllowed(true)
                    .setParameterExceptionHandler((e, unused) -> wrongCall(e, err))
                    .setExecutionExceptionHandler((e, command, parsed) -> keel.failed(e, err))
                    .execute(arguments);
        } catch (Error e) {
            return keel.failed(e, err);
        }
    }

    private static int wrongCall(ParameterException e, PrintWriter err) {
        String command = e.getCommandLine().getCommandSpec().qualifiedName();
        err.println(command + ": " + e.getMessage());
        UnmatchedArgumentException.printSuggestions(e, err);
        if (e.getCommandLine().getParent() == null) {
            e.getCommandLine().usage(err);
        } else {
            err.println("See '" + command + " --help'.");
        }
        return ExitCode.USAGE;
    }

    private int failed(Throwable failure, PrintWriter err) {
        if (failure instanceof ProblemException e) {
            e.problems().forEach(err::println);
        } else if (failure instanceof OutOfMemoryError) {
            err.println("keel: out of memory. Fix: give Java more, as with KEEL_JAVA_OPTS=-Xmx4g");
        } else {
            err.println(projects.code()
                    .flatMap(code -> code.locate(failure))
                    .map(Problem::toString)
                    .orElse("keel: " + failure + (verbose ? "" : " (--verbose shows where)")));
        }
        if (verbose) {
            failure.printStackTrace(err);
        }
        return BAD_INPUT;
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
