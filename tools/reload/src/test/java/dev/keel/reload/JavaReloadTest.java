package dev.keel.reload;

import static dev.keel.reload.Running.scene;
import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.reflect.Problem;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaReloadTest {
    static final String SCENE = "main.scene.json";
    static final String JAVA = "src/game/Game.java";
    static final String GAME = """
            package game;
            import dev.keel.ecs.*;
            import dev.keel.reflect.*;
            @Component class Count { int ticks; int step = 1; int level; int spare; }
            @Reflect class Door extends Behaviour {
                int swings;
                public void update(float dt) { swings++; }
            }
            public class Game implements EngineModule {
                public void start(World world) {
                    Entity hero = world.find('Hero').orElseThrow();
                    Entity made = world.spawn(new Count());
                    world.setName(made, 'Made');
                    world.addSystem('count', Phase.UPDATE, (w, dt) -> {
                        w.forEach((Count c) -> c.ticks += c.step);
                        w.setName(hero, 'Hero');
                        w.setName(made, 'Made');
                    });
                }
            }
            """;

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

    private void start() {
        game.write(JAVA, GAME)
                .write(SCENE, scene("{'name': 'Hero', 'components': {'Count': {'level': 3}, 'Door': {}}}"))
                .start()
                .tick(5);
    }

    @Test
    void aNewFieldAndAChangedMethodTakeEffectAndTheStateIsKept() throws IOException {
        start();
        // What the module found and spawned must stay the same objects, though a fresh load now numbers them otherwise.
        game.replace(SCENE, "[{", "[{'name': 'Rock'}, {");

        game.edit(
                        JAVA,
                        GAME.replace("int spare;", "int spare; int bonus = 100;")
                                .replace("+= c.step", "+= c.step + c.bonus")
                                .replace("swings++", "swings--"))
                .tick(2);

        assertThat(game.get("Hero/Count")).isEqualTo("{'ticks':207,'step':1,'level':3,'spare':0,'bonus':100}");
        assertThat(List.of(game.get("Made/Count.ticks"), game.get("Hero/Door.swings")))
                .containsExactly("207", "3");
        assertThat(game.world().find("Rock")).isPresent();
        assertThat(game.world().frame()).isEqualTo(7);
        assertThat(game.reported).isEmpty();
    }

    @Test
    void fieldsAndClassesAreAddedRemovedRenamedAndRetyped() {
        start();
        game.set("Hero/Count.level", "4");
        game.edit(
                SCENE,
                scene(
                        "{'name': 'Hero', 'components': {'Count': {'level': 3, 'mana': 8}, 'Shield': {'size': 2}, 'Door': {}}}"));
        game.reported.clear();

        game.edit(
                        JAVA,
                        GAME.replace(
                                        "class Count { int ticks; int step = 1; int level; int spare; }",
                                        "@FormerName('Count') class Tally { @FormerName('ticks') double total; int step = 2; long level; int mana; } @Component class Shield { int size; }")
                                .replace("new Count", "new Tally")
                                .replace("(Count c) -> c.ticks", "(Tally c) -> c.total")
                                .replace("class Door", "class Gate"))
                .tick(1);

        assertThat(game.get("Hero/Tally")).isEqualTo("{'total':7,'step':2,'level':4,'mana':8}");
        assertThat(game.get("Made/Tally")).isEqualTo("{'total':7,'step':2,'level':0,'mana':0}");
        assertThat(game.get("Hero/Shield.size")).isEqualTo("2");
        assertThat(game.reported).noneMatch(Problem::isError);
        assertThat(game.reported.toString()).contains("spare", "Door");
    }

    @Test
    void aClassRenamedInJavaAndInTheSceneAtOnceKeepsItsState() {
        start();

        game.write(JAVA, GAME.replace("class Door", "@FormerName('Door') class Gate"))
                .write(SCENE, scene("{'name': 'Hero', 'components': {'Count': {'level': 3}, 'Gate': {}}}"))
                .await("src");

        assertThat(game.get("Hero/Gate.swings")).isEqualTo("5");
        assertThat(game.reported).isEmpty();
    }

    @Test
    void noMistakeCostsTheGameItsState() throws IOException {
        start();

        assertThat(game.refused(JAVA, GAME.replace("swings++;", "swings++"))).isEqualTo(JAVA + ":7:44: ';' expected");
        game.replace(SCENE, "'level': 3", "'level': 4");
        assertThat(game.refused(JAVA, GAME.replace("find('Hero')", "find('Nobody')")))
                .startsWith(JAVA + ":11: java.util.NoSuchElementException");
        assertThat(game.tick(1).get("Hero/Count")).isEqualTo("{'ticks':6,'step':1,'level':4,'spare':0}");

        // A scene that the new classes cannot read holds them back until it is mended.
        assertThat(game.refused(JAVA, GAME.replace("int level;", "boolean level;")))
                .startsWith(SCENE + ":1:");
        assertThat(game.replace(SCENE, "'level': 4", "'level': true").get("Hero/Count.level"))
                .isEqualTo("true");

        String mended = GAME.replace("int level;", "boolean level;");
        game.edit(JAVA, mended.replace("+= c.step", "/= c.spare").replace("swings++", "swings /= 0"))
                .tick(3);
        assertThat(game.reload().problems())
                .singleElement()
                .asString()
                .startsWith(JAVA + ":15: java.lang.ArithmeticException");

        game.edit(JAVA, mended).tick(1);
        assertThat(List.of(game.get("Hero/Count.ticks"), game.get("Hero/Door.swings")))
                .containsExactly("7", "7");
        assertThat(game.reload().problems()).isEmpty();
    }

    @Test
    void newLoopsAreOnTheFastPathAndOldLoadersAreCollected() {
        String explaining = GAME.replace(
                "w.setName(made, 'Made');",
                "Query q = w.query(); q.forEach((Count c) -> c.spare++); w.setName(made, q.explain());");
        start();
        List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
        for (int version = 0; version < 3; version++) {
            game.edit(JAVA, explaining + "// " + version).tick(1);
            loaders.add(new WeakReference<>(game.reload().code().orElseThrow().classLoader()));
        }

        assertThat(game.world().query().entities().stream().map(game.world()::name))
                .anyMatch(name -> name.contains("On the fast path"));
        for (int round = 0;
                round < 20
                        && loaders.stream()
                                        .filter(loader -> loader.get() != null)
                                        .count()
                                > 1;
                round++) {
            System.gc();
        }
        assertThat(loaders.stream().map(loader -> loader.get() != null)).containsExactly(false, false, true);
    }
}
