package dev.keel.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.scene.Asset;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesTest {
    private static final String ODD_NAME = "100%s ## 门 😀";

    private Bench bench;

    @BeforeEach
    void open(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    @AfterEach
    void close() {
        bench.close();
    }

    private static void renameShelf(Session session) {
        Bench.frame(session, () -> session.edits().rename(Bench.find(session, "Shelf"), ODD_NAME));
    }

    private void changeOnDisk() {
        bench.write(Bench.SCENE, bench.read(Bench.SCENE).replace("1.50", "8"));
    }

    @Test
    void aFileWithNoUnsavedEditsFollowsTheDisk() {
        Session session = bench.edit();
        session.edits().select(List.of(Bench.find(session, "Shelf/Jar")));
        changeOnDisk();
        Bench.awaitFrames(
                session, () -> Bench.value(session, "Hero/Motor.jumpHeight").equals("8"));
        assertThat(session.edits().selection()).containsExactly(Bench.find(session, "Shelf/Jar"));
    }

    @Test
    void neitherASaveNorAScriptCostsTheUndoHistory() {
        Session session = bench.edit();
        renameShelf(session);
        long before = session.filesVersion();
        session.save(false);
        bench.write("scripts/idle.lua", "function update() end");
        Bench.awaitFrames(session, () -> session.filesVersion() > before);
        assertThat(session.edits().undo()).isTrue();
    }

    @Test
    void aFileThatChangedOnBothSidesIsOverwrittenOnlyWhenAsked() {
        Session session = bench.edit();
        renameShelf(session);
        changeOnDisk();
        Bench.awaitFrames(session, () -> !session.conflicts().isEmpty());

        assertThatThrownBy(() -> session.save(false)).hasMessageContaining("changed on disk");
        assertThat(bench.read(Bench.SCENE)).contains("'jumpHeight': 8");
        session.save(true);
        assertThat(bench.read(Bench.SCENE)).contains(ODD_NAME, "1.50");
    }

    @Test
    void aSceneThatDoesNotLoadOpensOnceItIsMended() {
        String good = bench.read(Bench.SCENE);
        bench.write(Bench.SCENE, good.replace("1.50", "'high'"));
        Session session = bench.edit();
        assertThat(session.obstacles()).singleElement().asString().startsWith(Bench.SCENE + ":6:");

        bench.write(Bench.SCENE, good);
        Bench.awaitFrames(session, () -> session.document().isOpen());
        assertThat(session.obstacles()).isEmpty();
    }

    @Test
    void aNewJavaFieldArrivesAndUnsavedEditsStay() {
        String coin = "@dev.keel.reflect.Component public class Coin { public int worth; %s }";
        bench.write("src/Coin.java", coin.formatted(""));
        String original = bench.read(Bench.SCENE);
        Session session = bench.edit();
        renameShelf(session);

        bench.write("src/Coin.java", coin.formatted("not java"));
        Bench.awaitFrames(session, () -> !session.obstacles().isEmpty());
        assertThat(session.document().isUnsaved()).isTrue();
        bench.write("src/Coin.java", coin.formatted("public float spin;"));
        Bench.awaitFrames(
                session,
                () -> session.world().types().get("Coin").findProperty("spin").isPresent());

        session.save(false);
        assertThat(bench.read(Bench.SCENE)).isEqualTo(original.replace("Shelf", ODD_NAME));
    }

    /** As if the process that wrote it had ended. */
    private void orphanTheBackup() throws IOException {
        try (Stream<Path> zips = Files.list(bench.state().resolve("recovery"))) {
            Path zip = zips.findFirst().orElseThrow();
            Files.move(zip, zip.resolveSibling(zip.getFileName().toString().replaceFirst("\\d+\\.zip", "1.zip")));
        }
    }

    @Test
    void whatWasUnsavedIsRecoveredToTheByte() throws IOException {
        Session crashed = bench.edit();
        renameShelf(crashed);
        Bench.frame(crashed, () -> crashed.edits().duplicate(List.of(Bench.find(crashed, "Hero"))));
        crashed.backUp();
        byte[] draft = crashed.document().drafts().get(new Asset(Bench.SCENE));
        Session next = bench.edit();
        assertThat(next.recovery().find()).as("of an editor that still runs").isEmpty();

        orphanTheBackup();
        Recovery.Found found = next.recovery().find().orElseThrow();
        assertThat(found.stale()).isFalse();
        next.open(found.scene(), found.drafts());
        assertThat(next.document().isUnsaved()).isTrue();
        next.save(false);
        assertThat(bench.read(Bench.SCENE)).isEqualTo(new String(draft, StandardCharsets.UTF_8).replace('"', '\''));
    }

    @Test
    void recoveryKnowsOfAChangeOnDiskAndPassesOverADamagedBackup() throws IOException {
        Session crashed = bench.edit();
        renameShelf(crashed);
        changeOnDisk();
        crashed.backUp();
        orphanTheBackup();

        Recovery.Found found = crashed.recovery().find().orElseThrow();
        assertThat(found.stale()).isTrue();
        Files.writeString(found.zip(), "PK");
        assertThat(crashed.recovery().find()).isEmpty();
    }

    @Test
    void aBareNameGetsTheFolderAndEndingOfItsKind() {
        FileKind levels = FileKind.of(new Asset("asset/level/1.1-b.level.json"));
        assertThat(levels.path("cave")).isEqualTo("asset/level/cave.level.json");
        assertThat(levels.path("more\\cave.level.json")).isEqualTo("more/cave.level.json");
        assertThatThrownBy(() -> levels.path("")).hasMessageContaining("needs a name");
        assertThat(FileKind.nameFor("Big 金币 #2?")).isEqualTo("big-金币-2");
        assertThat(FileKind.nameFor("../")).isEqualTo("object");
    }
}
