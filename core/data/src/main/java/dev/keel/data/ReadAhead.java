package dev.keel.data;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Function;

/** Parses a long list on a second thread, a little ahead of the calling thread, which takes the elements in order. */
final class ReadAhead {
    private static final int BATCH = 128;
    private static final int BATCHES_AHEAD = 16;

    /** Only the last batch is not full. */
    private final BlockingQueue<List<Node>> batches = new ArrayBlockingQueue<>(BATCHES_AHEAD);

    private List<Node> filling = new ArrayList<>(BATCH);

    private ReadAhead() {}

    /** Gives and throws what {@code parse.apply(elements)} would. */
    static Node run(Function<Consumer<Node>, Node> parse, Consumer<Node> elements) {
        ReadAhead ahead = new ReadAhead();
        FutureTask<Node> parsing = new FutureTask<>(() -> ahead.produce(parse));
        Thread thread = new Thread(parsing, "keel: JSON");
        thread.setDaemon(true);
        thread.start();
        try {
            List<Node> batch;
            do {
                batch = ahead.batches.take();
                batch.forEach(elements);
            } while (batch.size() == BATCH);
            return parsing.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted while reading JSON");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        } finally {
            parsing.cancel(true);
        }
    }

    private Node produce(Function<Consumer<Node>, Node> parse) {
        try {
            return parse.apply(element -> {
                filling.add(element);
                if (filling.size() == BATCH) {
                    List<Node> full = filling;
                    filling = List.of();
                    hand(full);
                    filling = new ArrayList<>(BATCH);
                }
            });
        } finally {
            hand(filling);
        }
    }

    private void hand(List<Node> batch) {
        try {
            batches.put(batch);
        } catch (InterruptedException callerGaveUp) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }
}
