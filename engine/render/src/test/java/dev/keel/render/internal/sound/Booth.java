package dev.keel.render.internal.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.openal.AL10.AL_NO_ERROR;
import static org.lwjgl.openal.AL10.alGetError;
import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.SOFTLoopback.ALC_FLOAT_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_TYPE_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_STEREO_SOFT;
import static org.lwjgl.openal.SOFTLoopback.alcLoopbackOpenDeviceSOFT;
import static org.lwjgl.openal.SOFTLoopback.alcRenderSamplesSOFT;

import dev.keel.ecs.World;
import dev.keel.gameplay.objects.ObjectsModule;
import dev.keel.gameplay.sound.Sound;
import dev.keel.scene.Asset;
import dev.keel.scene.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plays a world into memory, through OpenAL's own mixer, as fast as it goes. */
final class Booth implements AutoCloseable {
    private static final int TICKS_A_SECOND = 60, TICK_FRAMES = Waves.RATE / TICKS_A_SECOND;

    final World world = new World();
    final List<String> problems = new ArrayList<>();

    private final Path folder;
    private final Speakers speakers = Speakers.of(
                    alcLoopbackOpenDeviceSOFT((CharSequence) null),
                    ALC_FORMAT_CHANNELS_SOFT,
                    ALC_STEREO_SOFT,
                    ALC_FORMAT_TYPE_SOFT,
                    ALC_FLOAT_SOFT,
                    ALC_FREQUENCY,
                    Waves.RATE)
            .orElseThrow();
    private final Playback playback = new Playback(world, () -> Optional.of(speakers));

    Booth(Path folder) throws IOException {
        this.folder = folder;
        Files.writeString(folder.resolve("keel.json"), "{}");
        Files.writeString(folder.resolve("main.scene.json"), "{\"keel\": 1}");
        world.onProblem(problem -> problems.add(problem.toString()));
        Project.open(folder).load(world, "main.scene.json");
        world.install(new ObjectsModule());
    }

    Sound sound(String name, byte[] file) throws IOException {
        Files.write(folder.resolve(name), file);
        return new Sound(new Asset(name));
    }

    /** A tick in which no real time passes. */
    void tick() {
        world.step(1f / TICKS_A_SECOND);
        playback.follow();
    }

    Heard play(double seconds) {
        return listen(seconds, this::tick);
    }

    /** Real time passes, and the game stands still. */
    Heard stall(double seconds) {
        return listen(seconds, () -> {});
    }

    /** A tenth of a second, once a change has faded in. */
    Heard settled() {
        return play(0.15).between(0.05, 0.15);
    }

    private Heard listen(double seconds, Runnable tick) {
        float[] block = new float[2 * TICK_FRAMES];
        float[] all = new float[(int) Math.round(seconds * TICKS_A_SECOND) * block.length];
        for (int at = 0; at < all.length; at += block.length) {
            tick.run();
            speakers.streamer.feed();
            alcRenderSamplesSOFT(speakers.device, block, TICK_FRAMES);
            System.arraycopy(block, 0, all, at, block.length);
        }
        assertThat(alGetError()).isEqualTo(AL_NO_ERROR);
        return new Heard(all);
    }

    @Override
    public void close() {
        playback.close();
        world.close();
    }
}
