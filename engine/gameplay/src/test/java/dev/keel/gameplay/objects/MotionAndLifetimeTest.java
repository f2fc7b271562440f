package dev.keel.gameplay.objects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.ecs.OnClock;
import dev.keel.gameplay.sound.Sounds;
import dev.keel.scene.Transform;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MotionAndLifetimeTest extends InAScene {
    private void silence(String file, int milliseconds) throws IOException {
        var samples = new ByteArrayInputStream(new byte[16 * milliseconds]);
        var sound = new AudioInputStream(samples, new AudioFormat(8000, 16, 1, true, false), 8L * milliseconds);
        AudioSystem.write(sound, AudioFileFormat.Type.WAVE, folder.resolve(file).toFile());
    }

    @Test
    void motionAndSpinAreInTheParentsSpace() {
        startScene("""
                'objects': [{'name': 'Cart', 'components': {'Transform': {}, 'Spin': {'rate': [0, 90, 0]}},
                  'children': [{'name': 'Ant', 'components': {'Transform': {}, 'Motion': {'velocity': [2, 1, 0]}}}]}]""");
        step(4);

        assertNear(pose(named("Ant").get(0)).position, 0, 1, -2);
    }

    @Test
    void anAimedVelocityIsTurnedAndScaledOnceBeforeTheFirstTick() {
        Entity dart = start("""
                'Transform': {'rotation': [0, 0, 0.70710677, 0.70710677], 'scale': [1, 3, 1]},
                'Motion': {'velocity': [2, 0, 0], 'aimed': true}""");
        assertNear(world.read(dart, Motion.class).velocity, 0, 6, 0);

        step(4);
        assertNear(pose(dart).position, 0, 6, 0);
    }

    @Test
    void eachObjectKeepsTheTimeOfItsClockAndADisabledOneWaits() {
        startScene("'objects': []");
        world.clock("slow").setMultiplier(0.5f);
        world.clock("still").setPaused(true);
        List<Entity> objects = new ArrayList<>();
        for (String clock : List.of("slow", "still", "slow", "fresh", "fresh")) {
            objects.add(world.spawn(new Transform(), new Motion(1, 0, 0), new Lifetime(2), new OnClock(clock)));
        }
        world.setEnabled(objects.get(4), false);
        step(4);

        assertThat(objects).extracting(object -> pose(object).position.x).containsExactly(.5f, 0f, .5f, 1f, 0f);
        assertThat(objects)
                .extracting(object -> world.read(object, Lifetime.class).seconds)
                .containsExactly(1.5, 2.0, 1.5, 1.0, 2.0);
    }

    @ParameterizedTest
    @CsvSource({"1, 60", "0.3, 50", "10, 144", "600, 60", "600, 50"})
    void aLifetimeEndsInTheVeryTickThatItsSecondsSay(double seconds, int ticksASecond) {
        Entity object = start("'Lifetime': {'seconds': " + seconds + "}");
        long ticks = 0;
        for (; world.isAlive(object); ticks++) {
            world.step(1f / ticksASecond);
        }

        assertThat(ticks).isEqualTo(Math.round(seconds * ticksASecond));
    }

    @Test
    void aLifetimeOfNoughtEndsEvenWhatIsDisabledOrPaused() {
        Entity disabled = start("'Lifetime': {'seconds': 0}");
        world.setEnabled(disabled, false);
        Entity paused = world.spawn(new Lifetime(0));
        world.clock().setPaused(true);
        step(1);

        assertThat(List.of(disabled, paused)).noneMatch(world::isAlive);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'effects': true                   | 2
            'sounds': true                    | 3
            'spawner': true                   | 4
            'spawned': true, 'spawner': true  | 6
            'children': true                  | 8
            'effects': true, 'sounds': true   | 3
            'effects': false                  | 99
            """)
    void anObjectGoesOnceAllThatItWaitsForIsOver(String conditions, int lastTick) throws IOException {
        silence("hum.wav", 750);
        prefab("Spark", "'Lifetime': {'seconds': 0.5}");
        startScene("""
                'objects': [{'name': 'It', 'children': [{'components': {'Lifetime': {'seconds': 1.75}}}],
                  'components': {'DestroyWhenDone': {%s}, 'Transform': {},
                    'Effects': {'playing': [{'tweens': [{'path': 'Transform.scale', 'to': [2], 'duration': 0.5}]}]},
                    'Sounds': {'list': [{'file': 'hum.wav'}]},
                    'Spawner': {'prefabs': ['Spark.prefab.json'], 'waveDelay': 0.5, 'totalLimit': 2}}}]
                """.formatted(conditions));

        assertThat(counts("It", 12).indexOf(0) + 1).isEqualTo(lastTick == 99 ? 0 : lastTick);
    }

    @Test
    void anAgedSpawnerStartsWithItsSparksInFlightAndNothingElseHasMoved() {
        prefab("Spark", "'Transform': {}, 'Motion': {'velocity': [1, 0, 0]}, 'Lifetime': {'seconds': 1.1}");
        startScene("""
                'objects': [{'name': 'Other', 'components': {'Transform': {}, 'Motion': {'velocity': [1, 0, 0]}}},
                  {'name': 'Fire', 'components': {'Transform': {}, 'Age': {'seconds': 3.25},
                    'Spawner': {'prefabs': ['Spark.prefab.json'], 'waveDelay': 0.5}}}]""");

        assertThat(named("Spark"))
                .extracting(spark -> Math.round(60 * pose(spark).position.x))
                .containsExactlyInAnyOrder(16, 46);
        assertThat(pose(named("Other").get(0)).position).isEqualTo(new Vector3f());
        assertThat(world.has(named("Fire").get(0), Age.class)).isFalse();
    }

    @Test
    void soundsKeepTimeByPitchLoopAndTellOfTheirEnd() throws IOException {
        silence("hum.wav", 900);
        Entity band = start("""
                'Sounds': {'list': [{'name': 'high', 'file': 'hum.wav', 'pitch': 2}, {'file': 'hum.wav', 'loop': true},
                  {'name': 'later', 'file': 'hum.wav', 'playing': false}]}""");
        Sounds sounds = world.get(band, Sounds.class);
        List<String> ends = new ArrayList<>();
        sounds.soundFinished.connect(name -> ends.add(name + " " + (world.frame() + 1)));

        assertCourse(band, "Sounds.list[1].time", 0.25, 0.5, 0.75, 0.1);
        sounds.play("later");
        step(4);
        sounds.play("high");
        step(1);
        sounds.stop("high");
        step(4);

        assertThat(ends).containsExactly("high 2", "later 8");
    }

    @Test
    void aClickShorterThanATickOutlastsTheTickThatItStartsIn() throws IOException {
        silence("click.wav", 5);
        start("'Sounds': {'list': [{'file': 'click.wav'}]}, 'DestroyWhenDone': {'sounds': true}");

        assertThat(counts("It", 2)).containsExactly(1, 0);
    }

    @Test
    void aSoundThatCannotBeReadIsOverAtOnce() {
        write("noise.wav", "not a sound");
        start("'Sounds': {'list': [{'file': 'noise.wav'}]}, 'DestroyWhenDone': {'sounds': true}");

        assertThat(counts("It", 1)).containsExactly(0);
        assertThat(takeProblems()).singleElement().asString().contains("noise.wav");
    }

    @Test
    void ageingAVeryFastSpriteAnimationStopsAtTheLimit() {
        start("'Age': {'seconds': 600}, 'SpriteAnimator': {'speed': 1000000, 'clips': {'spin': {'count': 2}}}");
        assertThat(takeProblems()).singleElement().asString().contains("ageing stops at the limit of 200000 steps");
    }
}
