package dev.keel.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.testing.Checkout;
import dev.keel.testing.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The keel script in a small checkout, whose Maven only copies a source file and whose Java only prints it. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the launcher is a shell script")
class LauncherTest {
    @TempDir
    Path folder;

    private Path checkout;
    private Path sources;

    @BeforeEach
    void makeCheckout() throws IOException {
        checkout = folder.resolve("my checkout");
        sources = Files.createDirectories(checkout.resolve("core/a/src/main"));
        for (String empty : List.of(".mvn", "engine", "formats", "tools", "jdk/bin")) {
            Files.createDirectories(checkout.resolve(empty));
        }
        Files.copy(Checkout.root().resolve("keel"), checkout.resolve("keel"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.writeString(checkout.resolve("pom.xml"), "");
        Files.writeString(sources.resolve("A.java"), "one");
        Files.writeString(checkout.resolve("mvnw"), """
                echo 'from Maven'
                ! grep -q broken core/a/src/main/* || exit 1
                mkdir .keel/next && cat core/a/src/main/* >.keel/next/built
                """);
        Path java = Files.writeString(checkout.resolve("jdk/bin/java"), """
                #!/bin/sh
                cat "$JAVA_HOME/../.keel/lib/built"
                for last; do :; done
                printf ' %s' "$last"
                """);
        assertThat(java.toFile().setExecutable(true)).isTrue();
    }

    private Command.Result keel(Path launcher) {
        return Command.of(launcher, "a  *")
                .in(folder)
                .with("JAVA_HOME", checkout.resolve("jdk").toString())
                .run();
    }

    private Command.Result keel() {
        return keel(checkout.resolve("keel"));
    }

    @Test
    void itBuildsOnceSaysSoAndPassesArgumentsUntouched() throws IOException {
        Command.Result first = keel();
        assertThat(first.out()).isEqualTo("one a  *");
        assertThat(first.err()).startsWith("keel: building");
        assertThat(keel(Files.createSymbolicLink(folder.resolve("link"), checkout.resolve("keel"))))
                .isEqualTo(new Command.Result(0, "one a  *", ""));
    }

    @Test
    void itSeesAnEditWithAnOldDateAndADeletedFile() throws IOException {
        Files.writeString(sources.resolve("B.java"), "+b");
        assertThat(keel().out()).startsWith("one+b ");

        Files.setLastModifiedTime(Files.writeString(sources.resolve("A.java"), "two"), FileTime.fromMillis(0));
        assertThat(keel().out()).startsWith("two+b ");

        Files.delete(sources.resolve("B.java"));
        assertThat(keel().out()).startsWith("two ");
    }

    @Test
    void aFailedBuildNeverRunsTheOldCode() throws IOException {
        keel();
        Files.writeString(sources.resolve("A.java"), "broken");
        for (Command.Result result : List.of(keel(), keel())) {
            assertThat(result.status()).isOne();
            assertThat(result.out()).isEmpty();
            assertThat(result.err()).contains("from Maven", "the build failed");
        }
    }

    @Test
    void theLockOfAKilledBuildDoesNotBlockTheNext() throws IOException {
        Files.createSymbolicLink(
                Files.createDirectories(checkout.resolve(".keel")).resolve("lock"), Path.of("2147483000"));
        assertThat(keel().out()).startsWith("one ");
    }
}
