package dev.keel.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** What every run shares, of the keel command or of a packaged game: its streams, its failures and its exit status. */
final class Invocation {
    private static final int BAD_INPUT = 1;
    private static final String MIXIN = "invocation";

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

    private Invocation() {}

    static Invocation of(CommandSpec command) {
        return (Invocation) requireNonNull(command.root().mixins().get(MIXIN)).userObject();
    }

    /** The program is made late, since picocli goes back to the streams that it first saw. */
    static void runAndExit(Supplier<CommandLine> program, String... arguments) {
        // Java 17 would write in the locale's encoding, and turn a name that it lacks into question marks.
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        // What a project's own code prints must not land among the results.
        System.setOut(System.err);
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), true, UTF_8);
        System.exit(run(program.get(), out, new PrintWriter(System.err, true, UTF_8), arguments));
    }

    /** Runs one command and returns its exit status: 0 done, 1 the input has an error, 2 the call is wrong. */
    static int run(CommandLine program, PrintWriter out, PrintWriter err, String... arguments) {
        Invocation invocation = new Invocation();
        try (invocation.projects) {
            return program.addMixin(MIXIN, invocation)
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setOverwrittenOptionsAllowed(true)
                    .setParameterExceptionHandler((e, unused) -> wrongCall(e, err))
                    .setExecutionExceptionHandler((e, command, parsed) -> invocation.failed(e, err))
                    .execute(arguments);
        } catch (Error e) {
            return invocation.failed(e, err);
        }
    }

    private static int wrongCall(ParameterException e, PrintWriter err) {
        String command = e.getCommandLine().getCommandSpec().qualifiedName();
        err.println(command + ": " + e.getMessage());
        UnmatchedArgumentException.printSuggestions(e, err);
        if (e.getCommandLine().getCommand() instanceof Keel) {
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
}
