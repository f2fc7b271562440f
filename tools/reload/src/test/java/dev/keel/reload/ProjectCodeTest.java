package dev.keel.reload;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.keel.ecs.EngineModule;
import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.TypeRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectCodeTest {
    private static final String IMPORTS = "import dev.keel.ecs.*; import dev.keel.reflect.*;\n";

    @TempDir
    Path project;

    @TempDir
    Path cache;

    private Path write(String name, String text) throws IOException {
        Path file = project.resolve("src").resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private ProjectCode load() {
        return ProjectCode.load(project, cache).orElseThrow();
    }

    private static TypeRegistry typesOf(ProjectCode code) {
        return TypeRegistry.load(code.classLoader());
    }

    private List<String> errors() {
        return catchThrowableOfType(ProblemException.class, this::load).problems().stream()
                .map(Problem::toString)
                .toList();
    }

    @Test
    void aProjectWithNoJavaHasNoCode() throws IOException {
        write(".#Lock.java", "not Java");
        write("notes.txt", "nor this");
        assertThat(ProjectCode.load(project, cache)).isEmpty();
    }

    @Test
    void loopsAreOnTheFastPathFreshOrCached() throws IOException {
        write("game/Game.java", "package game;" + IMPORTS + """
                @Component class Position { private float x; void move(float by) { x += by; } }
                @Component class Velocity { float x = 2; }
                class Game implements EngineModule {
                    public void start(World world) {
                        Entity ball = world.spawn(new Position(), new Velocity());
                        Query query = world.query();
                        query.forEach((Position p, @In Velocity v) -> p.move(v.x));
                        world.report(Problem.warning(query.explain()));
                        world.report(Problem.warning(Values.toString(world.read(ball, Position.class))));
                    }
                }""");
        for (ProjectCode code : List.of(load(), load())) {
            List<String> said = new ArrayList<>();
            try (World world = new World(typesOf(code))) {
                world.onProblem(problem -> said.add(problem.cause()));
                world.install(code.newModules().toArray(EngineModule[]::new));
            }
            assertThat(said.get(0)).contains("writes x").endsWith("On the fast path.");
            assertThat(said.get(1)).isEqualTo("Position{x=2.0}");
        }
    }

    @Test
    void onlyModulesThatNeedNothingAreMade() throws IOException {
        write("Modules.java", IMPORTS + """
                abstract class Base implements EngineModule { public void start(World world) {} }
                class Zebra extends Base {
                    static class Nested extends Base {}
                    class Inner extends Base {}
                    private static class Secret extends Base {}
                }
                record Tuned(int level) implements EngineModule { public void start(World world) {} }
                class Aardvark<T> extends Base {}
                class Bystander { static { if (true) throw new Error(); } }""");
        assertThat(load().newModules())
                .map(module -> module.getClass().getName())
                .containsExactly("Aardvark", "Zebra", "Zebra$Nested");
    }

    @Test
    void theCacheFollowsContentAndNotDates() throws IOException {
        Path door = write("Door.java", IMPORTS + "@Component class Door { int aaa; }");
        Path key = write("Key.java", IMPORTS + "@Component class Key {}");
        ProjectCode first = load();
        Files.setLastModifiedTime(first.jar(), FileTime.fromMillis(0));
        Files.setLastModifiedTime(door, FileTime.fromMillis(0));
        assertThat(Files.getLastModifiedTime(load().jar()))
                .as("not compiled again")
                .isEqualTo(FileTime.fromMillis(0));

        Files.setLastModifiedTime(
                write("Door.java", IMPORTS + "@Component class Door { int bbb; }"), FileTime.fromMillis(0));
        Files.delete(key);
        TypeRegistry second = typesOf(load());
        assertThat(second.get("Door").properties().get(0).name()).isEqualTo("bbb");
        assertThat(second.find("Key")).isEmpty();
        assertThat(typesOf(first).get("Door").properties().get(0).name()).isEqualTo("aaa");
        assertThat(project.toFile().list()).containsExactly("src");
    }

    @Test
    void aDamagedOrUnusableCacheOnlyCostsTime() throws IOException {
        write("Door.java", IMPORTS + "@Component class Door {}");
        Path jar = load().jar();
        byte[] whole = Files.readAllBytes(jar);
        byte[] flipped = whole.clone();
        flipped[whole.length / 3] ^= 4;
        for (byte[] damaged : List.of(new byte[0], Arrays.copyOf(whole, whole.length / 2), flipped)) {
            Files.write(jar, damaged);
            assertThat(typesOf(load()).create("Door")).isNotNull();
        }
        ProjectCode uncached =
                ProjectCode.load(project, jar.resolve("under a file")).orElseThrow();
        assertThat(typesOf(uncached).create("Door")).isNotNull();
        assertThatThrownBy(uncached::jar).hasMessageContaining("KEEL_CACHE");
    }

    @Test
    void theCacheDropsItsOldestBuildsAndNothingElse() throws IOException {
        for (int i = 0; i < 100; i++) {
            Files.setLastModifiedTime(
                    Files.createFile(cache.resolve("classes-%064x.jar".formatted(i))), FileTime.fromMillis(i * 1000L));
        }
        Path foreign = Files.setLastModifiedTime(Files.createFile(cache.resolve("mine.jar")), FileTime.fromMillis(0));
        write("A.java", "class A {}");
        load();
        assertThat(cache.toFile().list()).hasSize(BuildCache.MOST_KEPT + 1);
        assertThat(foreign).exists();
    }

    @Test
    void compilationsAtOnceShareOneEntry() throws IOException {
        write("Door.java", IMPORTS + "@Component class Door {}");
        assertThat(IntStream.range(0, 3)
                        .parallel()
                        .mapToObj(i -> typesOf(load()).find("Door")))
                .allMatch(found -> found.isPresent());
        assertThat(cache.toFile().list()).hasSize(1);
    }

    @Test
    void everyErrorHasItsFileLineAndColumn() throws IOException {
        write("my game/A.java", "class A {\r\n\tint x = nope;\r\n}");
        write("B.java", "class B { String s = 1; }");
        assertThat(errors())
                .containsExactlyInAnyOrder(
                        "src/B.java:1:22: incompatible types: int cannot be converted to java.lang.String",
                        "src/my game/A.java:2:10: cannot find symbol; symbol: variable nope; location: class A");
    }

    @Test
    void theProcessorsErrorsAreProblemsToo() throws IOException {
        write("A.java", IMPORTS + "@Component class A { Thread worker; }");
        assertThat(errors())
                .singleElement()
                .asString()
                .startsWith("src/A.java:2:29: ")
                .contains("Fix: ");
    }

    @Test
    void sourcesReadAsEditorsSaveThem() throws IOException {
        write("A.java", "\uFEFF" + IMPORTS + "@Component class A { /** Größe. */ float größe; }");
        Files.writeString(project.resolve("src/B.java"), IMPORTS + "@Component class Bär {}", UTF_16);
        write("module-info.java", "module game {}");
        for (TypeRegistry types : List.of(typesOf(load()), typesOf(load()))) {
            assertThat(types.get("A").properties().get(0).name()).isEqualTo("größe");
            assertThat(types.find("Bär")).isPresent();
        }
    }

    @Test
    void aFailureIsLocatedInTheProject() throws IOException {
        write("b/Game.java", "package b; class Game {}");
        write("a/Game.java", "package a;" + IMPORTS + """
                class Game implements EngineModule {
                    int lives = Integer.parseInt("nine");
                    public void start(World world) {}
                }""");
        ProjectCode code = load();
        assertThat(code.locate(catchThrowable(code::newModules)).orElseThrow())
                .asString()
                .startsWith("src/a/Game.java:3: java.lang.NumberFormatException");
        assertThat(code.locate(new IllegalStateException())).isEmpty();
    }
}
