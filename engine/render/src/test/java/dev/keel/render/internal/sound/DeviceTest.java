package dev.keel.render.internal.sound;

import static dev.keel.render.internal.sound.Heard.LEFT;
import static dev.keel.render.internal.sound.Heard.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.World;
import dev.keel.gameplay.objects.ObjectsModule;
import dev.keel.gameplay.sound.Sounds;
import dev.keel.render.Window;
import dev.keel.scene.Project;
import dev.keel.testing.Command;
import dev.keel.testing.VirtualDisplay;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays a scene in real time, in a process whose only audio device is OpenAL Soft's wave writer. */
class DeviceTest {
    private static final float DT = 1f / 60;

    @TempDir
    Path folder;

    /** Takes a project, and whether to show it in a window. */
    public static void main(String[] arguments) {
        try (World world = new World()) {
            world.onProblem(System.out::println);
            Project.open(Path.of(arguments[0])).load(world, "main.scene.json");
            world.install(new ObjectsModule());
            Sounds band = world.get(world.find("Band").orElseThrow(), Sounds.class);
            band.soundFinished.connect(name -> System.out.println(name + " ended in tick " + (world.frame() + 1)));
            if (Boolean.parseBoolean(arguments[1])) {
                try (Window window = Window.open(world, "Test")) {
                    window.play(DT, 90, () -> world.step(DT));
                }
            } else {
                try (Playback playback = new Playback(world)) {
                    for (int tick = 0; tick < 90; tick++) {
                        world.step(DT);
                        playback.follow();
                    }
                }
            }
        }
    }

    @BeforeEach
    void writeProject() throws IOException {
        Files.write(folder.resolve("beep.wav"), Waves.of(1, Waves.sine(1000)));
        Files.write(folder.resolve("chord.ogg"), DecoderTest.chord());
        Files.writeString(folder.resolve("keel.json"), "{\"window\": {\"width\": 64, \"height\": 64}}");
        Files.writeString(folder.resolve("main.scene.json"), """
                { "keel": 1, "objects": [{ "name": "Band", "components": { "Sounds": { "list": [
                    { "name": "beep", "file": "beep.wav", "pitch": 2, "volume": 0.5, "pan": 1 },
                    { "name": "chord", "file": "chord.ogg", "music": true, "volume": 0.25 } ] } } }] }
                """);
    }

    private Command game(boolean windowed, Path output) throws IOException {
        Path settings = Files.writeString(folder.resolve("alsoft.conf"), """
                [general]
                frequency = 44100
                channels = stereo
                sample-type = float32
                [wave]
                file = %s
                """.formatted(output));
        return Command.java(DeviceTest.class, folder, windowed)
                .with("ALSOFT_DRIVERS", "wave")
                .with("ALSOFT_CONF", settings.toString());
    }

    @Test
    void aWindowPlaysItsWorldAloud() throws Exception {
        Path output = folder.resolve("heard.wav");
        Command.Result result;
        try (VirtualDisplay display = VirtualDisplay.start()) {
            result = game(true, output).on(display).run();
        }

        assertThat(result.out().lines())
                .as(result.err())
                .containsExactly("beep ended in tick 30", "chord ended in tick 60");
        Heard all;
        try (AudioInputStream file = AudioSystem.getAudioInputStream(output.toFile())) {
            FloatBuffer samples = ByteBuffer.wrap(file.readAllBytes())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asFloatBuffer();
            float[] copy = new float[samples.remaining()];
            samples.get(copy);
            all = new Heard(copy);
        }
        Heard beep = all.loudest(RIGHT, 2000);
        assertThat(beep.level(RIGHT, 2000)).isCloseTo(0.25, within(0.005));
        assertThat(beep.level(LEFT, 2000)).isLessThan(0.002);
        Heard chord = all.loudest(LEFT, 440);
        assertThat(chord.level(LEFT, 440)).isCloseTo(0.125, within(0.005));
        assertThat(chord.level(RIGHT, 660)).isCloseTo(0.125, within(0.005));
    }

    @Test
    void withNoDeviceTheGameRunsSilentAndSoundsEndOnTime() throws IOException {
        Command.Result result = game(false, folder.resolve("absent/heard.wav")).run();

        assertThat(result.out().lines())
                .as(result.err())
                .containsExactly(
                        "warning: no audio device could be opened, so the game runs silent",
                        "beep ended in tick 30",
                        "chord ended in tick 60");
    }
}
