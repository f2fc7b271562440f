package dev.keel.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.keel.ecs.Entity;
import dev.keel.ecs.Phase;
import dev.keel.reflect.Reflect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AssetsTest {
    private final List<String> loaded = new CopyOnWriteArrayList<>();
    private final List<String> closed = new ArrayList<>();
    private final Note blank = new Note("", closed);
    private Game game;
    private Assets assets;

    /** Its text, if that ends in .txt, names another that it depends on. */
    record Note(String text, List<String> closed) implements AutoCloseable {
        @Override
        public void close() {
            closed.add(text);
        }
    }

    @Reflect
    static class Hoard {
        int gold = 1;
        List<Asset> maps = new ArrayList<>();
    }

    @BeforeEach
    void start(@TempDir Path folder) {
        game = new Game(folder.resolve("game"));
        Stream.of("a", "b", "c", "d").forEach(name -> game.write(name + ".txt", name));
        assets = Assets.of(game.world);
        assets.addLoader(Note.class, blank, file -> {
            loaded.add(file.asset().path());
            if (file.text().endsWith(".txt")) {
                file.dependsOn(new Asset(file.text()));
            } else if (file.text().equals("corrupt")) {
                throw new IllegalStateException("unreadable");
            }
            return new Note(file.text(), closed);
        });
    }

    private Note note(String path) {
        return assets.get(new Asset(path), Note.class);
    }

    private void use(String... paths) {
        Stream.of(paths).forEach(this::note);
    }

    private List<String> sweep() {
        return assets.sweep().stream().map(Asset::path).toList();
    }

    private static String holder(String name, String icon) {
        return "{'name': '" + name + "', 'components': {'Health': {'icon': '" + icon + "'}}}";
    }

    @Test
    void aFileIsLoadedOnceHoweverItIsSpelt() {
        game.loadObjects("");
        assets.preload(new Asset("a.txt"), Note.class);
        assertThat(note("./a.txt")).isSameAs(note("A.TXT")).isSameAs(note("x\\..\\a.txt"));
        assertThat(loaded).hasSize(1);
    }

    @Test
    void aTickCannotTellThatALoadIsStillUnderWay() {
        game.loadObjects("");
        CompletableFuture<Thread> begun = new CompletableFuture<>();
        CompletableFuture<String> result = new CompletableFuture<>();
        assets.addLoader(String.class, "", file -> {
            begun.complete(Thread.currentThread());
            return result.join();
        });
        Asset asset = new Asset("a.txt");
        List<Boolean> ready = new ArrayList<>();
        game.world.addSystem("tick", Phase.UPDATE, (world, dt) -> ready.add(assets.isReady(asset, String.class)));
        game.world.addSystem("draw", Phase.RENDER, (world, dt) -> ready.add(assets.isReady(asset, String.class)));

        game.world.step(1);
        game.world.render(1);
        assertThat(begun.join()).isNotSameAs(Thread.currentThread());
        result.complete("done");
        assertThat(assets.get(asset, String.class)).isEqualTo("done");
        game.world.render(1);
        assertThat(ready).containsExactly(true, false, true);
    }

    @Test
    void aBadFileGivesOneWarningWhenItIsFirstTakenAndThenThePlaceholder() {
        game.write("bad.txt", "corrupt").loadObjects("");
        while (!assets.isReady(new Asset("bad.txt"), Note.class)) {
            Thread.onSpinWait();
        }
        assertThat(game.warnings).isEmpty();

        for (int round = 0; round < 2; round++) {
            assertThat(List.of(note("e.txt"), note("bad.txt"))).containsOnly(blank);
            assets.sweep();
        }
        assertThat(game.warnings).hasSize(2);
        assertThat(game.warnings.get(0)).startsWith("e.txt: warning: the project has no file");
        assertThat(game.warnings.get(1)).startsWith("bad.txt: warning: ").contains("unreadable", "placeholder");
        assertThat(closed).isEmpty();
    }

    @Test
    void whatLoadingASceneHasWarnedOfIsNotWarnedOfAgain() {
        game.write("x.hoard.json", "{'glod': 1, 'maps': ['lost.txt']}")
                .loadObjects(holder("A", "absent.txt") + "," + holder("B", "x.hoard.json"));
        assertThat(game.warnings).hasSize(3);

        assets.get(new Asset("x.hoard.json"), Hoard.class);
        use("absent.txt", "lost.txt");
        assertThat(game.warnings).hasSize(3);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileOutsideTheProjectIsNeverOpened() throws IOException {
        Path outside = Files.writeString(game.folder.resolveSibling("outside.txt"), "private");
        Files.createSymbolicLink(game.folder.resolve("link.txt"), outside);
        game.loadObjects("");
        use("../outside.txt", outside.toString(), "link.txt");
        assertThat(loaded).isEmpty();
        assertThat(game.warnings).hasSize(3).allMatch(warning -> warning.contains("is outside the project"));
    }

    @Test
    void aReflectedClassIsReadFromJsonAndOthersNeedALoader() {
        game.write("rich.json", "{'keel': 1, 'gold': 9}")
                .write("odd.json", "{'gold': 'lots'}")
                .loadObjects("");
        assertThat(assets.get(new Asset("rich.json"), Hoard.class).gold).isEqualTo(9);
        assertThat(assets.get(new Asset("odd.json"), Hoard.class).gold).isOne();
        assertThat(game.warnings).singleElement().asString().startsWith("odd.json:1:10: warning: Hoard.gold: expected");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> assets.get(new Asset("a.txt"), Thread.class))
                .withMessageContaining("addLoader");
    }

    @Test
    void partsAndSingletonsKeepWhatTheyName() {
        game.load("{'singletons': {'Weather': {'sound': 'c.txt'}}, 'objects': [" + holder("A", "./a.txt") + ","
                + holder("B", "b.txt") + "]}");
        game.world.setEnabled(game.find("B"), false);
        use("a.txt", "b.txt", "c.txt", "d.txt");
        assertThat(sweep()).containsExactly("d.txt");

        game.world.destroy(game.find("A"));
        assertThat(sweep()).containsExactly("a.txt");
        assertThat(note("a.txt").text()).isEqualTo("a");
        game.world.close();
        assertThat(closed).containsExactly("d", "a", "b", "c", "a");
    }

    @Test
    void retainsAreCounted() {
        game.loadObjects("");
        Asset asset = new Asset("a.txt");
        assets.retain(asset);
        assets.retain(new Asset("./a.txt"));
        use("a.txt");
        assertThat(assets.release(asset)).isTrue();
        assertThat(sweep()).isEmpty();
        assertThat(assets.release(asset)).isTrue();
        assertThat(sweep()).containsExactly("a.txt");
        assertThat(assets.release(asset)).isFalse();
    }

    @Test
    void anAssetKeepsThoseItDependsOnButACycleDoesNotKeepItself() {
        game.write("x.hoard.json", "{'maps': ['a.txt']}")
                .write("a.txt", "b.txt")
                .write("b.txt", "a.txt");
        game.loadObjects(holder("A", "x.hoard.json"));
        assets.preload(new Asset("x.hoard.json"), Hoard.class);
        use("a.txt", "b.txt");
        assertThat(sweep()).isEmpty();

        game.world.destroy(game.find("A"));
        assertThat(sweep()).containsExactly("x.hoard.json", "a.txt", "b.txt");
    }

    @Test
    void aPrefabInUseKeepsItsAssetsBetweenInstances() {
        game.write("shot.prefab.json", holder("Shot", "a.txt")).loadObjects(holder("Gun", "shot.prefab.json"));
        Entity shot = Scenes.of(game.world).spawn("shot.prefab.json");
        use("a.txt");
        game.world.destroy(shot);
        assertThat(sweep()).isEmpty();

        game.world.destroy(game.find("Gun"));
        assertThat(sweep()).containsExactly("a.txt");
    }

    @Test
    void switchingScenesUnloadsOnlyWhatTheNextLacks() {
        game.write("next.scene.json", "{'objects': [" + holder("B", "b.txt") + "]}");
        game.loadObjects(holder("A", "a.txt") + "," + holder("B", "b.txt"));
        use("a.txt", "b.txt");
        Scenes.of(game.world).switchTo("next.scene.json");
        assertThat(closed).containsExactly("a");
        Scenes.of(game.world).unload("next.scene.json");
        assertThat(closed).containsExactly("a", "b");
    }
}
