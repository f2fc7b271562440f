package dev.keel.reload;

import static java.util.Objects.requireNonNull;

import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compiles a project's Java on another thread, while the game goes on. */
final class Recompiler implements AutoCloseable {
    private final Path folder;
    private final Path cache;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> {
        Thread worker = new Thread(task, "keel compiler");
        worker.setDaemon(true);
        worker.setContextClassLoader(Recompiler.class.getClassLoader());
        return worker;
    });

    /** Counts the requests, so that one which has been overtaken is not compiled. */
    private final AtomicInteger latest = new AtomicInteger();

    private @Nullable CompletableFuture<Optional<ProjectCode>> compiling;

    Recompiler(Path folder, Path cache) {
        this.cache = cache;
        this.folder = folder;
    }

    /** The first compilation in a JVM takes several times as long as later ones, and the cache may have spared it. */
    void warmUp() {
        for (int round = 0; round < 2; round++) {
            CompletableFuture<?> unused =
                    whenStillLatest(latest.get(), () -> ProjectCode.compile(Sources.read(folder)));
        }
    }

    void request() {
        compiling = whenStillLatest(latest.incrementAndGet(), () -> ProjectCode.load(folder, cache));
    }

    private <T> CompletableFuture<T> whenStillLatest(int request, Supplier<T> work) {
        return CompletableFuture.supplyAsync(
                () -> {
                    if (request != latest.get()) {
                        throw new CancellationException();
                    }
                    return work.get();
                },
                thread);
    }

    /** Whether a result has yet to be taken. */
    boolean isPending() {
        return compiling != null;
    }

    boolean hasResult() {
        return compiling != null && compiling.isDone();
    }

    /** Empty if no Java is left. Throws a {@link ProblemException} with the errors. */
    Optional<ProjectCode> take() {
        CompletableFuture<Optional<ProjectCode>> done = requireNonNull(compiling);
        compiling = null;
        try {
            return done.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof ProblemException errors
                    ? errors
                    : new ProblemException(Problem.error("the compiler failed: " + e.getCause())
                            .at(Location.of(Sources.FOLDER)));
        }
    }

    @Override
    public void close() {
        latest.incrementAndGet();
        thread.shutdown();
    }
}
