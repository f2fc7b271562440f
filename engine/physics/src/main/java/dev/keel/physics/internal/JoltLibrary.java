package dev.keel.physics.internal;

import com.github.stephengold.joltjni.Jolt;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Loads and starts the native library, once. Making any Jolt object before that ends the JVM. */
final class JoltLibrary {
    private static final String COPY_PREFIX = "keel-jolt-";
    private static final Map<String, String> ARTIFACTS = Map.of(
            "linux/x86-64", "Linux64",
            "linux/aarch64", "Linux_ARM64",
            "windows/x86-64", "Windows64",
            "osx/x86-64", "MacOSX64",
            "osx/aarch64", "MacOSX_ARM64");

    private static boolean started;

    private JoltLibrary() {}

    static synchronized void start() {
        if (started) {
            return;
        }
        load();
        Jolt.registerDefaultAllocator();
        Jolt.installDefaultAssertCallback();
        Jolt.installDefaultTraceCallback();
        Jolt.newFactory();
        Jolt.registerTypes();
        started = true;
    }

    private static void load() {
        String system = System.getProperty("os.name");
        String processor = System.getProperty("os.arch");
        String file = System.mapLibraryName("joltjni");
        String platform = folder(system) + "/" + subfolder(processor);
        String resource = "/" + platform + "/com/github/stephengold/" + file;
        try (InputStream library = Jolt.class.getResourceAsStream(resource)) {
            if (library == null) {
                throw new RefusedValue(
                        "", "physics has no native library for " + system + " on " + processor, howToGet(platform));
            }
            loadCopy(library, file);
        } catch (IOException | UnsatisfiedLinkError e) {
            throw new RefusedValue(
                    "",
                    "the native library of physics could not be loaded: " + e,
                    "point -Djava.io.tmpdir at a folder where files can be written and run; Linux needs glibc 2.35");
        }
    }

    private static String howToGet(String platform) {
        String artifact = ARTIFACTS.get(platform);
        return artifact == null
                ? "use Linux or macOS on x86-64 or ARM64, or Windows on x86-64, with a 64-bit Java"
                : "put com.github.stephengold:jolt-jni-" + artifact + ":0.9.9:ReleaseSp on the class path;"
                        + " for the keel command, in its lib folder";
    }

    /** Each JVM loads a private copy, so none can see another's half-written file. */
    private static void loadCopy(InputStream library, String file) throws IOException {
        Path copy = Files.createTempFile(COPY_PREFIX, file).toAbsolutePath();
        try {
            try (OutputStream out = Files.newOutputStream(copy)) {
                library.transferTo(out);
            }
            System.load(copy.toString());
        } finally {
            if (!copy.toFile().delete()) {
                deleteEarlierCopies(copy.toFile().getParentFile());
            }
        }
    }

    /** Windows cannot delete a library that is in use, so there each run clears up after those that have ended. */
    private static void deleteEarlierCopies(File folder) {
        long loadedByNow = System.currentTimeMillis() - TimeUnit.MINUTES.toMillis(1);
        File[] copies = folder.listFiles(f -> f.getName().startsWith(COPY_PREFIX) && f.lastModified() < loadedByNow);
        if (copies != null) {
            for (File copy : copies) {
                copy.delete();
            }
        }
    }

    private static String folder(String system) {
        String name = system.toLowerCase(Locale.ROOT);
        if (name.startsWith("mac")) {
            return "osx";
        }
        return name.startsWith("windows") ? "windows" : name;
    }

    private static String subfolder(String processor) {
        return processor.equals("amd64") || processor.equals("x86_64") ? "x86-64" : processor;
    }
}
