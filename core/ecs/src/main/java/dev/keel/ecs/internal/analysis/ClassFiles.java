package dev.keel.ecs.internal.analysis;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the bytecode of loaded classes for one analysis, and notices when it may not be the code that runs. */
final class ClassFiles {
    /** When the JVM started, and whether it lets a debugger swap code. */
    private record Launch(long startMillis, boolean debugged) {
        static Launch read() {
            try {
                var runtime = ManagementFactory.getRuntimeMXBean();
                return new Launch(
                        runtime.getStartTime(),
                        runtime.getInputArguments().stream()
                                .anyMatch(option -> option.startsWith("-agentlib:jdwp")
                                        || option.startsWith("-Xrunjdwp")
                                        || (option.startsWith("-agentpath:") && option.contains("jdwp"))));
            } catch (LinkageError withoutManagementModule) {
                return new Launch(0, false);
            }
        }
    }

    private static final Launch LAUNCH = Launch.read();

    private final Map<Class<?>, Optional<ClassReader>> readers = new HashMap<>();
    private @Nullable Class<?> suspect;

    static boolean mayBeSwapped() {
        return LAUNCH.debugged();
    }

    static boolean isJdk(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader == null || loader == ClassLoader.getPlatformClassLoader();
    }

    /** A class that was read from a file younger than this JVM, and so perhaps rewritten after it was loaded. */
    @Nullable
    Class<?> suspect() {
        return suspect;
    }

    /** Null if the class file or the method cannot be found, or the method has no bytecode. */
    @Nullable
    MethodNode method(Class<?> owner, String methodName, String descriptor) {
        ClassReader reader = readers.computeIfAbsent(owner, this::read).orElse(null);
        if (reader == null) {
            return null;
        }
        // JOML's classes have hundreds of methods each, so only the one asked for is decoded.
        ClassNode node = new ClassNode(Opcodes.ASM9) {
            @Override
            public @Nullable MethodVisitor visitMethod(
                    int access, String otherName, String otherDescriptor, String signature, String[] exceptions) {
                return methodName.equals(otherName) && descriptor.equals(otherDescriptor)
                        ? super.visitMethod(access, methodName, descriptor, signature, exceptions)
                        : null;
            }
        };
        reader.accept(node, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        return node.methods.stream()
                .filter(method -> method.instructions.size() > 0)
                .findFirst()
                .orElse(null);
    }

    private Optional<ClassReader> read(Class<?> type) {
        String resource = type.getName().replace('.', '/') + ".class";
        try {
            byte[] bytes = isJdk(type)
                    ? readAll(type.getModule().getResourceAsStream(resource))
                    : readFromOwnLoader(type, resource);
            return Optional.ofNullable(bytes).map(ClassReader::new);
        } catch (IOException | URISyntaxException | RuntimeException unreadableOrTooNewForAsm) {
            return Optional.empty();
        }
    }

    private byte @Nullable [] readFromOwnLoader(Class<?> type, String resource) throws IOException, URISyntaxException {
        ClassLoader loader = type.getClassLoader();
        byte[] bytes = readAll(loader.getResourceAsStream(resource));
        URL url = loader.getResource(resource);
        ClassLoader parent = loader.getParent();
        if (parent != null && Arrays.equals(bytes, readAll(parent.getResourceAsStream(resource)))) {
            // Resources come from the parent first, even when the loader has defined its own version of the class.
            url = loader instanceof URLClassLoader own ? own.findResource(resource) : null;
            bytes = url == null ? null : readAll(url.openStream());
        }
        if (bytes != null && url != null && lastModified(url) >= LAUNCH.startMillis()) {
            suspect = Objects.requireNonNullElse(suspect, type);
        }
        return bytes;
    }

    /** Before any launch if the class does not come from a file. */
    private static long lastModified(URL url) throws IOException, URISyntaxException {
        URL file = url.getProtocol().equals("jar") && url.openConnection() instanceof JarURLConnection jar
                ? jar.getJarFileURL()
                : url;
        return file.getProtocol().equals("file") ? new File(file.toURI()).lastModified() : -1;
    }

    private static byte @Nullable [] readAll(@Nullable InputStream stream) throws IOException {
        try (stream) {
            return stream == null ? null : stream.readAllBytes();
        }
    }
}
