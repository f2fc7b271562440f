package dev.keel.reload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Serves classes, and their bytes as resources, from memory. The analysis of loops distrusts a class file that is
 * younger than the JVM, since it may no longer be the code that runs; these bytes cannot change.
 */
final class MemoryLoader extends ClassLoader {
    static final String NAME = "keel-project";

    static {
        registerAsParallelCapable();
    }

    private final Map<String, byte[]> files;

    MemoryLoader(Map<String, byte[]> files, ClassLoader parent) {
        super(NAME, parent);
        this.files = files;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = files.get(name.replace('.', '/') + ".class");
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    @Override
    protected @Nullable URL findResource(String name) {
        byte[] bytes = name.endsWith("/") ? listing(name) : files.get(name);
        try {
            return bytes == null ? null : new URL(NAME, null, -1, "/" + name, new Opener(bytes));
        } catch (MalformedURLException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    protected Enumeration<URL> findResources(String name) {
        return Collections.enumeration(Stream.ofNullable(findResource(name)).toList());
    }

    /** A name on each line, as the URL of a folder on disk reads. */
    private byte @Nullable [] listing(String folder) {
        String names = files.keySet().stream()
                .filter(name -> name.startsWith(folder) && name.indexOf('/', folder.length()) < 0)
                .map(name -> name.substring(folder.length()) + "\n")
                .collect(joining());
        return names.isEmpty() ? null : names.getBytes(UTF_8);
    }

    private static final class Opener extends URLStreamHandler {
        private final byte[] bytes;

        Opener(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        protected URLConnection openConnection(URL url) {
            return new URLConnection(url) {
                @Override
                public void connect() {}

                @Override
                public InputStream getInputStream() {
                    return new ByteArrayInputStream(bytes);
                }
            };
        }
    }
}
