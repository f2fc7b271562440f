package dev.keel.faults.fuzz;

import java.io.IOException;
import java.util.List;

/** Gives inputs to some of Keel's readers. An input is held as Latin-1 text, so that it can be any bytes. */
interface Harness extends AutoCloseable {
    /** Anything that it throws is a finding, but a {@code ProblemException} that {@link Judge} accepts. */
    void read(String input) throws IOException;

    /** Valid inputs that are made, and not kept as files. */
    default List<String> seeds() throws IOException {
        return List.of();
    }

    @Override
    default void close() {}
}
