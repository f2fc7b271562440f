package dev.keel.scene;

import java.io.IOException;

/** Turns a file into a value, for {@link Assets#addLoader}. */
@FunctionalInterface
public interface AssetLoader<T> {
    /**
     * Runs on any thread, and on several at once, so it must not touch a world. A value that is {@link AutoCloseable}
     * is closed when it is unloaded, on the world's thread.
     *
     * @throws dev.keel.reflect.ProblemException to say where and why the file is of no use; any exception will do
     */
    T load(AssetFile file) throws IOException;
}
