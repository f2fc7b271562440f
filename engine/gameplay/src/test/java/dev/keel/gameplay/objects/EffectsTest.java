package dev.keel.gameplay.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.effects.Curve;
import dev.keel.gameplay.effects.Effect;
import dev.keel.gameplay.effects.EffectEvents;
import dev.keel.gameplay.effects.Effects;
import dev.keel.gameplay.effects.Tween;
import dev.keel.gameplay.sound.Audio;
import dev.keel.gameplay.sprites.Sprite;
import dev.keel.gameplay.visual.Color;
import dev.keel.scene.Scenes;
import dev.keel.scene.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EffectsTest extends InAScene {
    private static final String X = "Transform.position.x";

    /** An object at X = 1, with a sprite. */
    private Entity startWith(String effects) {
        return start("'Transform': {'position': [1, 0, 0]}, 'Sprite': {}, 'Effects': {'playing': [%s]}"
                .formatted(effects.replace("'X'", "'" + X + "'")));
    }

    private static double[] numbers(String spaced) {
        return Pattern.compile(" +")
                .splitAsStream(spaced)
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'to': [5]                                              | 2 3 4 5 5
            'from': [5]                                            | 4 3 2 1 1
            'from': [0], 'to': [8], 'start': 0.5, 'duration': 0.5  | 1 1 4 8 8
            'to': [7], 'start': 0.5, 'duration': 0                 | 1 7 7 7 7
            'mode': 'ADD', 'to': [4]                               | 2 3 4 5 5
            'mode': 'ADD', 'from': [4], 'to': [8]                  | 6 7 8 9 9
            'mode': 'MULTIPLY', 'to': [5]                          | 2 3 4 5 5
            'mode': 'MULTIPLY', 'to': [0], 'curve': 'TRIANGLE'     | 0.5 0 0.5 1 1
            'mode': 'ADD', 'to': [4], 'curve': 'SINE'              | 3 5 3 1 1
            'mode': 'ADD', 'to': [4], 'curve': 'SQUARE'            | 5 5 1 1 1
            'mode': 'ADD', 'to': [4], 'period': 0.5                | 3 5 3 5 5
            'mode': 'ADD', 'to': [4], 'curve': 'SINE', 'phase': 0.5 | 3 1 3 5 5
            'mode': 'ADD', 'to': [16], 'power': 2                  | 2 5 10 17 17
            'mode': 'ADD', 'to': [16], 'amplification': 0          | 4 5 4 1 1
            'mode': 'ADD', 'to': [32], 'acceleration': 0.5         | 8 13 16 17 17
            'mode': 'ADD', 'to': [64], 'curve': 'BEZIER', 'bezier': [1, 1] | 38 57 64 65 65
            """)
    void aTweenTakesItsPropertyAlongItsCurve(String keys, String course) {
        assertCourse(startWith("{'tweens': [{'path': 'X', " + keys + "}]}"), X, numbers(course));
    }

    /** The heights at 0.3 and 0.8, from the closed formulas in common use. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SINE    | 0.10899 0.69098 0.45399 0.95106 0.20611 0.90451
            QUAD    | 0.09000 0.64000 0.51000 0.96000 0.18000 0.92000
            CUBIC   | 0.02700 0.51200 0.65700 0.99200 0.10800 0.96800
            QUART   | 0.00810 0.40960 0.75990 0.99840 0.06480 0.98720
            QUINT   | 0.00243 0.32768 0.83193 0.99968 0.03888 0.99488
            EXPO    | 0.00781 0.25000 0.87500 0.99609 0.03125 0.99219
            CIRC    | 0.04606 0.40000 0.71414 0.97980 0.10000 0.95826
            BACK    | -0.08020 0.29420 0.90713 1.04645 -0.07883 1.09256
            ELASTIC | -0.00391 -0.12500 0.87500 1.00195 0.02394 1.00391
            BOUNCE  | 0.06937 0.69750 0.68062 0.94000 0.04500 0.88625
            """)
    void eachEasingFunctionIsTheUsualOne(String family, String heights) {
        List<Curve> curves = List.of("EASE_IN_", "EASE_OUT_", "EASE_IN_OUT_").stream()
                .map(way -> Curve.valueOf(way + family))
                .toList();

        assertThat(curves.stream()
                        .flatMap(curve -> List.of(curve.at(0.3f), curve.at(0.8f)).stream())
                        .mapToDouble(Float::doubleValue)
                        .toArray())
                .containsExactly(numbers(heights), within(1e-4));
        assertThat(curves).allMatch(curve -> curve.at(0) == 0 && curve.at(1) == 1);
    }

    @Test
    void tweensAndEffectsCanWaitForThoseBeforeThem() {
        Entity object = startWith("""
                {'tweens': [{'path': 'X', 'to': [3], 'duration': 0.5},
                            {'path': 'X', 'to': [0], 'duration': 0.25, 'stagger': true}]},
                {'stagger': true, 'delay': 0.25, 'tweens': [{'path': 'X', 'mode': 'ADD', 'to': [8], 'duration': 0.5}]}""");

        assertCourse(object, X, 2, 3, 0, 0, 4, 8, 8);
        assertThat(world.read(object, Effects.class).playing).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 7, 60, 144})
    void aLoopPilesUpToTheSameWhateverTheTick(int ticksASecond) {
        Entity object =
                startWith("{'loop': true, 'tweens': [{'path': 'X', 'mode': 'ADD', 'to': [3], 'duration': 0.3}]}");
        for (int tick = 0; tick < 2 * ticksASecond; tick++) {
            world.step(1f / ticksASecond);
        }

        assertThat(number(object, X)).isCloseTo(21, within(0.01));
    }

    @Test
    void orxTimingStartsEarlyAndDropsWhatALoopOvershoots() {
        Entity object = startWith("""
                {'loop': true, 'timing': 'ORX', 'tweens': [{'path': 'X', 'mode': 'ADD', 'to': [3], 'duration': 0.3}]}""");

        assertCourse(object, X, 3.501, 4, 6.5, 7);
    }

    @Test
    void aRelativeTweenAddsToMotionAndSpeedScalesItsTime() {
        Entity object = start("""
                'Transform': {}, 'Motion': {'velocity': [4, 0, 0]}, 'Effects': {'speed': 2, 'playing': [
                  {'tweens': [{'path': 'Transform.position', 'mode': 'ADD', 'to': [10, 0, 0], 'curve': 'TRIANGLE'}]}]}""");

        assertCourse(object, X, 11, 2, 3);
    }

    @Test
    void aRotationTakesDegreesAndMayGoBeyondHalfATurn() {
        startScene("""
                'objects': [{'name': 'It', 'children': [{'name': 'Arm', 'components': {'Transform': {}}}],
                  'components': {'Transform': {}, 'Effects': {'playing': [{'tweens': [
                    {'path': 'Transform.rotation', 'mode': 'ADD', 'to': [0, 360, 0]},
                    {'path': 'Arm/Transform.rotation', 'to': [120]}]}]}}}]""");
        step(3);

        assertNear(pose(named("It").get(0)).rotation.transform(new Vector3f(1, 0, 0)), 0, 0, 1);
        assertNear(pose(named("Arm").get(0)).rotation.transform(new Vector3f(1, 0, 0)), 0, 1, 0);
    }

    @Test
    void aColourCanGoRoundByHueAndKeepsItsOpacity() {
        Entity object = startWith(
                "{'tweens': [{'path': 'Sprite.color', 'space': 'HSV', 'from': [0, 1, 1], 'to': [0.66666667, 1, 1]}]}");
        step(2);

        Color color = world.read(object, Sprite.class).color;
        assertThat(new float[] {color.r, color.g, color.b, color.a})
                .containsExactly(new float[] {0, 1, 0, 1}, within(1e-4f));
    }

    @Test
    void aPathReachesChildrenListsWholeNumbersAndSingletonsWithinTheirRanges() {
        startScene("""
                'singletons': {'Audio': {'buses': {'music': {}}}},
                'objects': [{'name': 'It', 'children': [{'name': 'Lamp', 'components': {'Sprite': {}}}],
                  'components': {'Spawner': {'running': false}, 'Sounds': {'list': [{'playing': false}]},
                    'Effects': {'playing': [{'tweens': [
                      {'path': 'Lamp/Sprite.alpha', 'to': [0]},
                      {'path': 'Sounds.list[0].pan', 'to': [4]},
                      {'path': 'Spawner.waveSize', 'mode': 'ADD', 'to': [3]},
                      {'path': 'Audio.buses[\\"music\\"].volume', 'to': [0]}]}]}}}]""");
        step(3);

        Entity object = named("It").get(0);
        assertThat(number(named("Lamp").get(0), "Sprite.alpha")).isEqualTo(0.25);
        assertThat(number(object, "Sounds.list[0].pan")).isOne();
        assertThat(number(object, "Spawner.waveSize")).isEqualTo(3);
        assertThat(Audio.of(world).gain("music")).isEqualTo(0.25f);
    }

    @Test
    void codePlaysAndStopsTheLibrarysEffectsAndHearsOfTheirEnd() {
        Entity object = start("""
                'Transform': {}, 'EffectEvents': {}, 'Effects': {'library': {
                  'hop': {'tweens': [{'path': 'Transform.position.x', 'mode': 'ADD', 'to': [2], 'duration': 0.5}]}}}""");
        List<String> ended = new ArrayList<>();
        world.<EffectEvents>get(object, EffectEvents.class).effectFinished.connect(ended::add);

        world.modify(object, Effects.class, effects -> effects.play("hop"));
        assertCourse(object, X, 1);
        world.modify(object, Effects.class, effects -> effects.play("hop"));
        assertCourse(object, X, 3);
        world.modify(object, Effects.class, effects -> effects.stop("hop"));
        assertCourse(object, X, 3);

        assertThat(ended).containsExactly("hop");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.read(object, Effects.class).play("hpo"))
                .withMessageContaining("did you mean 'hop'");
    }

    @Test
    void objectsOfOnePrefabDoNotDisturbEachOther() {
        prefab("Spark", "'Transform': {}, 'Effects': {'playing': [{'tweens': [{'path': '" + X + "', 'to': [8]}]}]}");
        startScene("'objects': []");
        Entity first = Scenes.of(world).spawn("Spark.prefab.json");
        step(1);
        Entity second = Scenes.of(world).prefab("Spark.prefab.json").spawn(Transform.at(4, 0, 0));
        Entity third = Scenes.of(world).spawn("Spark.prefab.json");
        Effects.addTo(world, third, new Effect(Tween.add("Transform.position.y", 1, 4)));
        step(2);

        assertNear(pose(first).position, 6, 0, 0);
        assertNear(pose(second).position, 6, 0, 0);
        assertNear(pose(third).position, 4, 2, 0);
    }

    @ParameterizedTest
    @CsvSource({"true, 1", "false, 5"})
    void aSharedEffectIsDrawnOnceWhileItRuns(boolean shared, int distinct) {
        prefab("Spark", """
                'Transform': {}, 'Effects': {'playing': [{'name': 'drift', 'shared': %s, 'tweens': [
                  {'path': 'Transform.position.x', 'mode': 'ADD', 'to': [{'$range': [1, 9]}]}]}]}""".formatted(shared));
        start("'Spawner': {'prefabs': ['Spark.prefab.json'], 'waveDelay': 0, 'totalLimit': 5}");
        step(9);

        assertThat(named("Spark").stream().map(spark -> number(spark, X)).distinct())
                .hasSize(distinct);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'path': 'Sprite.alhpa'                            | did you mean 'alpha'?
            'path': 'Sprit.alpha'                             | did you mean 'Sprite'?
            'path': 'Sprite.group'                            | is not a number, vector, colour or rotation
            'path': 'Effects.time'                            | is read-only
            'path': 'Motion.velocity'                         | the object has no 'Motion.velocity'
            'path': 'Arm/Sprite.alpha'                        | the object has no 'Arm/Sprite.alpha'
            'path': 'Sprite.size', 'from': [1, 2, 3]          | give at most 2
            'path': 'Transform.rotation', 'mode': 'MULTIPLY'  | cannot be multiplied
            """)
    void aTweenThatCannotWorkIsReportedOnceAtItsLineAndTheRestGoOn(String keys, String message) {
        Entity object = startWith("{'tweens': [\n{'to': [1], " + keys + "},\n{'path': 'X', 'to': [5]}]}");
        assertCourse(object, X, 2, 3);

        assertThat(takeProblems())
                .singleElement()
                .asString()
                .contains("main.scene.json:2:", "It/Effects.playing[0].tweens[0].path", message);
    }

    @Test
    void aCheckFindsBadPathsThatHaveNotRunYet() {
        start("""
                'Sprite': {}, 'Spawner': {'inherit': ['Sprite.colour']}, 'Effects': {'library': {
                  'hit': {'tweens': [{'path': 'Sprite.alpha'}, {'path': 'Lighting.skyColor'},
                    {'path': 'Sprite.alhpa'}]},
                  'maybe': {'optional': true, 'tweens': [{'path': 'Text.color'}]}}}""");
        ObjectsModule.check(world);

        assertThat(takeProblems())
                .satisfiesExactly(
                        tween -> assertThat(tween).contains("main.scene.json:3:", "did you mean 'alpha'?"),
                        inherited -> assertThat(inherited).contains("main.scene.json:1:", "did you mean 'color'?"));
    }

    @Test
    void oneNumberNeedsNoList() {
        Entity it = start("""
                'Transform': {}, 'Effects': {'playing': [{'tweens': [
                  {'path': 'Transform.scale', 'from': {'$range': [1, 1]}, 'to': 5}]}]}""");
        assertCourse(it, "Transform.scale.y", 2, 3, 4, 5);
    }
}
