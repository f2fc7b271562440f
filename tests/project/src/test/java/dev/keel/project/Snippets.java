package dev.keel.project;

import dev.keel.testing.Checkout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The code that the docs and the Javadoc show. */
final class Snippets {
    private static final Pattern JAVADOC = Pattern.compile("<pre>\\{@code\\R(.*?)\\R\\s*\\* }</pre>", Pattern.DOTALL);

    private Snippets() {}

    /** The blocks of one file. */
    record Page(Path file, List<String> blocks) {
        @Override
        public String toString() {
            return Checkout.root().relativize(file).toString();
        }
    }

    static List<Path> manual() {
        return Stream.concat(Stream.of(Checkout.root().resolve("README.md")), files("docs", ".md"))
                .toList();
    }

    /** The pages of the manual that have blocks in the language. */
    static Stream<Page> fenced(String language) {
        Pattern fence = Pattern.compile("^```" + language + "\\R(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);
        return manual().stream()
                .map(file -> page(file, fence, UnaryOperator.identity()))
                .filter(page -> !page.blocks().isEmpty());
    }

    static Stream<Path> sources() {
        return Stream.of("core", "engine", "formats", "tools").flatMap(folder -> files(folder, ".java"));
    }

    static Stream<Page> javadoc() {
        return sources()
                .filter(file -> file.toString().replace('\\', '/').contains("/src/main/"))
                .map(file -> page(file, JAVADOC, block -> block.replaceAll("(?m)^\\s*\\* ?", "")))
                .filter(page -> !page.blocks().isEmpty());
    }

    private static Page page(Path file, Pattern block, UnaryOperator<String> clean) {
        return new Page(
                file,
                block.matcher(read(file))
                        .results()
                        .map(match -> clean.apply(match.group(1)))
                        .toList());
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Stream<Path> files(String folder, String suffix) {
        try (Stream<Path> all = Files.walk(Checkout.root().resolve(folder))) {
            return all.filter(file -> file.toString().endsWith(suffix)).sorted().toList().stream();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
