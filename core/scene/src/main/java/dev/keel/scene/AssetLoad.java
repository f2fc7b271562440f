package dev.keel.scene;

import dev.keel.data.TextFiles;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The loading of one file as one class. It is done once, by a loading thread or by whoever needs the value first. */
final class AssetLoad implements Runnable {
    /**
     * @param value empty if the file is of no use, which one warning then explains
     * @param missing other assets that the warnings say are not there
     * @param failure why there is no value
     */
    record Outcome(
            Optional<?> value,
            List<Problem> warnings,
            Set<Asset> dependencies,
            Set<Asset> missing,
            Optional<Problem> failure) {}

    /** The paths that it has looked for: the file's own, and those of files that hold part of its data. */
    final Set<Path> sought = ConcurrentHashMap.newKeySet();

    private final @Nullable Project project;
    private final Asset asset;
    private final AssetLoader<?> loader;
    private final @Nullable ClassLoader context = Thread.currentThread().getContextClassLoader();
    private final AtomicBoolean claimed = new AtomicBoolean();
    private final CompletableFuture<Outcome> outcome = new CompletableFuture<>();

    AssetLoad(@Nullable Project project, Asset asset, AssetLoader<?> loader) {
        this.project = project;
        this.asset = asset;
        this.loader = loader;
    }

    @Override
    public void run() {
        if (claimed.compareAndSet(false, true)) {
            Thread thread = Thread.currentThread();
            ClassLoader own = thread.getContextClassLoader();
            thread.setContextClassLoader(context);
            try {
                outcome.complete(load());
            } catch (RuntimeException | Error e) {
                // Even running out of memory on one huge file must not leave the world's thread waiting.
                outcome.complete(failed(Problem.error("loading it threw " + e)));
            } finally {
                thread.setContextClassLoader(own);
            }
        }
    }

    boolean isDone() {
        return outcome.isDone();
    }

    Outcome await() {
        run();
        return outcome.join();
    }

    /** The value to dispose of. A load that has not begun never will. */
    Optional<?> abandon() {
        return claimed.compareAndSet(false, true)
                ? Optional.empty()
                : outcome.join().value();
    }

    private Outcome load() {
        if (project == null) {
            return failed(Problem.error("the world has no project to find this file in"));
        }
        ProjectFiles files = project.files().noting(sought::add);
        Optional<Path> path = files.find(asset);
        if (path.isEmpty()) {
            return failed(project.files().whyMissing(asset));
        }
        Optional<Problem> pointer = TextFiles.whyNotFetched(path.get());
        if (pointer.isPresent()) {
            return failed(pointer.get());
        }
        AssetFile file = new AssetFile(project, files, asset, path.get());
        try {
            Object value = loader.load(file);
            if (value == null) {
                return failed(Problem.error("its loader returned null"));
            }
            Reachability.assetsIn(value, file.dependencies::add);
            return new Outcome(
                    Optional.of(value), file.problems.list(), file.dependencies, file.missing, Optional.empty());
        } catch (ProblemException e) {
            return failed(e.problems().stream()
                    .filter(Problem::isError)
                    .findFirst()
                    .orElse(e.problems().get(0)));
        } catch (IOException e) {
            return failed(Problem.error("the file cannot be read: " + e));
        }
    }

    private Outcome failed(Problem why) {
        Problem placed = why.location() == null ? why.at(Location.of(asset.path())) : why;
        return new Outcome(
                Optional.empty(),
                List.of(asWarning(placed, "; a placeholder is used")),
                Set.of(),
                Set.of(),
                Optional.of(placed));
    }

    static Problem asWarning(Problem problem, String more) {
        return new Problem(
                Problem.Severity.WARNING, problem.location(), problem.path(), problem.cause() + more, problem.fix());
    }
}
