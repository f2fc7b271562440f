package dev.keel.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.testing.Command;
import dev.keel.testing.Slow;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is past a limit is refused as that, in a heap that could not hold it. */
@Slow
class LimitsTest {
    @TempDir
    Path folder;

    /** For each project, what its refusal says. */
    private final Map<Path, String> refusals = new LinkedHashMap<>();

    /** Loads each project, and prints one line of what it met. */
    static final class Loads {
        public static void main(String[] projects) {
            for (String project : projects) {
                System.out.println(Run.keel("dump", project).err().replaceAll("\\R", " "));
            }
        }
    }

    @Test
    void eachRefusalFitsIn256Megabytes() throws IOException {
        grow(scene("", "main.scene.json: the file is larger than 128 MiB"), 129 << 20);
        grow(scene("", "main.scene.json: reading this file needs more than Java's"), 127 << 20);
        scene("{},".repeat(2_000_001), "main.scene.json:1:6000014: the file's lists have more than 2000000 objects");
        Path instances = scene("{'prefab':'p.json'},".repeat(1_000_001), "this makes more than 2000000 objects");
        write(instances.resolveSibling("p.json"), "{'children': [{}]}");
        ini("[Scene]\nk = " + "a#".repeat(8_000_000), "game.ini:2:1: there are more than");
        ini(
                "[Scene]\n" + ("k = " + "a#".repeat(60_000) + "a\n").repeat(99),
                "game.ini:18:1: there are more than 1000000 keys and items");
        ini(
                IntStream.range(0, 1_500_000).mapToObj(i -> "[" + i + "]\n").collect(joining()),
                "there are more than 250000 sections");

        Command.Result loads = Command.java(Loads.class, refusals.keySet().toArray())
                .with("JAVA_TOOL_OPTIONS", "-Xmx256m")
                .run();

        assertThat(loads.out().lines().toList())
                .as(loads.err())
                .zipSatisfy(
                        List.copyOf(refusals.values()),
                        (said, expected) -> assertThat(said).contains(expected));
    }

    private Path scene(String objects, String refusal) throws IOException {
        Path project = folder.resolve("project " + refusals.size());
        refusals.put(project, refusal);
        write(project.resolve("keel.json"), "{'scene': 'main.scene.json'}");
        return write(project.resolve("main.scene.json"), "{'objects': [" + objects + "]}");
    }

    private void ini(String text, String refusal) throws IOException {
        refusals.put(write(folder.resolve("project " + refusals.size() + "/game.ini"), text), refusal);
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text.replace('\'', '"'));
    }

    private static void grow(Path file, long bytes) throws IOException {
        try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "rw")) {
            open.setLength(bytes);
        }
    }
}
