package dev.keel.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Phase;
import dev.keel.scene.snapshot.Snapshot;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayTest {
    private Bench bench;
    private Session session;

    @BeforeEach
    void open(@TempDir Path folder) {
        bench = new Bench(folder);
        session = bench.edit();
    }

    @AfterEach
    void close() {
        bench.close();
    }

    private Play startPaused() {
        session.edits().select(List.of(Bench.find(session, "Hero")));
        session.start();
        Play play = session.play().orElseThrow();
        play.setPaused(true);
        return play;
    }

    private void step(Play play, int ticks) {
        IntStream.range(0, ticks).forEach(unused -> play.step());
        Bench.frame(session, () -> {});
    }

    private String height() {
        return Bench.value(session, "Hero/Transform.position.y");
    }

    @Test
    void theGameHasTheUnsavedEditsAndStopLeavesTheSceneAndItsHistoryAsTheyWere() {
        session.edits().set(Bench.find(session, "Hero"), "Transform.position.y", 80);
        byte[] before = Snapshot.of(session.world()).toBytes();
        Play play = startPaused();
        assertThat(height()).isEqualTo("80");

        step(play, 30);
        assertThat(Float.parseFloat(height())).isLessThan(79.5f);
        Bench.frame(session, () -> session.edits().removeObjects(List.of(Bench.find(session, "Shelf"))));

        assertThat(session.stop()).isEmpty();
        assertThat(Snapshot.of(session.world()).toBytes()).isEqualTo(before);
        session.edits().undo();
        assertThat(height()).isEqualTo("50");
    }

    @Test
    void rewindShowsEachOfTheLastTenSecondsAndPlaysOnFromThere() {
        Play play = startPaused();
        step(play, 100);
        String at100 = height();
        step(play, 20);
        String at120 = height();
        step(play, 580);

        play.goTo(0);
        step(play, 0);
        assertThat(session.world().frame()).isEqualTo(100);
        assertThat(height()).isEqualTo(at100);
        step(play, 1);
        assertThat(play.rewind.size()).as("a step through the record keeps it").isEqualTo(601);

        play.setPaused(false);
        IntStream.range(0, 19).forEach(unused -> session.advance(1.0001f / 60));
        assertThat(session.world().frame()).isEqualTo(120);
        assertThat(height()).isEqualTo(at120);
        assertThat(play.rewind.size()).isEqualTo(21);
    }

    @Test
    void anEditOfAnEarlierFrameOutlastsAStep() {
        Play play = startPaused();
        step(play, 10);
        play.goTo(3);
        Bench.frame(session, () -> session.edits().set(Bench.find(session, "Hero"), "Motor.jumpHeight", 7));
        step(play, 1);
        assertThat(Bench.value(session, "Hero/Motor.jumpHeight")).isEqualTo("7");
        assertThat(session.world().frame()).isEqualTo(4);
    }

    @Test
    void rewindKeepsWithinItsMemory() {
        int size = Snapshot.of(session.world()).size();
        Rewind rewind = new Rewind(600, 5L * size);
        IntStream.range(0, 20).forEach(unused -> rewind.record(session.world()));
        assertThat(rewind.size()).isEqualTo(5);
    }

    @Test
    void stopOffersWhatTheUserChangedAndNotWhatTheGameDid() {
        Play play = startPaused();
        step(play, 10);
        Bench.frame(session, () -> {
            session.edits().set(Bench.find(session, "Hero"), "Motor.jumpHeight", 4);
            session.edits().set(Bench.find(session, "Hero"), "Motor.moveSpeed", 9);
            session.edits().set(null, "Stage.player", Bench.find(session, "Shelf/Jar"));
        });
        step(play, 10);

        List<Changes.Change> offered = session.stop();
        assertThat(offered)
                .extracting(Changes.Change::label)
                .containsExactlyInAnyOrder("Hero/Motor.jumpHeight", "Hero/Motor.moveSpeed", "Stage.player");

        Changes.keep(
                offered.stream()
                        .filter(change -> !change.label().contains("moveSpeed"))
                        .toList(),
                session.document(),
                "Keep");
        session.save(false);
        assertThat(bench.read(Bench.SCENE))
                .contains("'position': [0, 50, 0] }, 'Motor': { 'jumpHeight': 4 }", "'player': '@jar'");
    }

    @Test
    void javaAndTheSceneReloadInPlayAndKeptValuesStillReachTheirObjects() {
        String mood = """
                @dev.keel.reflect.Component public class Mood {
                    @dev.keel.reflect.Reflect public enum Kind { CALM, CROSS }
                    public Kind kind = Kind.CALM; %s
                }""";
        String scene = "{ 'keel': 1, 'objects': [%s{ 'name': 'Hero', 'components': { 'Mood': {} } }] }";
        bench.write("src/Mood.java", mood.formatted(""));
        bench.write(Bench.SCENE, scene.formatted(""));
        session = bench.edit();
        startPaused();
        Bench.frame(session, () -> session.console.run("self.Mood.kind = 'CROSS'"));

        bench.write(Bench.SCENE, scene.formatted("{ 'name': 'Twin', 'components': { 'Mood': {} } }, "));
        Bench.awaitFrames(session, () -> session.world().find("Twin").isPresent());
        bench.write("src/Mood.java", mood.formatted("public int depth = 7;"));
        Bench.awaitFrames(
                session,
                () -> session.world().types().get("Mood").findProperty("depth").isPresent());
        assertThat(Bench.value(session, "Hero/Mood.kind")).contains("CROSS");

        List<Changes.Change> offered = session.stop();
        Bench.awaitFrames(session, () -> session.world().find("Twin").isPresent());
        Changes.keep(offered, session.document(), "Keep");
        assertThat(Bench.value(session, "Hero/Mood.kind")).contains("CROSS");
        assertThat(Bench.value(session, "Twin/Mood.kind")).contains("CALM");
        assertThat(Bench.value(session, "Hero/Mood.depth")).isEqualTo("7");
    }

    @Test
    void whatTheGameDidToAnObjectCanBeKeptToo() {
        Play play = startPaused();
        step(play, 30);
        String fallen = height();
        play.changes.noteAll(play.world(), play.edits().selection(), session.document());

        List<Changes.Change> offered = session.stop();
        assertThat(offered).extracting(Changes.Change::label).containsExactly("Hero/Transform.position");
        Changes.keep(offered, session.document(), "Keep");
        assertThat(height()).isEqualTo(fallen).isNotEqualTo("50");
    }

    @Test
    void aSystemThatThrowsPausesTheGameAndCostsNoWork() {
        session.edits().rename(Bench.find(session, "Shelf"), "Cupboard");
        session.start();
        session.world().addSystem("faulty", Phase.UPDATE, (world, dt) -> {
            throw new IllegalStateException("out of cheese");
        });
        session.advance(0.1f);

        assertThat(session.play().orElseThrow().isPaused()).isTrue();
        assertThat(bench.log).anyMatch(line -> line.contains("out of cheese"));
        session.stop();
        session.save(false);
        assertThat(bench.read(Bench.SCENE)).contains("Cupboard");
    }

    @Test
    void outsidePlayWhatTheConsoleSetsIsAnEdit() {
        session.edits().select(List.of(Bench.find(session, "Hero")));
        session.console.run("more = 2");
        session.console.run("self.Motor.jumpHeight = self.Motor.jumpHeight + more print('done')");
        session.console.run("self.Motor.jumpHeight");
        session.console.run("self.Motor.jumpHight");

        assertThat(session.console.output.lines()).extracting(Log.Line::text).contains("done", "3.5");
        assertThat(session.console.output.last().orElseThrow().kind()).isEqualTo(Log.Kind.ERROR);
        assertThat(session.document().isUnsaved()).isTrue();
        session.edits().undo();
        assertThat(session.document().isUnsaved()).isFalse();
    }
}
