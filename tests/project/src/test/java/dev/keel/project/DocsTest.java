package dev.keel.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.data.Json;
import dev.keel.data.Node;
import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import dev.keel.scene.Project;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DocsTest {
    @TempDir
    Path folder;

    static Stream<Snippets.Page> javaPages() {
        return Stream.concat(Snippets.fenced("java"), Snippets.javadoc());
    }

    static Stream<Snippets.Page> jsonPages() {
        return Snippets.fenced("json");
    }

    static List<Path> manual() {
        return Snippets.manual();
    }

    @ParameterizedTest
    @MethodSource("javaPages")
    void javaCompilesAndItsAssertionsHold(Snippets.Page page) throws Exception {
        Path source = Files.writeString(folder.resolve("Snippet.java"), SnippetProgram.of(page.blocks()));
        var messages = new java.io.ByteArrayOutputStream();
        String[] arguments = {
            "-proc:full",
            "-encoding",
            "UTF-8",
            "-cp",
            System.getProperty("java.class.path"),
            "-d",
            folder.toString(),
            source.toString()
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments))
                .as(messages.toString(UTF_8))
                .isZero();

        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, before)) {
            loader.setDefaultAssertionStatus(true);
            Thread.currentThread().setContextClassLoader(loader);
            loader.loadClass("Snippet").getMethod("run").invoke(null);
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    /** A block that opens with a comment naming a file is that file; any other with a "keel" key is a scene. */
    @ParameterizedTest
    @MethodSource("jsonPages")
    void jsonParsesAndItsScenesLoadWithoutAProblem(Snippets.Page page) throws IOException {
        Files.writeString(folder.resolve("keel.json"), "{}");
        writeLuaFilesOf(page);
        List<String> scenes = new ArrayList<>();
        for (String block : page.blocks()) {
            Node root = Json.parse(block, page.toString());
            Matcher named = Pattern.compile("// (\\S+\\.json)\\R").matcher(block);
            String file = named.lookingAt() ? named.group(1) : scenes.size() + ".scene.json";
            Files.createDirectories(folder.resolve(file).getParent());
            Files.writeString(folder.resolve(file), block);
            Snippets.writeMediaOf(block, folder);
            if (file.endsWith(".scene.json")
                    && root instanceof Node.Mapping mapping
                    && mapping.get("keel").isPresent()) {
                scenes.add(file);
            }
        }
        List<Problem> problems = new ArrayList<>();
        for (String scene : scenes) {
            try (World world = new World()) {
                world.onProblem(problems::add);
                Project.open(folder).load(world, scene);
            }
        }
        assertThat(problems).isEmpty();
    }

    /** A page's scenes may use the types that its Lua declares. */
    private void writeLuaFilesOf(Snippets.Page page) throws IOException {
        List<String> blocks = Snippets.fenced("lua")
                .filter(other -> other.toString().equals(page.toString()))
                .flatMap(other -> other.blocks().stream())
                .toList();
        for (String block : blocks) {
            Matcher named = Pattern.compile("-- (\\S+\\.lua)\\R").matcher(block);
            if (named.lookingAt()) {
                Files.createDirectories(folder.resolve(named.group(1)).getParent());
                Files.writeString(folder.resolve(named.group(1)), block);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("manual")
    void linksLeadToFiles(Path page) {
        Pattern link = Pattern.compile("]\\((?!\\w+:|#)([^)#]+)[^)]*\\)");
        assertThat(link.matcher(Snippets.read(page)).results().map(match -> page.resolveSibling(match.group(1))))
                .allSatisfy(target -> assertThat(target).exists());
    }

    /** A claim in the manual may cite its test, as in {@code TypeTest.eachDeclarationHasItsKind}. */
    @ParameterizedTest
    @MethodSource("manual")
    void theTestsThatAPageCitesExist(Path page) {
        List<Path> tests = Snippets.sources()
                .filter(file -> file.toString().endsWith("Test.java"))
                .toList();
        assertThat(Pattern.compile("`(\\w+Test)\\.(\\w+)`")
                        .matcher(Snippets.read(page))
                        .results())
                .allSatisfy(cited -> assertThat(tests)
                        .as(cited.group())
                        .anyMatch(file -> file.endsWith(cited.group(1) + ".java")
                                && Snippets.read(file).contains("void " + cited.group(2) + "(")));
    }
}
