package dev.keel.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.reflect.ProblemException;
import dev.keel.testing.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
    private static final byte[] NEW = "new".getBytes(UTF_8);
    private static final int LARGE = 1 << 20;

    @TempDir
    Path folder;

    Path file;

    @BeforeEach
    void writeOldFile() throws IOException {
        file = Files.writeString(folder.resolve("a save.json"), "old");
    }

    @Test
    void aFileIsCreatedOrReplacedAndNothingElseIsLeft() throws IOException {
        AtomicFiles.write(file, NEW);
        AtomicFiles.write(folder.resolve("b"), out -> {
            out.write(NEW);
            out.close();
        });
        assertThat(file).hasContent("new");
        assertThat(folder.resolve("b")).hasContent("new");
        assertThat(names()).containsExactly("a save.json", "b");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void permissionsAndSymbolicLinksStay() throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file.getFileName());
        AtomicFiles.write(link, NEW);
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rwxr-----");
    }

    @Test
    void aFailureInOneFileLeavesAllAsTheyWere() throws IOException {
        Map<Path, AtomicFiles.Content> files = new LinkedHashMap<>();
        files.put(file, out -> out.write(NEW));
        files.put(folder.resolve("b"), out -> {
            out.write(new byte[LARGE]);
            throw new IOException("No space left on device");
        });
        assertThatThrownBy(() -> AtomicFiles.writeAll(files))
                .isInstanceOf(ProblemException.class)
                .hasMessage(folder.resolve("b") + ": cannot write this file: No space left on device");
        assertThat(file).hasContent("old");
        assertThat(names()).containsExactly("a save.json");
    }

    @Test
    void aPlaceThatCannotHoldAFileIsNamedAsTheCause() {
        assertThatThrownBy(() -> AtomicFiles.write(folder, NEW)).hasMessageEndingWith("it is a folder");
        assertThatThrownBy(() -> AtomicFiles.write(folder.resolve("no/b"), NEW))
                .hasMessageContaining("there is no such folder");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aDiskThatTakesNoMoreLeavesTheOldFileWhole() throws IOException {
        String classPath = System.getProperty("java.class.path");
        Command.Result result = Command.of(
                        "sh",
                        "-c",
                        "ulimit -f 200 && exec \"$@\"",
                        "sh",
                        Command.jdkTool("java"),
                        "-cp",
                        classPath,
                        Saver.class.getName(),
                        file,
                        0)
                .run();
        assertThat(result.err()).contains("a save.json: cannot write this file: ");
        assertThat(file).hasContent("old");
        assertThat(names()).containsExactly("a save.json");
    }

    @Test
    void aProcessKilledDuringASaveLeavesAWholeFileAndTheNextSaveTidiesUp() throws IOException {
        try (Command.Running saver = Command.java(Saver.class, file, 3).start()) {
            ProcessHandle.of(Long.parseLong(saver.awaitLine(""))).orElseThrow().destroyForcibly();
            assertThat(saver.await().status()).isNotZero();
        }
        assertThat(Files.readString(file).equals("2".repeat(LARGE))).isTrue();
        assertThat(names()).hasSize(2);
        AtomicFiles.write(file, NEW);
        assertThat(names()).containsExactly("a save.json");
    }

    /** Saves a number of times, then stops in the middle of one more save and prints its process id. */
    static final class Saver {
        private Saver() {}

        public static void main(String[] arguments) {
            Path file = Path.of(arguments[0]);
            for (int i = 0; i < Integer.parseInt(arguments[1]); i++) {
                AtomicFiles.write(file, String.valueOf(i).repeat(LARGE).getBytes(UTF_8));
            }
            AtomicFiles.write(file, out -> {
                out.write(new byte[LARGE]);
                System.out.println(ProcessHandle.current().pid());
                out.write(System.in.read());
            });
        }
    }

    private List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(path -> path.getFileName().toString()).sorted().toList();
        }
    }
}
