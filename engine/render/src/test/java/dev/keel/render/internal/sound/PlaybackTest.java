package dev.keel.render.internal.sound;

import static dev.keel.render.internal.sound.Heard.LEFT;
import static dev.keel.render.internal.sound.Heard.RIGHT;
import static dev.keel.render.internal.sound.Waves.sine;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.openal.AL10.alIsBuffer;
import static org.lwjgl.openal.AL10.alIsSource;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.camera.View;
import dev.keel.gameplay.objects.DestroyWhenDone;
import dev.keel.gameplay.sound.Audio;
import dev.keel.gameplay.sound.Bus;
import dev.keel.gameplay.sound.Sound;
import dev.keel.gameplay.sound.Sounds;
import dev.keel.scene.Asset;
import dev.keel.scene.Assets;
import dev.keel.scene.Transform;
import dev.keel.scene.snapshot.Snapshot;
import dev.keel.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Measures the mixed output. A test that takes {@code music} runs once with a file loaded whole, and once streamed. */
class PlaybackTest {
    private static final Offset<Double> CLOSE = within(0.005);
    private static final double SILENT = 0.002;

    /** What OpenAL's pan law makes of a test tone: in the middle, on both sides together, and on one side alone. */
    private static final double FULL = 0.421, SIDE = 0.5;

