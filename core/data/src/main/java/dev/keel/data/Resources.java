package dev.keel.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.keel.reflect.Internal;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Reads the files in Keel's own jars, which unlike a user's are always there and always UTF-8. */
@Internal
public final class Resources {
    private Resources() {}

    /** The name is as {@link Class#getResource} takes it. */
    public static String text(Class<?> neighbour, String name) {
        try (InputStream in = requireNonNull(neighbour.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
