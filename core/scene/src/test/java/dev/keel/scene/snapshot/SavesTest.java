package dev.keel.scene.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Reflect;
import dev.keel.scene.ScenePaths;
import dev.keel.scene.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavesTest {
    @Reflect
    static class Difficulty implements Lasting {
        int level;
    }

    @TempDir
    Path folder;

    private final World world = new World();
    private final Saves saves = Saves.of(world);
    private final Entity hero = world.spawn(new Transform());
    private final List<Problem> problems = new ArrayList<>();

    @BeforeEach
    void setUp() {
        world.setName(hero, "Hero");
        world.onProblem(problems::add);
        saves.useFolder(folder.resolve("slots"));
    }

    private void endATickAt(float x, float y) {
        world.set(hero, Transform.at(x, y, 0));
        world.step(1);
    }

    private Vector3f place() {
        return world.read(hero, Transform.class).position;
    }

    @Test
    void aReturnPutsBackAllButTheFrameTheOptionsAndWhatIsKept() {
        Difficulty options = new Difficulty();
        world.setSingleton(options);
        saves.checkpoint("bridge");
        endATickAt(1, 1);
        saves.keep("Hero/Transform.position.y");
        options.level = 3;
        saves.returnTo("bridge");
        endATickAt(2, 2);

        assertThat(place()).isEqualTo(new Vector3f(1, 2, 0));
        assertThat(world.clock().time()).isOne();
        assertThat(world.frame()).isEqualTo(2);
        assertThat(options.level).isEqualTo(3);
        assertThat(problems).isEmpty();
    }

    @Test
    void laterCheckpointsOutliveAReturnUntilTheyAreForgotten() {
        saves.checkpoint("first");
        endATickAt(1, 0);
        saves.checkpoint("second");
        saves.returnTo("first");
        endATickAt(2, 0);
        assertThat(place().x).isOne();

        saves.returnTo("second");
        saves.forget("second");
        endATickAt(3, 0);
        assertThat(place().x).isEqualTo(2);
        assertThat(saves.hasCheckpoint("second")).isFalse();
    }

    @Test
    void aSnapshotHoldsTheCheckpointsAndTheyDoNotHoldEachOther() {
        saves.checkpoint("last");
        endATickAt(1, 0);
        int size = Snapshot.of(world).size();
        saves.checkpoint("last");
        endATickAt(2, 0);
        assertThat(Snapshot.of(world).size()).isEqualTo(size);

        endATickAt(3, 0);
        World resumed = new World();
        Snapshot.of(world).restore(resumed);
        resumed.singleton(Saves.class).returnTo("last");
        resumed.step(1);
        assertThat(resumed.read(ScenePaths.find(resumed, "Hero").orElseThrow(), Transform.class).position.x)
                .isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "My game + 100%", "../up", "北门*"})
    void anyTextNamesASlotInsideTheFolder(String slot) {
        saves.save(slot);
        endATickAt(1, 0);
        assertThat(saves.slots()).containsExactly(slot);
        assertThat(folder.toFile().list()).containsExactly("slots");

        saves.load(slot);
        saves.delete(slot);
        endATickAt(2, 0);
        assertThat(place().x).isOne();
        assertThat(world.frame()).isEqualTo(2);
        assertThat(saves.hasSlot(slot)).isFalse();
    }

    @Test
    void whatCannotBeRestoredIsReportedAndTheGameGoesOn() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("slots")).resolve("slot-torn.save"), "KEEL");
        saves.returnTo("nowhere");
        saves.load("empty");
        saves.load("torn");
        endATickAt(1, 0);

        assertThat(place().x).isOne();
        assertThat(problems).hasSize(3);
        assertThat(problems.toString()).contains("no checkpoint 'nowhere'", "slot-empty.save", "slot-torn.save");
        assertThatThrownBy(() -> saves.save("")).hasMessageContaining("empty");
        assertThatThrownBy(() -> saves.keep("Hero/Transform.positon")).hasMessageContaining("position");
    }

    @Test
    void aKeptValueThatTheCheckpointHasNoPlaceForIsAWarning() {
        saves.checkpoint("start");
        endATickAt(1, 0);
        world.setName(world.spawn(new Transform()), "Pet");
        saves.keep("Pet/Transform.position");
        saves.returnTo("start");
        endATickAt(2, 0);

        assertThat(place().x).isOne();
        assertThat(problems).singleElement().asString().contains("cannot keep Pet/Transform.position");
    }

    @Test
    void checkpointsPastTheLimitAreRefused() {
        for (int i = 0; i <= 100; i++) {
            saves.checkpoint("c" + i);
        }
        world.step(1);
        assertThat(saves.hasCheckpoint("c99")).isTrue();
        assertThat(problems).singleElement().asString().contains("at most 100 checkpoints");
    }
}
