package dev.keel.reload;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Project;
import dev.keel.scene.Revision;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A game, and the one way in which edits get into it: wholly, or with an error not at all. */
final class LiveGame {
    private final Supplier<List<EngineModule>> modules;
    private final Consumer<Problem> reports;
    private final Revision.Beginning beginning;

    /** Each new world would repeat those of the last. */
    private Set<Problem> warningsOfLastMove = Set.of();

    boolean hasMoved;
    World world;
    Optional<ProjectCode> code;
    Consumer<World> onNewWorld = unused -> {};

    LiveGame(World world, Optional<ProjectCode> code, Supplier<List<EngineModule>> modules, Consumer<Problem> reports) {
        this.world = world;
        this.code = code;
        this.modules = modules;
        this.reports = reports;
        beginning = Revision.Beginning.of(world);
    }

    Project project() {
        return Project.of(world).orElseThrow();
    }

    /** Gives the errors that have kept the edits out, if any. */
    List<Problem> accept(Edits edits) {
        Optional<ProjectCode> nextCode = edits.java().orElse(code);
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        if (edits.java().isPresent()) {
            thread.setContextClassLoader(
                    nextCode.map(ProjectCode::classLoader).orElse(ProjectCode.class.getClassLoader()));
        }
        World next;
        try {
            next = revise(edits, nextCode);
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            thread.setContextClassLoader(before);
            return explain(e, nextCode);
        }
        code = nextCode;
        if (next != world) {
            World old = world;
            hasMoved = true;
            world = next;
            try (old) {
                onNewWorld.accept(next);
            }
        }
        return List.of();
    }

    private World revise(Edits edits, Optional<ProjectCode> nextCode) {
        Project running = project();
        boolean retyped = edits.java().isPresent() || !edits.scripts().isEmpty();
        Project next = Revision.nextVersion(world, edits.files(), retyped);
        Declarations.check(running.declaredTypes(), next.declaredTypes());
        if (edits.java().isPresent()
                || !Declarations.areAlike(running.declaredTypes(), next.declaredTypes())
                || !running.settings().means(next.settings())) {
            return move(Revision.of(world, next), next, nextCode);
        }
        Project alike = retyped ? Revision.nextVersion(world, edits.files(), false) : next;
        Revision revision =
                edits.documents().isEmpty() ? Revision.ofOtherFiles(world, alike) : Revision.of(world, alike);
        revision.apply();
        return world;
    }

    private World move(Revision revision, Project project, Optional<ProjectCode> nextCode) {
        World next = new World(project.types());
        Set<Problem> warnings = new LinkedHashSet<>();
        // What loading the scene has to say has been said, and the revision tells what is new.
        next.onProblem(unused -> {});
        boolean moved = false;
        try {
            revision.moveTo(next, beginning, () -> {
                next.onProblem(warnings::add);
                List<EngineModule> all = new ArrayList<>(modules.get());
                nextCode.ifPresent(compiled -> all.addAll(compiled.newModules()));
                next.install(all.toArray(EngineModule[]::new));
            });
            moved = true;
        } finally {
            if (!moved) {
                next.close();
            }
        }
        next.onProblem(reports);
        warnings.stream()
                .filter(warning -> !warningsOfLastMove.contains(warning))
                .forEach(reports);
        warningsOfLastMove = warnings;
        return next;
    }

    static List<Problem> explain(Throwable failure, Optional<ProjectCode> code) {
        if (failure instanceof ProblemException known) {
            List<Problem> errors =
                    known.problems().stream().filter(Problem::isError).toList();
            return errors.isEmpty() ? known.problems() : errors;
        }
        return List.of(
                code.flatMap(compiled -> compiled.locate(failure)).orElseGet(() -> Problem.error(failure.toString())));
    }
}
