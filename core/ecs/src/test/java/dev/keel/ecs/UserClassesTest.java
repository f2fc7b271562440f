package dev.keel.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game as a user has it: in the default package, with private fields, and in a class loader of its own. */
class UserClassesTest {
    private static final String GAME = """
            import dev.keel.ecs.*;
            import dev.keel.reflect.Component;

            @Component class Spot {
                private float x, y;
                void right(float by) { x += by; }
                void up(float by) { y += by; }
                @Override public String toString() { return x + " " + y; }
            }

            public class Game implements java.util.function.Supplier<String> {
                @Component static class Pace { private float speed = 2; }

                @Override public String get() {
                    World world = new World();
                    Entity entity = world.spawn(new Spot(), new Pace());
                    Query query = world.query();
                    double dt = world.frame() + 0.5;
                    query.forEach((Spot spot, @In Pace pace) -> { %s });
                    return world.read(entity, Spot.class) + "\\n" + query.explain();
                }
            }
            """;

    @TempDir
    static Path builds;

    private static Path goesRight;
    private static Path goesUp;

    @TempDir
    Path folder;

    @BeforeAll
    static void compileTwoVersions() throws IOException {
        goesRight = builds.resolve("right");
        goesUp = builds.resolve("up");
        assertThat(compile(goesRight, "spot.right(pace.speed * (float) dt);", "-g"))
                .isEmpty();
        assertThat(compile(goesUp, "spot.up(pace.speed * (float) dt);", "-g")).isEmpty();
    }

    /** Returns the compiler's messages. The class files are dated long ago, as if built before this JVM started. */
    private static String compile(Path into, String body, String option) throws IOException {
        Path source = Files.writeString(Files.createDirectories(into).resolve("Game.java"), GAME.formatted(body));
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        ToolProvider.getSystemJavaCompiler()
                .run(null, messages, messages, "-proc:full", option, "-d", into.toString(), source.toString());
        try (Stream<Path> files = Files.walk(into)) {
            for (Path file : files.toList()) {
                Files.setLastModifiedTime(file, FileTime.fromMillis(86_400_000));
            }
        }
        return messages.toString(StandardCharsets.UTF_8);
    }

    private static URL[] urls(Path classes) throws IOException {
        return new URL[] {classes.toUri().toURL()};
    }

    private static Supplier<?> game(ClassLoader loader) throws ReflectiveOperationException {
        return (Supplier<?>) loader.loadClass("Game").getConstructor().newInstance();
    }

    private static String play(ClassLoader loader) throws ReflectiveOperationException {
        return (String) game(loader).get();
    }

    @Test
    void itRunsOnTheFastPathAndItsLoaderCanBeCollected() throws Exception {
        WeakReference<ClassLoader> loader = playAndForget();

        for (int i = 0; i < 20 && !loader.refersTo(null); i++) {
            System.gc();
        }

        assertThat(loader.get()).isNull();
    }

    private static WeakReference<ClassLoader> playAndForget() throws Exception {
        try (URLClassLoader loader = new URLClassLoader(urls(goesRight))) {
            assertThat(play(loader)).isEqualTo("""
                    1.0 0.0
                    Spot: reads x; writes x
                    @In Pace: reads speed; writes nothing
                    On the fast path.""");
            return new WeakReference<>(loader);
        }
    }

    @Test
    void withoutClassFilesEveryWriteIsStillStored() throws Exception {
        try (URLClassLoader secretive = new URLClassLoader(urls(goesRight)) {
            @Override
            public URL findResource(String name) {
                return null;
            }
        }) {
            assertThat(play(secretive)).startsWith("1.0 0.0").contains("@In Pace", "Not on the fast path");
        }
    }

    @Test
    void aClassFileRewrittenAfterLoadingLosesNoWrite() throws Exception {
        try (Stream<Path> files = Files.list(goesRight)) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(file.getFileName()), StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
        try (URLClassLoader loader = new URLClassLoader(urls(folder))) {
            Supplier<?> game = game(loader);

            Files.write(folder.resolve("Game.class"), Files.readAllBytes(goesUp.resolve("Game.class")));

            assertThat((String) game.get()).startsWith("1.0 0.0").contains("class file of Game is newer");
        }
    }

    @Test
    void aLoaderThatShadowsItsParentsClassesIsAnalysedByItsOwn() throws Exception {
        try (URLClassLoader parent = new URLClassLoader(urls(goesRight));
                URLClassLoader child = new URLClassLoader(urls(goesUp), parent) {
                    @Override
                    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                        boolean own = findLoadedClass(name) == null && findResource(name + ".class") != null;
                        return own ? findClass(name) : super.loadClass(name, resolve);
                    }
                }) {
            assertThat(play(child)).startsWith("0.0 1.0").contains("writes y", "On the fast path");
        }
    }

    @Test
    void aBuildWithoutTheProcessorIsExplained() throws Exception {
        assertThat(compile(folder, "", "-proc:none")).isEmpty();

        try (URLClassLoader loader = new URLClassLoader(urls(folder))) {
            assertThatThrownBy(() -> play(loader)).hasMessageContainingAll("Spot has no descriptor", "-proc:full");
        }
    }

    @Test
    void getDoesNotCompileForAComponent() throws IOException {
        assertThat(compile(folder, "world.get(entity, Spot.class);", "-XDrawDiagnostics"))
                .contains("compiler.err.cant.apply.symbol: kindname.method, get");
    }
}
