package dev.keel.cli;

import dev.keel.data.Problems;
import dev.keel.gameplay.GameplayModule;
import dev.keel.gameplay.animation.AnimationModule;
import dev.keel.gameplay.input.Bindings;
import dev.keel.gameplay.input.WindowSettings;
import dev.keel.lua.ScriptCheck;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Asset;
import dev.keel.scene.Project;
import dev.keel.scene.ProjectCheck;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description = "Loads every scene, prefab and script, and lists each problem as file:line:column.",
        footer = "  keel check examples/playground")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CheckCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Parameters(paramLabel = "PROJECT", description = Projects.DESCRIPTION)
    Path path;

    @Option(names = "--strict", description = "Exit with 1 after a warning too.")
    boolean strict;

    @Override
    public Integer call() {
        Set<Problem> problems = new LinkedHashSet<>();
        String checked;
        try {
            checked = "Checked " + check(Projects.of(command).open(path), problems);
        } catch (ProblemException e) {
            problems.addAll(e.problems());
            checked = "Could not open the project";
        }
        problems.forEach(command.commandLine().getOut()::println);
        long errors = problems.stream().filter(Problem::isError).count();
        command.commandLine()
                .getErr()
                .println(checked + ": " + count(errors, "error") + ", " + count(problems.size() - errors, "warning"));
        return errors > 0 || (strict && !problems.isEmpty()) ? 1 : 0;
    }

    /** Returns what it looked at. */
    static String check(Project project, Set<Problem> problems) {
        Problems settings = new Problems();
        Bindings.of(project, settings);
        WindowSettings.of(project, settings);
        problems.addAll(settings.list());
        try (ScriptCheck lua = new ScriptCheck()) {
            ProjectCheck loaded = new ProjectCheck(project, world -> {
                lua.check(world);
                GameplayModule.check(world);
            });
            problems.addAll(loaded.problems());
            problems.addAll(AnimationModule.checkMachines(project.files()));
            List<Asset> scripts = project.files().list(".lua");
            scripts.forEach(script -> problems.addAll(lua.check(project.files(), script)));
            return count(loaded.scenes().size(), "scene") + ", "
                    + count(loaded.prefabs().size(), "prefab") + " and " + count(scripts.size(), "Lua file");
        }
    }

    private static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
