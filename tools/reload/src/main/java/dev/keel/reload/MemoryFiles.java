package dev.keel.reload;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** Gives javac its sources from memory, and keeps there all that it and the processors write. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, byte[]> sources = new HashMap<>();
    private final Map<String, byte[]> output = new TreeMap<>();

    MemoryFiles(JavaFileManager classPath) {
        super(classPath);
    }

    JavaFileObject source(String path, String text) {
        sources.put(path, text.getBytes(UTF_8));
        return new MemoryFile(sources, path, JavaFileObject.Kind.SOURCE);
    }

    /** Classes and indexes, by resource name. */
    Map<String, byte[]> output() {
        return output;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
        return new MemoryFile(storeOf(location), className.replace('.', '/') + kind.extension, kind);
    }

    @Override
    public FileObject getFileForOutput(Location location, String packageName, String name, FileObject sibling) {
        String folder = packageName.isEmpty() ? "" : packageName.replace('.', '/') + "/";
        return new MemoryFile(storeOf(location), folder + name, JavaFileObject.Kind.OTHER);
    }

    @Override
    public boolean isSameFile(FileObject one, FileObject other) {
        return one.toUri().equals(other.toUri());
    }

    private Map<String, byte[]> storeOf(Location location) {
        return location == StandardLocation.CLASS_OUTPUT ? output : sources;
    }

    private static final class MemoryFile extends SimpleJavaFileObject {
        private final Map<String, byte[]> store;
        private final String path;

        MemoryFile(Map<String, byte[]> store, String path, Kind kind) {
            super(uriOf(path), kind);
            this.store = store;
            this.path = path;
        }

        private static URI uriOf(String path) {
            try {
                return new URI("memory", null, "/" + path, null);
            } catch (URISyntaxException e) {
                throw new IllegalArgumentException(e);
            }
        }

        @Override
        public String getName() {
            return path;
        }

        @Override
        public InputStream openInputStream() throws IOException {
            return new ByteArrayInputStream(bytes());
        }

        @Override
        public String getCharContent(boolean ignoreEncodingErrors) throws IOException {
            return new String(bytes(), UTF_8);
        }

        @Override
        public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override
                public void close() {
                    store.put(path, toByteArray());
                }
            };
        }

        @Override
        public Writer openWriter() {
            return new OutputStreamWriter(openOutputStream(), UTF_8);
        }

        private byte[] bytes() throws NoSuchFileException {
            byte[] bytes = store.get(path);
            if (bytes == null) {
                throw new NoSuchFileException(path);
            }
            return bytes;
        }
    }
}
