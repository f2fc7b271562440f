package dev.keel.cli;

import static java.util.stream.Collectors.joining;

import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Asset;
import dev.keel.scene.Project;
import dev.keel.scene.ProjectFiles;
import dev.keel.scene.Scene;
import dev.keel.scene.SceneEditor;
import dev.keel.scene.ScenePaths;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The options of every command that loads a scene. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ProjectOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Parameters(index = "0", paramLabel = "PROJECT", description = Projects.DESCRIPTION)
    Path path;

    @Option(
            names = "--scene",
            paramLabel = "NAME",
            description =
                    "The scene or level to load: its path in the project, or just its name. For Orx, the section to create.")
    @Nullable
    String scene;

    @Option(
            names = "--set",
            paramLabel = "PATH=VALUE",
            converter = Assignment.Converter.class,
            description =
                    "Set a property before the first tick. VALUE is JSON, or a bare word for text or an enum. Repeatable.")
    List<Assignment> assignments = new ArrayList<>();

    private @Nullable Project opened;

    Project open() {
        if (opened == null) {
            opened = Projects.of(command).open(path);
        }
        return opened;
    }

    /** Has the project keep the texts that it reads, to compare edits with. */
    void track() {
        opened = open().tracked();
    }

    /** Loads the scene and applies {@code --set}. */
    Scene load(World world) {
        Scene loaded = loadUnchanged(world);
        assign(world);
        return loaded;
    }

    /** The world's problems go to standard error from here on. */
    Scene loadUnchanged(World world) {
        world.onProblem(command.commandLine().getErr()::println);
        Project project = open();
        return scene == null ? project.load(world) : project.load(world, inProject(scene, project));
    }

    void assign(World world) {
        for (Assignment assignment : assignments) {
            try {
                ScenePaths.bind(world, assignment.path()).write(assignment.value());
            } catch (ProblemException e) {
                throw wrongOption("--set " + assignment.path(), e);
            }
        }
    }

    /** Opens the scene, or a prefab, for editing. */
    SceneEditor edit() {
        Project project = Projects.of(command).open(path);
        return scene == null ? SceneEditor.open(project) : SceneEditor.open(project, inProject(scene, project));
    }

    /** A path in the project; else one from the working directory, as a shell completes it; else a name, as 1-1 is. */
    static String inProject(String scene, Project project) {
        ProjectFiles files = project.files();
        File given = new File(scene);
        if (files.isOneFile() || files.has(new Asset(scene))) {
            return scene;
        } else if (given.isFile()) {
            return files.root()
                    .relativize(given.toPath().toAbsolutePath().normalize())
                    .toString();
        }
        List<Asset> named = Stream.of("", ".scene.json", ".level.json")
                .map(kind -> scene + kind)
                .flatMap(name -> files.list(name).stream()
                        .filter(file -> file.endsWith("/" + name) || file.path().equalsIgnoreCase(name)))
                .toList();
        if (named.size() > 1) {
            throw new ProblemException(
                    Problem.error("several scenes are named '" + scene + "'").withFix("use one of " + named));
        }
        return named.isEmpty() ? scene : named.get(0).path();
    }

    /** For an option that does not fit the scene. */
    ParameterException wrongOption(String option, ProblemException e) {
        String causes = e.problems().stream()
                .map(problem -> option.endsWith(problem.path()) ? problem.in("") : problem)
                .map(Problem::toString)
                .collect(joining("\n"));
        return new ParameterException(command.commandLine(), option + ": " + causes);
    }
}
