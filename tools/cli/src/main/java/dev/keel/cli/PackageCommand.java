package dev.keel.cli;

import dev.keel.cli.internal.packaging.Packager;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reload.ProjectCode;
import dev.keel.scene.Project;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "package",
        description = "Writes a folder that a player of this system runs with no Java, and prints its launcher.",
        footer = "  keel package examples/playground")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class PackageCommand implements Runnable {
    @Spec
    CommandSpec command;

    @Parameters(index = "0", paramLabel = "PROJECT", description = Projects.DESCRIPTION)
    Path path;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "DIR",
            description = "A new or empty folder outside the project. The default is as in my-game-linux-x64.")
    @Nullable
    Path folder;

    @Option(
            names = "--add-modules",
            paramLabel = "MODULE",
            split = ",",
            description = "Parts of the JDK that the game uses without naming a class, as jdk.localedata.")
    List<String> modules = new ArrayList<>();

    @Option(names = "--no-check", description = "Package it even if keel check finds an error.")
    boolean noCheck;

    @Override
    public void run() {
        PrintWriter err = command.commandLine().getErr();
        Projects projects = Projects.of(command);
        Project project = projects.open(path);
        Packager packager = new Packager(project, folder, PackagedGame.class.getName());
        if (!noCheck) {
            check(project, err);
        }
        Path launcher = packager.write(projects.code().map(ProjectCode::jar).orElse(null), modules, err::println);
        command.commandLine().getOut().println(launcher);
    }

    private static void check(Project project, PrintWriter err) {
        Set<Problem> problems = new LinkedHashSet<>();
        CheckCommand.check(project, problems);
        problems.forEach(err::println);
        if (problems.stream().anyMatch(Problem::isError)) {
            throw new ProblemException(Problem.error("the project has errors, so it was not packaged")
                    .withFix("correct them, or pass --no-check"));
        }
    }
}
