package dev.keel.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.particles.ParticleEmitter;
import dev.keel.gameplay.particles.ParticleSettings;
import dev.keel.gameplay.particles.ParticlesModule;
import dev.keel.scene.Asset;
import dev.keel.scene.Transform;
import java.awt.Rectangle;
import java.io.IOException;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ParticleTest extends FlatStudio {
    @BeforeEach
    void runParticles() {
        world.install(new ParticlesModule());
    }

    /** One still particle, 16 pixels a side, that lives for a second and does not fade. */
    private Entity emitter(Transform pose, Consumer<ParticleEmitter> setup) {
        ParticleEmitter emitter = new ParticleEmitter();
        emitter.rate = 0;
        emitter.burst = 1;
        emitter.velocity.zero();
        emitter.size.set(16);
        emitter.life.set(1, 0);
        emitter.fadeOut = 0;
        setup.accept(emitter);
        return world.spawn(pose, emitter);
    }

    private Shot after(int ticks) {
        for (int tick = 1; tick < ticks; tick++) {
            studio.tick();
        }
        return shoot();
    }

    @Test
    void aParticleIsUprightFliesAndGoesAtTheEndOfItsLife() {
        emitter(at(0, 0, 0), emitter -> {
            emitter.texture = QUARTERS;
            emitter.velocity.set(60, 30, 0, 0);
        });
        assertThat(around(after(1), 100, 50)).isEqualTo(UPRIGHT);
        assertThat(around(after(40), 140, 30)).isEqualTo(UPRIGHT);
        assertThat(boundsOf(after(21), "red", "green", "blue", "yellow").isEmpty())
                .isTrue();
    }

    @Test
    void framesAreShownRowByRow() {
        emitter(at(0, 0, 0), emitter -> {
            emitter.texture = QUARTERS;
            emitter.columns = 2;
            emitter.rows = 2;
        });
        after(1);
        for (String color : UPRIGHT) {
            assertThat(around(after(14), 100, 50)).containsOnly(color);
        }
    }

    @Test
    void emittersAreSortedAmongSpritesAndGoWithTheirObjects() {
        world.spawn(at(0, 0, 0), square(100, BLUE));
        Entity before = emitter(at(-20, 0, 0.5f), emitter -> emitter.color.set(1, 0, 0, 1));
        emitter(at(20, 0, -0.5f), emitter -> emitter.color.set(1, 0, 0, 1));
        Shot shot = shoot();
        assertThat(color(shot, 80, 50)).isEqualTo("red");
        assertThat(color(shot, 86, 56)).as("the corner of a dot").isEqualTo("blue");
        assertThat(color(shot, 120, 50)).isEqualTo("blue");

        world.setEnabled(before, false);
        assertThat(color(shoot(), 80, 50)).isEqualTo("blue");
    }

    @Test
    void tenThousandTakeOneDrawCallAndAMissingPictureShows() {
        shoot();
        int empty = studio.drawCalls();
        emitter(at(0, 0, 0), emitter -> {
            emitter.burst = 10_000;
            emitter.size.set(4);
            emitter.area.set(48, 18, 0);
            emitter.texture = new Asset("absent.png");
        });

        assertThat(new Rectangle(50, 30, 100, 40).contains(boundsOf(shoot(), "magenta")))
                .isTrue();
        assertThat(boundsOf(shoot(), "magenta").width).isGreaterThan(95);
        assertThat(studio.drawCalls()).isEqualTo(empty + 1);
        assertThat(studio.problems).singleElement().asString().contains("absent.png");
    }

    @Test
    void particlesBornOnAStencilStayInItsColour() throws IOException {
        ParticleSettings settings = new ParticleSettings();
        settings.stencil = picture("logo.png", 2, 2, (x, y) -> x == 0 ? 0xFF00FF00 : 0);
        world.setSingleton(settings);
        emitter(at(0, 0, 0), emitter -> {
            emitter.emitterType = 1;
            emitter.burst = 20;
            emitter.velocity.x = 100;
            emitter.color.set(1, 0, 0, 1);
        });
        Shot shot = after(31);

        assertThat(color(shot, 100, 50)).isEqualTo("green");
        assertThat(color(shot, 150, 50)).isEqualTo("red");
    }
}
