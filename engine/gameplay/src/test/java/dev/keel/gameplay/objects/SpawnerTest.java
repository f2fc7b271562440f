package dev.keel.gameplay.objects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.sprites.Sprite;
import dev.keel.physics.RigidBody;
import dev.keel.scene.Transform;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpawnerTest extends InAScene {
    /** At X = 10, a quarter turn about Z, and twice the size. */
    private static final String POSED =
            "'Transform': {'position': [10, 0, 0], 'rotation': [0, 0, 0.70710677, 0.70710677], 'scale': [2, 2, 2]}";

    private static String spawner(String keys) {
        return "'Spawner': {'prefabs': ['Spark.prefab.json'], " + keys + "}";
    }

    private Spawner spawnerOf(Entity object) {
        return world.get(object, Spawner.class);
    }

    private Entity spawnOne(Entity source) {
        assertThat(spawnerOf(source).spawn(1)).isOne();
        return named("Spark").get(0);
    }

    @BeforeEach
    void writeSpark() {
        prefab("Spark", "'Transform': {}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'waveDelay': 0.5, 'waveSize': 2                                    | [0, 2, 2, 4, 4, 6]
            'waveDelay': 0.5, 'immediate': true                                | [1, 1, 2, 2, 3, 3]
            'waveDelay': 0.3                                                   | [0, 1, 1, 2, 2, 3]
            'waveDelay': 0.1                                                   | [1, 2, 3, 4, 5, 6]
            'waveDelay': 0.1, 'interpolate': true                              | [2, 5, 7, 10, 12, 15]
            'waveDelay': 0, 'waveSize': 2, 'totalLimit': 5                     | [2, 4, 5, 5, 5, 5]
            'waveDelay': 0, 'waveSize': 2, 'totalLimit': 3, 'repeat': true     | [2, 3, 5, 6, 8, 9]
            'waveDelay': 0, 'waveSize': 2, 'activeLimit': 3                    | [2, 3, 3, 3, 3, 3]
            'waveDelay': 0, 'running': false                                   | [0, 0, 0, 0, 0, 0]
            'waveDelays': [{'min': 0.75}], 'waveSizes': [{'min': 4}]           | [0, 0, 4, 4, 4, 8]
            """)
    void wavesComeAsTheSettingsSay(String keys, String counts) {
        start(spawner(keys));

        assertThat(counts("Spark", 6)).hasToString(counts);
    }

    @Test
    void anActiveLimitIsFilledUpAsObjectsDie() {
        Entity source = start(spawner("'waveDelay': 0, 'waveSize': 9, 'activeLimit': 3"));
        step(1);
        world.destroy(named("Spark").get(0));

        assertThat(counts("Spark", 2)).containsExactly(3, 3);
        assertThat(spawnerOf(source).total()).isEqualTo(4);
    }

    @Test
    void aNewObjectIsUpdatedInTheTickThatMadeIt() {
        prefab("Spark", """
                'Transform': {}, 'Motion': {'velocity': [4, 0, 0]}, 'Lifetime': {'seconds': 1}, 'Sprite': {},
                'Effects': {'playing': [{'tweens': [{'path': 'Sprite.alpha', 'from': [1], 'to': [0]}]}]}""");
        start(spawner("'immediate': true"));
        step(1);

        Entity spark = named("Spark").get(0);
        assertThat(List.of("Transform.position.x", "Lifetime.seconds", "Sprite.alpha"))
                .extracting(path -> number(spark, path))
                .containsExactly(1.0, 0.75, 0.75);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'aim': 'SPAWNER'                                  | 2 |  0.7071 | 0 | 2
            'aim': 'NONE', 'inheritScale': false              | 1 |  0.7071 | 1 | 0
            'aim': 'OBJECT', 'inheritRotation': false         | 2 |  0      | 1 | 0
            """)
    void aNewObjectTakesItsPoseAndVelocityFromTheSpawner(String keys, float scale, float z, float vx, float vy) {
        prefab("Spark", "'Transform': {'position': [1, 0, 0]}");
        Entity spark = spawnOne(start(POSED + ", " + spawner("'velocity': [1, 0, 0], " + keys)));

        assertNear(pose(spark).position, 10, 2, 0);
        assertNear(pose(spark).scale, scale, scale, scale);
        assertThat(pose(spark).rotation.z).isBetween(z - 1e-4f, z + 1e-4f);
        assertNear(world.read(spark, Motion.class).velocity, vx, vy, 0);
    }

    @Test
    void aPrefabWithoutATransformIsPlacedToo() {
        prefab("Spark", "'Sprite': {}");

        assertNear(
                pose(spawnOne(start(POSED + ", " + spawner("'offset': {'position': [3, 0, 0]}")))).position, 10, 6, 0);
    }

    @ParameterizedTest
    @CsvSource({"DYNAMIC, false", "KINEMATIC, true"})
    void aBodyGetsTheVelocityItselfInWorldSpace(String type, boolean attach) {
        prefab("Spark", "'Transform': {}, 'RigidBody': {'type': '" + type + "'}");
        Entity ball = spawnOne(start(POSED + ", " + spawner("'velocity': [1, 0, 0], 'attach': " + attach)));

        assertNear(world.read(ball, RigidBody.class).velocity, 0, 2, 0);
        assertThat(world.has(ball, Motion.class)).isFalse();
    }

    @Test
    void itPassesOnAShareOfItsSpeedAndTheValuesItNames() {
        prefab("Spark", "'Transform': {}, 'Sprite': {}, 'Motion': {'velocity': [0, 1, 0]}");
        start("'Transform': {}, 'Motion': {'velocity': [8, 0, 0]}, 'Sprite': {'color': [1, 0, 0, 1], 'alpha': 0.5}, "
                + spawner("'waveDelay': 0, 'inheritVelocity': 0.5, 'inherit': ['Sprite.color']"));
        step(2);

        assertThat(named("Spark")).hasSize(2).allSatisfy(spark -> {
            assertNear(world.read(spark, Motion.class).velocity, 4, 1, 0);
            Sprite sprite = world.read(spark, Sprite.class);
            assertThat(List.of(sprite.color.g, sprite.alpha)).containsExactly(0f, 1f);
        });
    }

    @Test
    void interpolatedWavesAreEvenlySpacedAlongItsWayAndAgedToMatch() {
        prefab("Spark", "'Transform': {}, 'Motion': {'velocity': [0, 10, 0]}");
        Entity source = start("'Transform': {}, 'Motion': {'velocity': [10, 0, 0]}, "
                + spawner("'waveDelay': 0.1, 'interpolate': true, 'running': false"));
        step(1);
        spawnerOf(source).running = true;
        step(2);

        assertThat(named("Spark"))
                .extracting(spark -> pose(spark).position)
                .extracting(at -> Math.round(10 * at.x) + " " + Math.round(10 * at.y))
                .containsExactlyInAnyOrder("10 65", "20 55", "30 45", "40 35", "50 25");
    }

    @Test
    void eachObjectGetsItsOwnPrefabAndVelocity() {
        prefab("Ash", "'Transform': {}");
        Entity source = start("""
                'Spawner': {'prefabs': ['Spark.prefab.json', 'Ash.prefab.json'],
                  'velocities': [{'min': [1, 0, 0], 'max': [2, 0, 0], 'step': [0.5, 0, 0]}, {'min': [9, 0, 0]}]}""");
        spawnerOf(source).spawn(200);

        assertThat(named("Ash")).hasSizeBetween(70, 130);
        assertThat(named("Spark"))
                .extracting(spark -> number(spark, "Motion.velocity.x"))
                .containsOnly(1.0, 1.5, 2.0, 9.0);
    }

    @ParameterizedTest
    @CsvSource({"false, false, 10", "true, false, 15", "false, true, 10", "true, true, 15"})
    void whatIsAttachedFollowsAndWhatIsOwnedDies(boolean attach, boolean own, float x) {
        Entity source = start(POSED + ", " + spawner("'attach': %s, 'own': %s".formatted(attach, own)));
        Entity spark = spawnOne(source);
        world.modify(source, Transform.class, pose -> pose.position.x = 15);
        assertNear(pose(spark).position, x, 0, 0);

        world.destroy(source);
        step(1);
        assertThat(world.isAlive(spark)).isEqualTo(!own);
        if (!own) {
            assertNear(pose(spark).position, x, 0, 0);
        }
    }

    @Test
    void whatIsAttachedStaysInPlaceWhenTheSpawnerAloneIsRemoved() {
        Entity source = start(POSED + ", " + spawner("'attach': true"));
        Entity spark = spawnOne(source);
        world.remove(source, Spawner.class);

        assertThat(world.parent(spark)).isNull();
        assertNear(pose(spark).position, 10, 0, 0);
    }

    @Test
    void itTellsOfEachObjectAndOfItsTotalAndCanStartOver() {
        Spawner spawner = spawnerOf(start(POSED + ", " + spawner("'waveDelay': 0, 'totalLimit': 2")));
        List<String> heard = new ArrayList<>();
        spawner.spawned.connect(spark -> heard.add("at " + pose(spark).position.x));
        spawner.totalReached.connect(total -> heard.add("all " + total));
        step(4);
        assertThat(spawner.spawn(1)).isZero();
        spawner.reset();
        step(1);

        assertThat(heard).containsExactly("at 10.0", "at 10.0", "all 2", "at 10.0");
    }

    @Test
    void aListenerMayThrowOrDestroyTheSpawner() {
        Entity source = start(spawner("'waveDelay': 0.01, 'interpolate': true"));
        spawnerOf(source).spawned.connect(spark -> {
            if (named("Spark").size() < 3) {
                throw new IllegalStateException("too soon");
            }
            world.destroy(source);
        });

        assertThat(counts("Spark", 2)).containsExactly(3, 3);
        assertThat(takeProblems()).singleElement().asString().contains("Spawner.spawned", "too soon");
    }

    @Test
    void aBrokenPrefabIsReportedOnceAndTheGameGoesOn() {
        prefab("Spark", "'Lifetime': {'seconds': 'long'}");
        start(spawner("'waveDelay': 0"));

        assertThat(counts("Spark", 3)).containsOnly(0);
        assertThat(takeProblems()).singleElement().asString().startsWith("Spark.prefab.json:1:");
    }

    @Test
    void aFileThatIsNoPrefabIsReportedWhereItIsNamedAndTheOthersStillSpawn() {
        start("'Spawner': {'waveDelay': 0, 'waveSize': 20, 'prefabs': ['Spark.prefab.json',\n'main.scene.json']}");

        assertThat(counts("Spark", 1).get(0)).isBetween(1, 19);
        assertThat(takeProblems()).singleElement().asString().contains("main.scene.json:2:1", "not a prefab");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'waveDelay': 0, 'totalLimit': 1           | 64 generations in one tick | generations
            'waveDelay': 0.5, 'waveSize': 50          | 10000 spawners             | spawners
            """)
    void aPrefabThatSpawnsItselfStopsAtTheLimit(String keys, String limit, String setting) {
        prefab("Spark", spawner(keys));
        start(spawner(keys));
        step(6);

        assertThat(named("Spark")).hasSizeBetween(64, 10_000);
        assertThat(takeProblems())
                .singleElement()
                .asString()
                .contains("Spark.prefab.json:1:", "spawning stops at the limit of " + limit, "SpawnLimits." + setting);
    }

    @Test
    void aSceneSetsItsOwnLimitAndSpawningGoesOnWhenThereIsRoom() {
        startScene("'singletons': {'SpawnLimits': {'objects': 101}}, 'objects': [{'components': {%s}}]"
                .formatted(spawner("'waveDelay': 0, 'waveSize': 2147483647")));
        assertThat(counts("Spark", 2)).containsExactly(100, 100);
        named("Spark").subList(0, 10).forEach(world::destroy);

        assertThat(counts("Spark", 1)).containsExactly(100);
        assertThat(takeProblems()).singleElement().asString().contains("the limit of 101 objects");
    }
}
