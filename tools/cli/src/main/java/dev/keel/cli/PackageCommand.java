package dev.keel.cli;

import dev.keel.cli.internal.packaging.Packager;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reload.ProjectCode;
import dev.keel.scene.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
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
        Projects projects = Projects.of(command);
        Project project = projects.open(path);
        Packager packager = new Packager(project, folder, PackagedGame.class.getName());
        // The check and the copy meet some of the same problems.
        Set<String> told = new HashSet<>();
        Consumer<Problem> tell = problem -> {
            if (told.add(problem.toString())) {
                command.commandLine().getErr().println(problem);
            }
        };
        if (!noCheck) {
            check(project, tell);
        }
        Path launcher = packager.write(projects.code().map(ProjectCode::jar).orElse(null), modules, tell);
        command.commandLine().getOut().println(launcher);
    }

    private static void check(Project project, Consumer<Problem> tell) {
        Set<Problem> problems = new LinkedHashSet<>();
        CheckCommand.check(project, problems);
        problems.forEach(tell);
        if (problems.stream().anyMatch(Problem::isError)) {
            throw new ProblemException(Problem.error("the project has errors, so it was not packaged")
                    .withFix("correct them, or pass --no-check"));
        }
    }
}
