package dev.keel.reload;

import static dev.keel.reload.Running.scene;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Component;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Signal;
import dev.keel.scene.Asset;
import dev.keel.scene.Assets;
import dev.keel.scene.Prefab;
import dev.keel.scene.Scene;
import dev.keel.scene.Scenes;
import dev.keel.scene.Stage;
import dev.keel.scene.snapshot.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataReloadTest {
    static final String SCENE = "main.scene.json";

    @Component
    static class Hull {
        int points = 10;
        float speed = 1;
        Entity friend;
        List<Integer> slots = new ArrayList<>();
        Map<String, Integer> stock = new LinkedHashMap<>();
    }

    @Component
    static class Flag {}

    @Reflect
    static class Rules {
        int lives = 3;
        int score;
    }

    @Reflect
    static class Bell extends Behaviour {
        Signal<Void> rung = new Signal<>();
        int heard;
        int pitch;

        @Expose
        void hear() {
            heard++;
        }
    }

    @TempDir
    Path folder;

    Running game;

    @BeforeEach
    void makeProject() {
        game = new Running(folder);
    }

    @AfterEach
    void stop() {
        game.close();
    }

    @Test
    void anEditedFieldChangesAndTheRestOfThePlayStays() throws IOException {
        game.write(
                        SCENE,
                        scene(
                                "{'name': 'Ship', 'components': {'Hull': {'speed': 2, 'slots': [1, 2], 'stock': {'ore': 1, 'gas': 1}}, 'Bell': {'pitch': 1}}}"))
                .start()
                .tick(3);
        World world = game.world();
        Bell bell = world.get(game.find("Ship"), Bell.class);
        game.set("Ship/Hull.points", "4")
                .set("Ship/Hull.speed", "9")
                .set("Ship/Hull.slots[0]", "7")
                .set("Ship/Hull.stock", "{'ore': 5, 'gas': 1}");
        game.set("Ship/Transform.position", "[1, 2, 3]");

        game.edit(
                SCENE,
                scene(
                        "{'name': 'Ship', 'components': {'Hull': {'speed': 3, 'slots': [1, 8], 'stock': {'ore': 1, 'ice': 2}}, 'Bell': {'pitch': 2}}}"));

        assertThat(game.world()).isSameAs(world);
        assertThat(world.frame()).isEqualTo(3);
        assertThat(game.get("Ship/Hull"))
                .isEqualTo("{'points':4,'speed':3,'friend':null,'slots':[7,8],'stock':{'ore':5,'ice':2}}");
        assertThat(game.get("Ship/Transform.position")).isEqualTo("[1,2,3]");
        assertThat(bell.pitch).isEqualTo(2);

        game.replace(SCENE, "'speed': 3, ", "");
        assertThat(game.get("Ship/Hull.speed")).isEqualTo("1");
        assertThat(game.reported).isEmpty();
    }

    @Test
    void objectsComeGoAndAreRenamedAndTheOthersStayThemselves() {
        String wall = "{'name': 'Wall', 'components': {'Hull': {'points': %d}}}";
        game.write(
                        SCENE,
                        scene(String.join(
                                ",",
                                wall.formatted(1),
                                wall.formatted(2),
                                wall.formatted(3),
                                "{'name': 'Coin'}",
                                "{'name': 'Old', 'components': {'Flag': {}}}",
                                "{'name': 'Key', 'id': 'key'}")))
                .start();
        World world = game.world();
        List<Entity> walls = List.of(game.find("Wall"), game.find("Wall[1]"), game.find("Wall[2]"));
        Entity old = game.find("Old");
        Entity key = game.find("Key");
        world.destroy(game.find("Coin"));

        game.edit(
                SCENE,
                scene(String.join(
                        ",",
                        "{'name': 'Box', 'components': {'Hull': {'friend': 'New'}}, 'children': [{'name': 'Lid'}, {'name': 'Spare', 'id': 'key'}]}",
                        wall.formatted(1),
                        wall.formatted(3),
                        "{'name': 'Coin', 'children': [{'name': 'Glow'}]}",
                        "{'name': 'New', 'enabled': false, 'components': {'Flag': {}}}")));

        assertThat(walls.stream().map(world::isAlive)).containsExactly(true, false, true);
        assertThat(world.find("Coin")).isEmpty();
        assertThat(world.name(old)).isEqualTo("New");
        assertThat(world.isEnabled(old)).isFalse();
        assertThat(world.read(game.find("Box"), Hull.class).friend).isEqualTo(old);
        Scene scene = Scenes.of(world).loaded().get(0);
        assertThat(scene.objects().stream().map(world::pathOf))
                .containsExactly("Box", "Box/Lid", "Box/Spare", "Wall", "Wall[1]", "New");
        assertThat(scene.find("@key")).contains(key);
        assertThat(game.reported).isEmpty();
    }

    @Test
    void partsListenersAndSingletonsFollowTheFile() {
        String text =
                "{'keel': 1, 'gravity': [0, %d, 0], 'singletons': {'Rules': {'lives': %d}}, 'objects': [{'name': 'A', 'components': {%s}}, {'name': 'B', 'components': {'Bell': {}}}]}";
        game.write(SCENE, text.formatted(-1, 5, "'Flag': {}, 'Bell': {'rung': ['A/Bell.hear']}"))
                .start()
                .tick(1);
        World world = game.world();
        Bell bell = world.get(game.find("A"), Bell.class);
        bell.rung.connect(unused -> bell.pitch++);
        Rules rules = world.singleton(Rules.class);
        rules.score = 40;

        game.edit(
                SCENE,
                text.formatted(
                        -2,
                        6,
                        "'Hull': {'points': 2}, 'Transform': {'scale': [2, 2, 2]}, 'Bell': {'rung': ['B/Bell.hear']}"));
        bell.rung.emit();

        assertThat(world.has(game.find("A"), Flag.class)).isFalse();
        assertThat(List.of(game.get("A/Hull.points"), game.get("A/Transform.scale")))
                .containsExactly("2", "[2,2,2]");
        assertThat(List.of(bell.heard, bell.pitch, game.get("B/Bell.heard"))).containsExactly(0, 1, "1");
        assertThat(List.of(rules.lives, rules.score)).containsExactly(6, 40);
        assertThat(Stage.of(world).gravity.y).isEqualTo(-2);
        assertThat(game.reported).isEmpty();
    }

    @Test
    void aPrefabReachesItsInstancesInScenesAndThoseSpawned() {
        String prefab =
                "{'keel': 1, 'name': 'Boat', 'components': {'Hull': {'points': %d, 'speed': %d}}, 'children': [%s]}";
        game.write("boat.prefab.json", prefab.formatted(5, 2, "{'name': 'Oar'}"))
                .write(
                        SCENE,
                        scene(
                                "{'name': 'Plain', 'prefab': 'boat.prefab.json'}, {'name': 'Fast', 'prefab': 'boat.prefab.json', 'components': {'Hull': {'speed': 9}}}"))
                .start();
        World world = game.world();
        Prefab held = Scenes.of(world).prefab("boat.prefab.json");
        held.spawn();
        game.set("Boat/Hull.points", "1");

        game.edit("boat.prefab.json", prefab.formatted(6, 3, "{'name': 'Sail'}"));
        held.spawn();

        assertThat(Stream.of("Plain", "Fast", "Boat", "Boat[1]")
                        .map(boat -> game.get(boat + "/Hull.points") + " " + game.get(boat + "/Hull.speed") + " "
                                + world.children(game.find(boat)).stream()
                                        .map(world::name)
                                        .toList()))
                .containsExactly("6 3 [Sail]", "6 9 [Sail]", "1 3 [Sail]", "6 3 [Sail]");
    }

    @Test
    void anEditFindsItsObjectAfterAnOlderCheckpointIsRestored() throws IOException {
        game.write(
                        SCENE,
                        scene(
                                "{'name': 'A', 'components': {'Hull': {'points': 1}}}, {'name': 'B', 'components': {'Hull': {}}}"))
                .start();
        Snapshot checkpoint = Snapshot.of(game.world());
        game.replace(SCENE, "[{", "[{'name': 'First'}, {");
        checkpoint.restore(game.world());

        game.replace(SCENE, "'points': 1", "'points': 2");

        assertThat(List.of(game.get("A/Hull.points"), game.get("B/Hull.points")))
                .containsExactly("2", "10");
    }

    @Test
    void aRandomValueIsDrawnAgainOnlyIfItsRangeChanges() throws IOException {
        game.write(SCENE, scene("{'name': 'A', 'components': {'Hull': {'points': 1, 'speed': {'$range': [0, 1]}}}}"))
                .start();
        String drawn = game.get("A/Hull.speed");

        assertThat(game.replace(SCENE, "'points': 1", "'points': {'$pick': [7]}")
                        .get("A/Hull.speed"))
                .isEqualTo(drawn);
        assertThat(game.get("A/Hull.points")).isEqualTo("7");
        assertThat(Float.parseFloat(game.replace(SCENE, "[0, 1]", "[5, 6]").get("A/Hull.speed")))
                .isBetween(5f, 6f);
    }

    @Test
    void aHalfWrittenFileLeavesTheLastGoodVersionEvenOfAPrefabNotYetSpawned() {
        String ship = scene("{'name': 'Ship', 'components': {'Hull': {'speed': %s}}}");
        game.write("a.prefab.json", "{'keel': 1, 'name': 'Whole'}")
                .write(SCENE, ship.formatted("2"))
                .start();

        assertThat(game.refused(SCENE, ship.substring(0, 30))).startsWith("main.scene.json:1:");
        assertThat(game.refused(SCENE, ship.formatted("'high'"))).contains("Ship/Hull.speed: expected a number");
        assertThat(game.get("Ship/Hull.speed")).isEqualTo("2");
        assertThat(game.edit(SCENE, ship.formatted("3")).get("Ship/Hull.speed")).isEqualTo("3");
        assertThat(game.reload().problems()).isEmpty();

        assertThat(game.refused("a.prefab.json", "{'keel': 1, 'na")).startsWith("a.prefab.json:1:");
        assertThat(game.world().name(Scenes.of(game.world()).spawn("a.prefab.json")))
                .isEqualTo("Whole");
        assertThat(game.reported).hasSize(3);
    }

    @Test
    void aSaveByRenamingIsOneEditAndNoProblem() throws IOException {
        game.write(SCENE, scene("{'name': 'A'}")).start().reload().poll();

        Files.move(folder.resolve(SCENE), folder.resolve(SCENE + "~"));
        assertThat(game.reload().poll()).isEmpty();
        game.write("4913", "\uFEFF" + scene("{'name': 'A'},\r\n{'name': 'B'}"));
        Files.move(folder.resolve("4913"), folder.resolve(SCENE));
        game.await(SCENE);

        assertThat(game.world().find("B")).isPresent();
        assertThat(game.reported).isEmpty();
    }

    @Test
    void anAssetIsLoadedAgainWithTheFilesItReadsAndABadOneKeepsItsValue() {
        game.write("a.txt", "1")
                .write("more.txt", "10")
                .write("b.txt", "2")
                .write(SCENE, scene(""))
                .start();
        Assets assets = Assets.of(game.world());
        List<String> loads = new ArrayList<>();
        assets.addLoader(Integer.class, -1, file -> {
            loads.add(file.asset().path());
            Path more = file.files().find(new Asset("more.txt")).orElseThrow();
            return Integer.parseInt(file.text()) + Integer.parseInt(Files.readString(more));
        });
        Supplier<List<Integer>> values = () -> Stream.of("a.txt", "b.txt", "late.txt")
                .map(name -> assets.get(new Asset(name), Integer.class))
                .toList();
        assertThat(values.get()).containsExactly(11, 12, -1);

        loads.clear();
        game.edit("a.txt", "3").edit(SCENE, scene("{}"));
        assertThat(values.get()).containsExactly(13, 12, -1);
        assertThat(loads).containsExactly("a.txt");

        game.edit("more.txt", "20").edit("late.txt", "4");
        assertThat(game.refused("a.txt", "three")).startsWith("a.txt: ");
        assertThat(values.get()).containsExactly(23, 22, 24);
        game.edit("a.txt", "5");
        assertThat(game.reload().problems()).isEmpty();
    }
}
