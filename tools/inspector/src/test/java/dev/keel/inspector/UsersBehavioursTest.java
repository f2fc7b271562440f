package dev.keel.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Behaviour;
import dev.keel.ecs.World;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Reflect;
import dev.keel.scene.SceneEditor;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsersBehavioursTest {
    private static String failsIn = "";

    /** It throws an Error, as Kotlin's TODO() and a failed assert do. */
    @Reflect
    static final class Unfinished extends Behaviour {
        private int size;

        Unfinished() {
            reach("constructor");
        }

        @Expose
        int getSize() {
            return size;
        }

        void setSize(int size) {
            this.size = size;
            if (size != 0) {
                reach("setter");
            }
        }

        @Expose
        void grow() {
            size++;
            reach("method");
        }

        private static void reach(String place) {
            if (place.equals(failsIn)) {
                throw new AssertionError("not written yet");
            }
        }
    }

    @TempDir
    Path folder;

    @AfterEach
    void mend() {
        failsIn = "";
    }

    private static void addTo(String object, Desk desk) {
        desk.select(desk.edits.world().find(object).orElseThrow());
        desk.click(":add").keys("unfinished").click("choice:Unfinished");
    }

    @ParameterizedTest
    @CsvSource({
        "constructor, false",
        "constructor, true",
        "setter, false",
        "setter, true",
        "method, false",
        "method, true"
    })
    void whatABehaviourThrowsIsShownAndCostsNoWork(String place, boolean ofFile) throws IOException {
        SceneEditor editor = Village.open(folder);
        World world = new World(editor.project().types());
        if (!ofFile) {
            editor.load(world);
        }
        try (Desk desk = new Desk(ofFile ? new SceneEdits(editor, world) : new WorldEdits(world))) {
            String first = Village.describe(world);
            addTo("Cart", desk);
            String worked = Village.describe(world);

            failsIn = place;
            switch (place) {
                case "constructor" -> addTo("Mill", desk);
                case "setter" -> desk.type("Unfinished.size", "2");
                default -> desk.click("Unfinished.grow");
            }
            assertThat(desk.text()).contains("not written yet");
            assertThat(Village.describe(world)).isEqualTo(worked);

            failsIn = "";
            desk.select(world.find("Cart").orElseThrow()).type("Transform.position.x", "1");
            desk.choose(":add", "Bag");
            desk.edits.undo();
            desk.edits.undo();
            assertThat(Village.describe(world)).isEqualTo(worked);
            desk.edits.undo();
            assertThat(Village.describe(world)).isEqualTo(first);
            assertThat(editor.unsaved()).isEmpty();
        }
    }
}
