package dev.keel.gameplay.objects;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.ecs.In;
import dev.keel.ecs.World;
import dev.keel.gameplay.effects.Curve;
import dev.keel.gameplay.sprites.Sprite;
import dev.keel.scene.Project;
import dev.keel.scene.Transform;
import dev.keel.scene.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Scenes drawn at random: a spawner of spawners of sparks, all with effects. */
class ResumeTest extends InAScene {
    private static final int TICKS = 48;

    private final Random random = new Random(0);

    static IntStream seeds() {
        return IntStream.range(0, 8);
    }

    private Object anyOf(Object... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String some(Supplier<String> item) {
        return Stream.generate(item).limit(1 + random.nextInt(2)).collect(joining(", "));
    }

    private String tween() {
        Object mode = anyOf("SET", "ADD", "MULTIPLY");
        String turnOrScale = mode.equals("MULTIPLY") ? "Transform.scale.x" : "Transform.rotation";
        return "{'path': '%s', 'mode': '%s', %s'to': [%s], 'duration': %s, 'stagger': %s, 'curve': '%s'}"
                .formatted(
                        anyOf("Transform.position", turnOrScale, "Sprite.alpha", "Motion.velocity.y"),
                        mode,
                        anyOf("", "'from': [1], ", "'from': [0.5], "),
                        anyOf(0.25, 1.5, 2, "{'$range': [0.5, 2]}"),
                        anyOf(0, 0.1, 0.33, 1),
                        random.nextBoolean(),
                        anyOf(Curve.LINEAR, anyOf((Object[]) Curve.values())));
    }

    private String effect() {
        return "{'name': '%s', 'loop': %s, 'stagger': %s, 'shared': %s, 'timing': '%s', 'tweens': [%s]}"
                .formatted(
                        anyOf("a", "b", "c"),
                        random.nextBoolean(),
                        random.nextBoolean(),
                        anyOf(true, false, false),
                        anyOf("EXACT", "ORX"),
                        some(this::tween));
    }

    private String living() {
        return """
                'Transform': {}, 'Sprite': {}, 'Motion': {'velocity': [1, 2, 0], 'aimed': %s}, 'Spin': {'rate': [0, 9, 70]},
                'Effects': {'playing': [%s]}%s""".formatted(
                        random.nextBoolean(),
                        some(this::effect),
                        anyOf("", "", ", 'Age': {'seconds': 0.1}", ", 'OnClock': {'name': 'slow'}"));
    }

    private String spawner(String prefab) {
        return """
                , 'Spawner': {'prefabs': ['%s.prefab.json'], 'waveSizes': [{'min': 1, 'max': 2}], 'immediate': true,
                  'waveDelays': [{'min': 0.02, 'max': 0.3}], 'velocities': [{'min': [0, 0, 0], 'max': [3, 3, 3]}],
                  'interpolate': %s, 'attach': %s, 'own': %s, 'activeLimit': %s, 'inheritVelocity': %s}""".formatted(
                prefab, random.nextBoolean(), random.nextBoolean(), random.nextBoolean(), anyOf(0, 4), anyOf(0, 0.5));
    }

    private static List<String> stepAndDescribe(World world) {
        world.step(1 / 30f);
        List<String> objects = new ArrayList<>();
        world.forEach((Entity object, @In Transform pose, @In Sprite sprite) -> objects.add(
                List.of(object, pose.position.x, pose.position.y, pose.rotation.w, pose.scale.x, sprite.alpha)
                        .toString()));
        return objects;
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aSnapshotAmidWavesAndEffectsResumesToTheLastBitInAnotherWorld(int seed) {
        random.setSeed(seed * 7919L);
        prefab("Spark", living() + anyOf(", 'Lifetime': {'seconds': 0.7}", ", 'DestroyWhenDone': {'effects': true}"));
        prefab("Rocket", living() + ", 'Lifetime': {'seconds': 0.6}" + spawner("Spark"));
        start(living() + spawner("Rocket"));
        world.clock("slow").setMultiplier(0.7f);
        List<Snapshot> snapshots = new ArrayList<>();
        List<List<String>> unbroken = new ArrayList<>();
        for (int tick = 0; tick < TICKS; tick++) {
            snapshots.add(tick % 16 == 0 ? Snapshot.of(world) : null);
            unbroken.add(stepAndDescribe(world));
        }
        assertThat(unbroken.get(16)).hasSizeGreaterThan(3);

        try (World other = new World()) {
            Project.open(folder).load(other, "main.scene.json");
            other.install(new ObjectsModule());
            for (int from = 0; from < TICKS; from += 16) {
                snapshots.get(from).restore(other);
                for (int tick = from; tick < TICKS; tick++) {
                    assertThat(stepAndDescribe(other))
                            .as("tick %d from %d", tick, from)
                            .isEqualTo(unbroken.get(tick));
                }
            }
        }
    }
}
