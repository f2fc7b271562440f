package dev.keel.project;

import dev.keel.testing.Checkout;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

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
        Stream<Path> fronts = Stream.of("README.md", "README.zh.md").map(Checkout.root()::resolve);
        return Stream.concat(fronts, files("docs", ".md")).toList();
    }

    /** The pages of the manual that have blocks in the language, but for the tutorial, which has a test of its own. */
    static Stream<Page> fenced(String language) {
        Pattern fence = Pattern.compile("^```" + language + "\\R(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);
        return manual().stream()
                .filter(file -> !file.endsWith("tutorial.md"))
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

    /** Each sound file that a block names becomes a tenth of a second of silence, whatever its extension, and each shader an empty file. */
    static void writeMediaOf(String block, Path folder) throws IOException {
        for (Matcher sound = Pattern.compile("\"([\\w/]+\\.(wav|ogg))\"").matcher(block); sound.find(); ) {
            Path file = folder.resolve(sound.group(1));
            Files.createDirectories(file.getParent());
            AudioInputStream silence = new AudioInputStream(
                    new ByteArrayInputStream(new byte[1600]), new AudioFormat(8000, 16, 1, true, false), 800);
            AudioSystem.write(silence, AudioFileFormat.Type.WAVE, file.toFile());
        }
        for (Matcher shader = Pattern.compile("\"([\\w/]+\\.glsl)\"").matcher(block); shader.find(); ) {
            Path file = folder.resolve(shader.group(1));
            Files.createDirectories(file.getParent());
            Files.writeString(file, "");
        }
    }
}
