package dev.keel.cli;

import dev.keel.orx.OrxFormat;
import dev.keel.piccolo.PiccoloFormat;
import dev.keel.reload.ProjectCode;
import dev.keel.scene.Project;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** How every command opens a project: in any format, and with its own Java, which stays in force for the run. */
final class Projects implements AutoCloseable {
    static final String DESCRIPTION =
            "A Keel project folder, a Piccolo folder (the one with asset/), or an Orx .ini file.";

    private final ClassLoader before = Thread.currentThread().getContextClassLoader();
    private Optional<ProjectCode> code = Optional.empty();

    /** What {@code --root} gave. */
    @Nullable
    Path bound;

    static Projects of(CommandSpec command) {
        return Invocation.of(command).projects;
    }

    Project open(Path path) {
        // Another engine's folder is only data, whatever it has under src.
        code = Project.isKeelProject(path) ? codeOf(path) : Optional.empty();
        Thread.currentThread()
                .setContextClassLoader(code.map(ProjectCode::classLoader).orElse(before));
        return Project.openWithin(bound, path, new PiccoloFormat(), new OrxFormat());
    }

    /** A packaged game has its classes ready, and neither sources nor a compiler. */
    private static Optional<ProjectCode> codeOf(Path project) {
        return PackagedGame.running().map(PackagedGame::code).orElseGet(() -> ProjectCode.load(project));
    }

    /** The Java of the project that was opened last. */
    Optional<ProjectCode> code() {
        return code;
    }

    /** For Java that has been reloaded. */
    void replace(Optional<ProjectCode> reloaded) {
        code = reloaded;
    }

    @Override
    public void close() {
        Thread.currentThread().setContextClassLoader(before);
    }
}
