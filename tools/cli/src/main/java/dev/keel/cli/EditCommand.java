package dev.keel.cli;

import dev.keel.ecs.EngineModule;
import dev.keel.editor.Editor;
import dev.keel.editor.EditorHost;
import dev.keel.gameplay.GameplayModule;
import dev.keel.lua.LuaModule;
import dev.keel.physics.PhysicsModule;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.render.NoDisplayException;
import dev.keel.scene.Project;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "edit", description = "Opens the editor.", footer = "  keel edit examples/playground --select Player")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class EditCommand implements Callable<Integer>, EditorHost {
    @Spec
    CommandSpec command;

    @Parameters(index = "0", paramLabel = "PROJECT", description = Projects.DESCRIPTION)
    Path path;

    @Option(
            names = "--scene",
            paramLabel = "NAME",
            description = "The scene or prefab to open. For Orx, the section to create.")
    @Nullable
    String scene;

    @Option(names = "--select", paramLabel = "OBJECT", description = "Select this object, and look at it.")
    @Nullable
    String selected;

    @Option(names = "--frames", paramLabel = "N", description = "Quit after drawing so many frames.")
    long frames = Long.MAX_VALUE;

    @Option(names = "--screenshot", paramLabel = "FILE.png", description = "Write a picture of the window at the end.")
    @Nullable
    Path screenshot;

    @Override
    public Integer call() {
        if (frames < 0) {
            throw new ParameterException(command.commandLine(), "--frames cannot be negative");
        }
        DisplayOptions.requireFolderOf(screenshot);
        Opened opened = open(path);
        String file = scene == null ? null : ProjectOptions.inProject(scene, opened.project());
        try (Editor editor =
                Editor.open(this, opened, file, command.commandLine().getErr()::println)) {
            if (selected != null && editor.hasScene()) {
                select(editor, selected);
            }
            editor.run(frames);
            if (screenshot != null) {
                editor.screenshot(screenshot);
            }
            return editor.hasScene() ? 0 : 1;
        } catch (NoDisplayException e) {
            throw new ProblemException(Problem.error("the editor needs a display, and there is none")
                    .withFix("use keel set to edit without one, or run the command under xvfb-run"));
        }
    }

    private void select(Editor editor, String object) {
        try {
            editor.select(object);
        } catch (ProblemException e) {
            throw new ParameterException(command.commandLine(), "--select " + object + ": " + e.getMessage());
        }
    }

    @Override
    public Opened open(Path project) {
        Projects projects = Projects.of(command);
        return new Opened(projects.open(project), projects.code());
    }

    @Override
    public List<EngineModule> modules(Consumer<String> scriptOutput) {
        return List.of(new PhysicsModule(), new GameplayModule(), new LuaModule().withOutput(scriptOutput));
    }

    @Override
    public List<Problem> check(Project project) {
        Set<Problem> problems = new LinkedHashSet<>();
        CheckCommand.check(project, problems);
        return List.copyOf(problems);
    }
}
