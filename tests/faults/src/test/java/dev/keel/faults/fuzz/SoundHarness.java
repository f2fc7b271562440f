package dev.keel.faults.fuzz;

import dev.keel.gameplay.internal.sound.SoundFile;
import dev.keel.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The headers of WAV and Ogg files. Libraries decode the samples. */
final class SoundHarness implements Harness {
    private final Folder folder;

    SoundHarness(Path path) {
        folder = new Folder(path);
    }

    @Override
    public List<String> seeds() throws IOException {
        return List.of(
                contentOf("examples/playground/sounds/jump.wav").substring(0, 100),
                contentOf("engine/render/src/test/resources/dev/keel/render/internal/sound/chord.ogg"));
    }

    private static String contentOf(String file) throws IOException {
        return Latin1.of(Files.readAllBytes(Checkout.root().resolve(file)));
    }

    @Override
    public void read(String input) throws IOException {
        Path file = folder.write("sound.wav", Latin1.bytes(input));
        // The loading of an asset adds the file's name to a problem.
        Judge.attempt(
                () -> {
                    double seconds = SoundFile.read(file).seconds();
                    if (!(seconds > 0 && Double.isFinite(seconds))) {
                        throw new AssertionError("it lasts " + seconds + " seconds");
                    }
                },
                Judge::inText);
    }
}
