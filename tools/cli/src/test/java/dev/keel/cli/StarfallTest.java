package dev.keel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.testing.Checkout;
import dev.keel.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example that is only Lua and data. */
@Slow
class StarfallTest {
    private static final Path GAME = Checkout.root().resolve("examples/starfall");
    private static final Path WIN = GAME.resolve("win.input");

    @TempDir
    private Path folder;

    private static List<String> play(Object... options) {
        Stream<Object> always = Stream.of("play", GAME, "--headless", "--trace", "Game/Rules", "--trace", "Ship");
        Run run = Run.keel(Stream.concat(always, Stream.of(options)).toArray());
        assertThat(run.status()).isZero();
        assertThat(run.err()).hasLineCount(1).contains("frames");
        return run.out().lines().toList();
    }

    @Test
    void theRecordingWinsItAlsoAcrossASave() {
        List<String> whole = play("--input", WIN);
        assertThat(whole.get(whole.size() - 1)).contains("\"won\"", "\"score\":550");

        Path save = folder.resolve("middle.save");
        play("--input", WIN, "--frames", 1000, "--save", save);
        assertThat(play("--input", WIN, "--resume", save, "--frames", 300)).isEqualTo(whole.subList(1000, 1301));
    }

    @Test
    void aShipThatEveryBombHitsIsLostAndCanPlayAgain() throws IOException {
        Path input = Files.writeString(folder.resolve("again.input"), "199 +again");
        List<String> frames =
                play("--input", input, "--frames", 200, "--set", "Ship/Transform.scale=[30,1,1]", "--dt", 0.1);
        assertThat(frames.get(198)).contains("\"lost\"", "\"lives\":0");
        assertThat(frames.get(200)).contains("\"playing\"", "\"lives\":3");
    }
}
