package dev.keel.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.reflect.Accessor;
import dev.keel.reflect.Property;
import dev.keel.reflect.Type;
import dev.keel.reflect.TypeRegistry;
import dev.keel.reflect.Values;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The processor in builds as users have them: with plain javac, in steps, and merged into one jar. */
class BuildsTest {
    @TempDir
    Path folder;

    private Path compile(String output, String fileName, String code, String... options) throws IOException {
        Path classes = Files.createDirectories(folder.resolve(output));
        Path source = Files.writeString(folder.resolve(fileName), code);
        String classPath = Stream.of("", "library", output)
                .map(other -> other.isEmpty()
                        ? System.getProperty("java.class.path")
                        : folder.resolve(other).toString())
                .collect(joining(File.pathSeparator));
        List<String> arguments =
                new ArrayList<>(List.of("-proc:full", "-Xlint:all,-path", "-Werror", "-cp", classPath));
        arguments.addAll(List.of(options));
        arguments.addAll(List.of("-d", classes.toString(), source.toString()));
        var messages = new java.io.ByteArrayOutputStream();
        int status =
                ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new));
        assertThat(status).as(messages.toString(UTF_8)).isZero();
        return classes;
    }

    private static URLClassLoader load(Path... roots) throws IOException {
        URL[] urls = new URL[roots.length];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = roots[i].toUri().toURL();
        }
        return new URLClassLoader(urls, BuildsTest.class.getClassLoader());
    }

    @Test
    void classesInTheDefaultPackageOfOneFileCompileWithoutAWarning() throws IOException {
        Path classes = compile("out dir", "Game.java", """
                import dev.keel.reflect.*;
                @Component class Position { float x; @Deprecated private float größe = 2; }
                @Reflect class Descriptor { Position Object; Metadata type; java.util.List<? extends Position> all; }
                @Reflect class Metadata { private char c; @Expose private static void say(String... words) {} }
                public class Game {}
                """, "-encoding", "UTF-8");
        try (URLClassLoader loader = load(classes)) {
            TypeRegistry registry = TypeRegistry.load(loader);
            Type<?> position = registry.find("Position").orElseThrow();
            assertThat(position.property("größe").get(position.create())).isEqualTo(2f);
            assertThat(registry.find("Metadata").orElseThrow().methods().get(0).call(null, List.of("a")))
                    .isNull();
        }
    }

    @Test
    void anIncrementalBuildKeepsTheTypesThatItDidNotCompile() throws IOException {
        compile("out", "A.java", "package p; @dev.keel.reflect.Reflect class A {}");
        compile("out", "Gone.java", "package p; @dev.keel.reflect.Reflect class Gone {}");
        Files.delete(folder.resolve("out/p/Gone.class"));
        Path classes = compile("out", "B.java", "package p; @dev.keel.reflect.Reflect class B { A a; }");
        try (URLClassLoader loader = load(classes)) {
            assertThat(TypeRegistry.load(loader).types())
                    .extracting(Type::name)
                    .contains("A", "B")
                    .doesNotContain("Gone");
        }
    }

    @Test
    void aJarMergedFromTwoBuildsHasTheTypesOfBoth() throws IOException {
        List<Path> builds = List.of(
                compile("one", "A.java", "package p; @dev.keel.reflect.Reflect class A {}"),
                compile("two", "B.java", "package q; @dev.keel.reflect.Reflect class B {}"));
        Map<String, Path> merged = new TreeMap<>();
        for (Path build : builds) {
            try (Stream<Path> files = Files.walk(build)) {
                files.skip(1)
                        .forEach(file ->
                                merged.put(build.relativize(file) + (Files.isDirectory(file) ? "/" : ""), file));
            }
        }
        Path jar = folder.resolve("game.jar");
        try (var out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (var entry : merged.entrySet()) {
                out.putNextEntry(new JarEntry(entry.getKey().replace('\\', '/')));
                if (Files.isRegularFile(entry.getValue())) {
                    Files.copy(entry.getValue(), out);
                }
            }
        }
        try (URLClassLoader loader = load(jar)) {
            assertThat(TypeRegistry.load(loader).types())
                    .extracting(Type::qualifiedName)
                    .contains("p.A", "q.B");
        }
    }

    @Test
    void aLibrarysClassIsReflectedByNamingIt() throws IOException {
        Path library = compile(
                "library",
                "Vec.java",
                "package lib; public class Vec { private float x = 3; int cache; public float twice() { return 2 * x; } }",
                "-proc:none");
        compile(
                "out",
                "Bridge.java",
                "@dev.keel.reflect.ReflectForeign(value = lib.Vec.class, fields = \"x\", methods = \"twice\") class Bridge {}");
        Path game = compile("out", "Ship.java", "@dev.keel.reflect.Reflect class Ship { lib.Vec at = new lib.Vec(); }");
        try (URLClassLoader loader = load(library, game)) {
            Type<?> ship = TypeRegistry.load(loader).find("Ship").orElseThrow();
            assertThat(Accessor.of(ship, "at.twice").call(ship.create())).isEqualTo(6f);
            assertThat(ship.property("at").valueType().type().properties())
                    .extracting(Property::name)
                    .containsExactly("x");
        }
    }

    @Test
    void aProjectsTypeTakesItsNameFromKeelsButNotFromAnotherOfItsOwn() throws IOException {
        Path one = compile("one", "Ogre.java", "package p; @dev.keel.reflect.Reflect class Ogre {}");
        Path two = compile("two", "Ogre.java", "package q; @dev.keel.reflect.Reflect class Ogre {}");
        try (URLClassLoader alone = load(one);
                URLClassLoader both = load(one, two)) {
            assertThat(TypeRegistry.load(alone).find("Ogre").map(Type::qualifiedName))
                    .contains("p.Ogre");
            assertThatThrownBy(() -> TypeRegistry.load(both).find("Ogre")).hasMessageContaining("p.Ogre and q.Ogre");
        }
    }

    @Test
    void aBuildThatSkippedTheProcessorIsToldSo() throws Exception {
        Path classes = compile("out", "A.java", "@dev.keel.reflect.Component class A {}", "-proc:none");
        try (URLClassLoader loader = load(classes)) {
            Class<?> undescribed = loader.loadClass("A");
            assertThatThrownBy(() -> Type.of(undescribed))
                    .hasMessageContaining("no descriptor")
                    .hasMessageContaining("-proc:full");
        }
    }

    private static final String GATE = """
                package p;
                import dev.keel.reflect.*;
                /** A gate. */
                @Reflect abstract class Gate<T> {
                    /** How far. */ @Label("Angle") @Unit("rad") @Category("Pose") @Meta(key = "synced") @Range(max = 3) private float angle;
                    java.util.UUID id;
                    Signal<Void> opened = new Signal<>();
                    @Event abstract long knock(java.util.List<String> words, String... more) throws java.io.IOException;
                    @Leaf static java.util.UUID parse(String text) { return java.util.UUID.fromString(text); }
                }
                """;

    @Test
    void theOutputIsTheSameOnEveryRun() throws IOException {
        Path one = compile("one", "Gate.java", GATE);
        Path two = compile("two", "Gate.java", GATE);
        try (Stream<Path> files = Files.walk(one)) {
            assertThat(files.filter(Files::isRegularFile))
                    .hasSizeGreaterThan(5)
                    .allSatisfy(file -> assertThat(file).hasSameBinaryContentAs(two.resolve(one.relativize(file))));
        }
    }

    @Test
    void aShippingBuildLeavesOutWhatIsOnlyForEditors() throws IOException {
        try (URLClassLoader loader = load(compile("out", "Gate.java", GATE, "-Akeel.editorMetadata=false"))) {
            Type<?> gate = TypeRegistry.load(loader).get("Gate");
            assertThat(gate.metadata().values()).isEmpty();
            assertThat(gate.property("angle").metadata().values()).containsOnlyKeys("synced");
            assertThat(gate.property("angle").metadata().max()).isEqualTo(3);
        }
    }

    @Test
    void aLeafServesLaterCompilationsToo() throws IOException {
        Path library = compile("library", "Gate.java", GATE);
        try (URLClassLoader loader = load(
                library, compile("out", "Key.java", "@dev.keel.reflect.Reflect class Key { java.util.UUID id; }"))) {
            assertThat(TypeRegistry.load(loader).get("Key").property("id").accept("0-0-0-0-1"))
                    .isEqualTo(new java.util.UUID(0, 1));
        }
    }

    @Test
    void aModuleJoinsLaterAndItsLoaderIsFreeOnceItLeaves() throws Exception {
        TypeRegistry registry = TypeRegistry.load(getClass().getClassLoader());
        URLClassLoader loader = load(compile("out", "Gate.java", GATE, "-Akeel.module=castle"));
        registry.add(loader);
        assertThat(registry.typesOf("castle"))
                .singleElement()
                .satisfies(gate ->
                        assertThat(Values.toString(Values.copy(gate.create()))).startsWith("Gate{angle=0.0"));

        registry.remove("castle");
        loader.close();
        var left = new java.lang.ref.WeakReference<>(loader);
        loader = null;
        for (int i = 0; i < 50 && left.get() != null; i++) {
            System.gc();
            Thread.sleep(10);
        }
        assertThat(left.get()).isNull();
        assertThat(registry.find("Gate")).isEmpty();
    }

    @Test
    void onlyTheDescriptorsInUseAreLoaded() throws IOException {
        String chain = IntStream.range(0, 50)
                .mapToObj(i -> "@dev.keel.reflect.Reflect class T" + i + " { int x; T" + (i + 1) % 50 + " next; }")
                .collect(joining());
        List<String> loaded = new ArrayList<>();
        try (URLClassLoader loader =
                new URLClassLoader(
                        new URL[] {
                            compile("out", "All.java", chain, "-Xlint:-auxiliaryclass")
                                    .toUri()
                                    .toURL()
                        },
                        getClass().getClassLoader()) {
                    @Override
                    protected Class<?> findClass(String name) throws ClassNotFoundException {
                        loaded.add(name);
                        return super.findClass(name);
                    }
                }) {
            Type<?> type = TypeRegistry.load(loader).get("T7");
            Accessor.of(type, "x").setLong(type.create(), 1);
            assertThat(loaded).filteredOn(name -> name.endsWith("_Keel")).containsExactly("T7_Keel");
        }
    }

    @Test
    void aTypeThatIsShownAgainAsAClassFileKeepsItsTooltipsAndAChangedOneGetsNewOnes() throws IOException {
        compile("out", "A.java", "package p; /** First. */ @dev.keel.reflect.Reflect class A {}");
        compile("out", "B.java", "package p; /** Old. */ @dev.keel.reflect.Reflect class B {}");
        Path classes = compile(
                "out",
                "B.java",
                "package p; /** New. */ @dev.keel.reflect.Reflect class B {}",
                "-Xlint:-processing",
                "p.A");
        try (URLClassLoader loader = load(classes)) {
            TypeRegistry registry = TypeRegistry.load(loader);
            assertThat(Stream.of("A", "B")
                            .map(name -> registry.get(name).metadata().tooltip().orElse("")))
                    .containsExactly("First.", "New.");
        }
    }
}
