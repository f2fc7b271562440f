package dev.keel.editor;

import dev.keel.ecs.EngineModule;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Problem;
import dev.keel.reload.ProjectCode;
import dev.keel.scene.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What the program around an {@link Editor} decides: which formats open, and which modules a game runs with. */
@Internal
public interface EditorHost {
    /** A project as it was on the disk at one time, with its own Java. */
    record Opened(Project project, Optional<ProjectCode> code) {}

    /**
     * Opens a project, and compiles its Java.
     *
     * @throws dev.keel.reflect.ProblemException if it cannot be opened
     */
    Opened open(Path path);

    /** New modules for one run, without the project's own. */
    List<EngineModule> modules(Consumer<String> scriptOutput);

    /** Every problem in the project's files. */
    List<Problem> check(Project project);
}