    private Booth booth;
    private World world;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        booth = new Booth(folder);
        world = booth.world;
    }

    @AfterEach
    void close() {
        booth.close();
    }

    private Sound hum(int hertz) throws IOException {
        Sound sound = booth.sound(hertz + ".wav", Waves.of(0.1, sine(hertz)));
        sound.loop = true;
        return sound;
    }

    /** Its first half second is at 400 Hz, its second at 800 and its third at 1200. */
    private Sound scale(boolean music) throws IOException {
        Sound sound = booth.sound(
                "音 阶.wav",
                Waves.of(1.5, time -> sine(400 * (1 + Math.floor(2 * time))).applyAsDouble(time)));
        sound.music = music;
        return sound;
    }

    /** It ends in silence, since OpenAL holds the last sample until its block is full. */
    private Sound click() throws IOException {
        return booth.sound(
                "click.wav", Waves.of(0.006, time -> time < 0.005 ? sine(2000).applyAsDouble(time) : 0));
    }

    @Test
    void volumesOfTheSoundItsObjectAndItsBusesMultiply() throws IOException {
        Sound hum = hum(440);
        Sounds sounds = new Sounds(hum, hum(1000));
        world.spawn(sounds);
        assertThat(booth.settled().level(440)).isCloseTo(FULL, CLOSE);

        hum.volume = 2;
        sounds.volume = 0.8f;
        assertThat(booth.settled().level(440)).isCloseTo(1.6 * FULL, CLOSE);

        Bus effects = new Bus(), steps = new Bus(), master = new Bus();
        effects.volume = steps.volume = master.volume = 0.5f;
        steps.parent = "effects";
        Audio.of(world).buses.putAll(Map.of("effects", effects, "steps", steps, "master", master));
        hum.bus = "steps";
        assertThat(booth.settled().level(440)).isCloseTo(0.2 * FULL, CLOSE);

        effects.muted = true;
        Heard muted = booth.settled();
        assertThat(muted.level(440)).isLessThan(SILENT);
        assertThat(muted.level(1000)).isCloseTo(0.4 * FULL, CLOSE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void pitchAndTheClockChangeTheToneAndTheLength(boolean music) throws IOException {
        Sound beep = booth.sound("beep.wav", Waves.of(0.6, sine(400)));
        beep.music = music;
        beep.pitch = 4;
        world.clock().setMultiplier(0.5f);
        world.spawn(new Sounds(beep));

        Heard heard = booth.play(0.5);

        assertThat(heard.between(0.05, 0.25).level(800)).isCloseTo(FULL, CLOSE);
        assertThat(heard.length()).isCloseTo(0.3, within(0.002));
        assertThat(beep.playing).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLoopHasNoSeamAndEndsWithItsRound(boolean music) throws IOException {
        Sound loop = booth.sound("loop.wav", Waves.of(0.25, sine(100)));
        loop.loop = true;
        loop.music = music;
        world.spawn(new Sounds(loop));

        Heard looping = booth.play(3.1).between(0.05, 3.1);
        assertThat(looping.level(100)).isCloseTo(FULL, CLOSE);
        assertThat(looping.roughness()).isLessThan(0.0055);

        loop.loop = false;
        assertThat(booth.play(1).length()).isCloseTo(0.15, within(0.02));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSoundGoesOnWithItsReloadedFile(boolean music) throws IOException {
        Sound hum = booth.sound("hum.wav", Waves.of(2, sine(440)));
        hum.music = music;
        world.spawn(new Sounds(hum));
        booth.play(0.5);

        booth.sound("hum.wav", Waves.of(1, sine(1000)));
        Assets.of(world).reload(Set.of(hum.file));

        assertThat(booth.settled().level(1000)).isCloseTo(FULL, CLOSE);
        assertThat(booth.play(1).length()).isCloseTo(0.35, within(0.05));
    }

    @Test
    void panMovesMonoAndStereoToOneSide() throws IOException {
        Sound mono = hum(1000);
        Sound stereo = booth.sound("chord.ogg", DecoderTest.chord());
        world.spawn(new Sounds(mono, stereo));
        Heard middle = booth.settled();
        assertThat(middle.level(LEFT, 1000)).isCloseTo(middle.level(RIGHT, 1000), CLOSE);
        assertThat(middle.level(LEFT, 440)).isCloseTo(SIDE, within(0.02));
        assertThat(middle.level(RIGHT, 660)).isCloseTo(SIDE, within(0.02));
        assertThat(middle.level(RIGHT, 440) + middle.level(LEFT, 660)).isLessThan(SILENT);

        mono.pan = -1;
        stereo.pan = 1;
        Heard apart = booth.settled();
        assertThat(apart.level(LEFT, 1000)).isCloseTo(SIDE, CLOSE);
        assertThat(apart.level(RIGHT, 440)).isCloseTo(SIDE, within(0.02));
        assertThat(apart.level(RIGHT, 1000) + apart.level(LEFT, 440) + apart.level(LEFT, 660))
                .isLessThan(SILENT);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aPositionalSoundIsHeardFromItsSideAndFadesWithDistance(int channels) throws IOException {
        Sound hum = channels == 1 ? hum(440) : booth.sound("wide.wav", Waves.of(2, sine(440), sine(440)));
        hum.positional = true;
        hum.minDistance = 2;
        hum.maxDistance = 40;
        Entity cart = world.spawn(new Transform());
        world.setParent(world.spawn(new Transform(), new Sounds(hum)), cart);
        booth.tick();
        View view = View.of(world);
        view.eye.set(100, 0, 0);
        view.rotation.identity();

        world.modify(cart, Transform.class, transform -> transform.position.set(110, 0, 0));
        Heard right = booth.settled();
        assertThat(right.level(440)).isCloseTo(0.2 * SIDE, within(0.01));
        assertThat(right.level(LEFT, 440)).isLessThan(right.level(RIGHT, 440) / 4);

        view.rotation.rotationY((float) Math.PI);
        assertThat(booth.settled().level(LEFT, 440)).isCloseTo(right.level(RIGHT, 440), CLOSE);

        view.eye.set(110, 0, -5000);
        assertThat(booth.settled().level(440)).isCloseTo(0.05 * FULL, CLOSE);

        view.eye.set(110, 0, 0);
        Heard inside = booth.settled();
        assertThat(inside.level(440)).isBetween(0.35, 0.55);
        assertThat(inside.level(LEFT, 440)).isCloseTo(inside.level(RIGHT, 440), CLOSE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSoundWaitsWhileItsClockIsPausedOrItsObjectDisabled(boolean music) throws IOException {
        Entity organ = world.spawn(new Sounds(scale(music)));
        booth.play(0.4);

        world.clock().setPaused(true);
        assertThat(booth.play(1).between(0.05, 1).peak()).isLessThan(SILENT);
        world.clock().setPaused(false);
        assertThat(booth.play(0.5).between(0.15, 0.5).level(800)).isCloseTo(FULL, CLOSE);

        world.setEnabled(organ, false);
        assertThat(booth.play(1).between(0.05, 1).peak()).isLessThan(SILENT);
        world.setEnabled(organ, true);
        assertThat(booth.play(1).length()).isCloseTo(0.6, within(0.02));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void settingTheTimeOrRestoringASnapshotMovesTheSound(boolean music) throws IOException {
        Sound scale = scale(music);
        Entity organ = world.spawn(new Sounds(scale));
        booth.play(0.6);
        Snapshot saved = Snapshot.of(world);

        scale.time = 1.1;
        assertThat(booth.settled().level(1200)).isCloseTo(FULL, CLOSE);
        scale.time = 0;
        assertThat(booth.settled().level(400)).isCloseTo(FULL, CLOSE);

        saved.restore(world);
        Heard restored = booth.settled();
        assertThat(restored.level(800)).isCloseTo(FULL, CLOSE);
        assertThat(restored.level(400)).isLessThan(SILENT);

        world.destroy(organ);
        assertThat(booth.settled().peak()).isLessThan(SILENT);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aStalledGameNeitherBreaksNorRepeatsASound(boolean music) throws IOException {
        world.spawn(new Sounds(scale(music)));
        booth.play(0.1);

        assertThat(booth.stall(1).between(0.45, 0.85).level(800)).isCloseTo(FULL, CLOSE);
        assertThat(booth.play(2).length()).isCloseTo(0.4, within(0.002));
    }

    @Test
    void aSoundThatEndsBetweenTwoFramesIsHeardWhole() throws IOException {
        Entity coin = world.spawn(new Sounds(booth.sound("coin.wav", Waves.of(0.1, sine(2000)))));
        for (int tick = 0; tick < 10; tick++) {
            booth.tick();
        }
        world.destroy(coin);
        Assets.of(world).sweep();

        Heard heard = booth.play(0.3);

        assertThat(heard.start()).isLessThan(0.002);
        assertThat(heard.length()).isCloseTo(0.1, within(0.002));
    }

    @Test
    void aClickShorterThanATickIsHeardEachTimeItIsPlayed() throws IOException {
        Sounds button = new Sounds(click());
        world.spawn(button);
        for (int press = 0; press < 3; press++) {
            assertThat(booth.play(0.2).length()).isCloseTo(0.005, within(0.001));
            button.play("");
        }
    }

    @Test
    void aClickIsHeardThoughItsObjectGoesWithIt() throws IOException {
        DestroyWhenDone brief = new DestroyWhenDone();
        brief.sounds = true;
        Entity spark = world.spawn(new Sounds(click()), brief);
        booth.tick();
        booth.tick();

        assertThat(world.isAlive(spark)).isFalse();
        assertThat(booth.play(0.2).length()).isCloseTo(0.005, within(0.001));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void playStartsOverAndStopCutsShort(boolean music) throws IOException {
        Sound scale = scale(music);
        scale.playing = false;
        Sounds organ = new Sounds(scale);
        world.spawn(organ);
        assertThat(booth.play(0.1).peak()).isZero();

        for (int round = 0; round < 2; round++) {
            organ.play("");
            Heard heard = booth.play(0.7);
            assertThat(heard.between(0.05, 0.45).level(400)).isCloseTo(FULL, CLOSE);
            assertThat(heard.between(0.55, 0.7).level(800)).isCloseTo(FULL, CLOSE);
        }
        organ.stop("");
        assertThat(booth.settled().peak()).isLessThan(SILENT);
    }

    @Test
    void ofTooManySoundsMusicAndTheLoudestAreHeard() throws IOException {
        Sound music = scale(true);
        music.volume = 0.001f;
        Sound faint = new Sound(music.file);
        faint.volume = 0.002f;
        faint.pitch = 0.75f;
        world.spawn(new Sounds(music, faint));
        Sounds crowd = new Sounds();
        Asset hum = hum(3000).file;
        for (int i = 0; i < 1000; i++) {
            Sound one = new Sound(hum);
            one.loop = true;
            one.volume = 0.005f;
            crowd.list.add(one);
        }
        world.spawn(crowd);

        Heard crowded = booth.play(0.7).between(0.1, 0.4);
        assertThat(crowded.level(3000)).isCloseTo(127 * 0.005 * FULL, CLOSE);
        assertThat(crowded.level(400)).isCloseTo(0.001 * FULL, within(5e-5));
        assertThat(crowded.level(300)).isLessThan(5e-5);

        crowd.list.clear();
        assertThat(booth.settled().level(600)).as("it kept time unheard").isCloseTo(0.002 * FULL, within(5e-5));
    }

    @Test
    void eachBadFileIsWarnedOfOnceAndTheRestPlays() throws IOException {
        byte[] music = Files.readAllBytes(Checkout.sample("orx/tutorial/data/sound/gbloop.ogg"));
        music[music.length / 16] ^= 1;
        byte[] chord = DecoderTest.chord();
        chord[1000] ^= 1;
        for (int copy = 0; copy < 2; copy++) {
            Sound scratched = booth.sound("scratched.ogg", music);
            scratched.music = scratched.loop = true;
            world.spawn(new Sounds(
                    new Sound(new Asset("absent.wav")),
                    booth.sound("text.wav", new byte[] {'h', 'i'}),
                    booth.sound("broken.ogg", chord),
                    scratched,
                    new Sound()));
        }
        assertThat(booth.play(1).length()).isBetween(0.2, 0.6);

        world.spawn(new Sounds(hum(440)));
        assertThat(booth.settled().level(440)).isCloseTo(FULL, CLOSE);
        assertThat(booth.problems)
                .allMatch(problem -> problem.contains("warning"))
                .satisfiesExactlyInAnyOrder(
                        problem -> assertThat(problem).contains("absent.wav"),
                        problem -> assertThat(problem).contains("text.wav", "neither a WAV nor an Ogg"),
                        problem -> assertThat(problem).contains("broken.ogg", "damaged"),
                        problem -> assertThat(problem).contains("scratched.ogg", "damaged"));
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY, -1, 0, 1e30f})
    void noNumberSpoilsTheMix(float wild) throws IOException {
        Sound[] sounds = new Sound[7];
        for (int i = 0; i < sounds.length; i++) {
            sounds[i] = hum(3000);
            sounds[i].positional = i > 3;
        }
        sounds[0].volume = sounds[1].pitch = sounds[2].pan = sounds[4].minDistance = sounds[5].maxDistance = wild;
        sounds[3].time = wild;
        Transform place = new Transform();
        place.position.x = wild;
        world.spawn(place, new Sounds(sounds));
        world.spawn(new Sounds(hum(440)));

        assertThat(booth.settled().level(440)).isCloseTo(FULL, CLOSE);
    }

    @Test
    void unloadingFreesEverySourceAndBuffer() throws IOException {
        Asset file = scale(false).file;
        for (int round = 0; round < 20; round++) {
            Sound music = new Sound(file);
            music.music = true;
            Entity organ = world.spawn(new Sounds(new Sound(file), music));
            booth.play(0.05);
            assertThat(objects()).isGreaterThan(3);
            world.destroy(organ);
            Assets.of(world).sweep();
            booth.tick();
            assertThat(objects()).isZero();
        }
    }

    /** OpenAL Soft hands out the lowest free names. */
    private static long objects() {
        return IntStream.range(1, 200).filter(name -> alIsSource(name)).count()
                + IntStream.range(1, 200).filter(name -> alIsBuffer(name)).count();
    }
}
