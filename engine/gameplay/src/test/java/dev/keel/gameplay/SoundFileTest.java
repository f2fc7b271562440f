package dev.keel.gameplay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.World;
import dev.keel.gameplay.internal.sound.SoundFile;
import dev.keel.scene.Asset;
import dev.keel.scene.Project;
import dev.keel.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SoundFileTest {
    private final World world = new World();
    private final List<String> problems = new ArrayList<>();
    private int files;

    @TempDir
    Path folder;

    @BeforeEach
    void openProject() throws IOException {
        Files.writeString(folder.resolve("keel.json"), "{}");
        Files.writeString(folder.resolve("main.scene.json"), "{\"keel\": 1}");
        world.onProblem(problem -> problems.add(problem.toString()));
        Project.open(folder).load(world, "main.scene.json");
    }

    @AfterEach
    void closeWorld() {
        world.close();
    }

    private static byte[] sample(String name) throws IOException {
        return Files.readAllBytes(Checkout.sample("orx/tutorial/data/sound/" + name));
    }

    private Optional<SoundFile> read(byte[] bytes) throws IOException {
        String name = "北 " + files++ + ".wav";
        Files.write(folder.resolve(name), bytes);
        SoundFile.of(world, new Asset(name));
        return SoundFile.of(world, new Asset(name));
    }

    @Test
    void realFilesHaveTheLengthsThatOtherDecodersFind() throws IOException {
        assertThat(read(sample("gbloop.ogg")).orElseThrow())
                .extracting(SoundFile::format, SoundFile::channels, SoundFile::rate, SoundFile::frames)
                .containsExactly(SoundFile.Format.OGG_VORBIS, 2, 44100, 339019L);
        assertThat(read(sample("bip.wav")).orElseThrow())
                .extracting(SoundFile::format, SoundFile::channels, SoundFile::rate, SoundFile::frames)
                .containsExactly(SoundFile.Format.WAV, 1, 44100, 7273L);
        assertThat(problems).isEmpty();
    }

    @Test
    void aFileThatIsCutShortIsAsLongAsWhatIsLeft() throws IOException {
        assertThat(read(Arrays.copyOf(sample("bip.wav"), 44 + 201))
                        .orElseThrow()
                        .frames())
                .isEqualTo(100);
        byte[] ogg = sample("gbloop.ogg");
        assertThat(read(Arrays.copyOf(ogg, ogg.length / 2)).orElseThrow().seconds())
                .isBetween(3.4, 4.2);
    }

    @Test
    void aFileOfNoUseIsWarnedOfOnce() throws IOException {
        byte[] adpcm = sample("bip.wav");
        adpcm[20] = 0x11;
        assertThat(read(adpcm)).isEmpty();
        assertThat(read(new byte[0])).isEmpty();
        assertThat(read(Arrays.copyOf(sample("gbloop.ogg"), 100))).isEmpty();
        assertThat(problems)
                .satisfiesExactly(
                        problem -> assertThat(problem).contains("北 0.wav", "compressed", "export it again"),
                        problem -> assertThat(problem).contains("北 1.wav", "neither a WAV nor an Ogg"),
                        problem -> assertThat(problem).contains("北 2.wav", "no samples"));
    }

    @Test
    void damagedHeadersGiveALengthOrAReason() throws IOException {
        Random random = new Random(9);
        for (byte[] whole : List.of(sample("bip.wav"), sample("gbloop.ogg"))) {
            for (int round = 0; round < 150; round++) {
                byte[] bytes = Arrays.copyOf(whole, 1 + random.nextInt(round % 2 == 0 ? 80 : 12_000));
                bytes[random.nextInt(Math.min(bytes.length, 60))] = (byte) random.nextInt();
                problems.clear();
                read(bytes)
                        .ifPresentOrElse(
                                file -> assertThat(file.seconds()).isPositive().isFinite(),
                                () -> assertThat(problems)
                                        .singleElement()
                                        .asString()
                                        .contains("export it again"));
            }
        }
    }
}
