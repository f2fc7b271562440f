package dev.keel.physics;

import static dev.keel.scene.Transform.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.keel.ecs.Entity;
import dev.keel.reflect.ProblemException;
import dev.keel.testing.Command;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class NativeLibraryTest {
    /** Starts physics in a JVM of its own, and prints how that went. */
    static final class Start {
        public static void main(String[] args) {
            try (Yard yard = new Yard()) {
                yard.tick();
                System.out.println("started");
            } catch (ProblemException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    private static String startWith(String option) {

        return Command.java(Start.class).with("JAVA_TOOL_OPTIONS", option).run().out();
    }

    @Test
    void loadingLeavesNoFileBehind(@TempDir Path temporary) {
        assertThat(startWith("-Djava.io.tmpdir=" + temporary)).contains("started");
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void anUnsupportedPlatformIsNamed() {
        assertThat(startWith("-Dos.arch=sparc"))
                .contains("physics has no native library for", "on sparc", "or Windows on x86-64");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the build has chosen that library here")
    void aSupportedPlatformIsToldWhichJarItLacks() {
        assertThat(startWith("-Dos.name=Windows -Dos.arch=amd64")).contains("jolt-jni-Windows64:0.9.9:ReleaseSp");
    }

    @Test
    void aMissingTemporaryFolderIsExplained(@TempDir Path temporary) {
        assertThat(startWith("-Djava.io.tmpdir=" + temporary.resolve("absent")))
                .contains("could not be loaded", "java.io.tmpdir");
    }

    @Test
    void worldsOnDifferentThreadsShareNoBodies() {
        assertThat(IntStream.range(0, 16).parallel().map(height -> {
                    try (Yard yard = new Yard()) {
                        yard.spawn(at(0, height, 0), new RigidBody(new Box(1, 1, 1)));
                        yard.tick();
                        return Math.round(yard.topAt(0, 0)) - height;
                    }
                }))
                .containsOnly(1);
    }

    @Test
    void usingWhatWasFreedThrows() {
        Yard yard = new Yard();
        Physics physics = Physics.of(yard.world);
        Entity doomed = yard.spawn();
        CharacterBody ofDestroyed = physics.character(doomed, new Capsule(), "Hero.shape");
        CharacterBody ofClosed = physics.character(yard.spawn(), new Capsule(), "Hero.shape");

        yard.world.destroy(doomed);
        yard.tick();
        assertThatIllegalStateException().isThrownBy(() -> ofDestroyed.walk(new Vector3f(1, 0, 0)));

        yard.close();
        assertThatIllegalStateException().isThrownBy(ofClosed::isGrounded);
        assertThatIllegalStateException().isThrownBy(() -> physics.raycast(new Vector3f(), new Vector3f(1), 1));
    }
}
