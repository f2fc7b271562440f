package dev.keel.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.screen.Anchor;
import dev.keel.gameplay.screen.OnScreen;
import dev.keel.gameplay.sprites.Sprite;
import dev.keel.gameplay.sprites.SpriteShader;
import dev.keel.gameplay.sprites.Text;
import dev.keel.gameplay.visual.Color;
import dev.keel.reflect.Component;
import dev.keel.scene.Asset;
import dev.keel.testing.Checkout;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpriteShaderTest extends FlatStudio {
    @Component
    public static final class Flash {
        public float amount;
        public Asset pattern = QUARTERS;
    }

    private SpriteShader shader(String name, String glsl, String parameters) throws IOException {
        Files.writeString(project.resolve(name), glsl);
        return new SpriteShader(new Asset(name), parameters);
    }

    @Test
    void theManualsShaderFollowsEachObjectsOwnProperties() throws IOException {
        String manual = Files.readString(Checkout.root().resolve("docs/2d.md"));
        SpriteShader flash = shader("flash.glsl", manual.split("```glsl", 2)[1].split("```", 2)[0], "Flash");
        Asset corner = picture("corner.png", 16, 16, (x, y) -> x < 8 && y < 8 ? 0xFF336699 : 0);
        world.spawn(at(0, 0, -1), square(200, GREEN));
        world.spawn(at(-50, 0, 0), new Sprite(corner), flash, new Flash());
        Entity hit = world.spawn(at(50, 0, 0), new Sprite(corner), flash, new Flash());
        assertThat(shoot().pixel(146, 46)).isEqualTo(0x336699);

        world.modify(hit, Flash.class, own -> own.amount = 1);

        Shot shot = shoot();
        assertThat(shot.pixel(46, 46)).isEqualTo(0x336699);
        assertThat(List.of(color(shot, 146, 46), color(shot, 152, 52), color(shot, 152, 43), color(shot, 156, 56)))
                .containsExactly("white", "black", "green", "green");
        world.remove(hit, SpriteShader.class);
        assertThat(shoot().pixel(146, 46)).isEqualTo(0x336699);
        assertThat(studio.problems).isEmpty();
    }

    @Test
    void aShaderReadsPicturesUprightAndKnowsWhereItIs() throws IOException {
        SpriteShader patterned = shader("pattern.glsl", """
                uniform sampler2D pattern;
                void surface(inout Surface s) { s.color = texture(pattern, s.uv).rgb; }
                """, "Flash");
        SpriteShader clipped = shader("clip.glsl", """
                void surface(inout Surface s) { if (s.position.x > 55.0 || s.local.y < 0.0) { discard; } }
                """, "");
        world.spawn(at(-50, 0, 0), square(16, new Color()), patterned);
        world.spawn(at(50, 0, 0), square(20, new Color(0, 1, 1)), clipped);
        world.spawn(square(20, new Color(1, 0, 1)), new OnScreen(Anchor.LEFT, 50, -30), clipped);

        Shot shot = shoot();

        assertThat(around(shot, 50, 50)).isEqualTo(UPRIGHT);
        assertThat(boundsOf(shot, "cyan")).isEqualTo(new Rectangle(140, 40, 15, 10));
        assertThat(boundsOf(shot, "magenta")).isEqualTo(new Rectangle(50, 10, 5, 10));
    }

    @Test
    void spritesWithOneShaderShareADrawCallAndTextTakesItToo() throws IOException {
        SpriteShader blue = shader("blue.glsl", "void surface(inout Surface s) { s.color = vec3(0, 0, 1); }", "");
        world.spawn(new Text("Blue"), blue);
        assertThat(boundsOf(shoot(), "blue").width).isBetween(40, 55);
        int callsBefore = studio.drawCalls();

        world.spawnMany(100, square(10, RED), blue);

        assertThat(color(shoot(), 100, 50)).isEqualTo("blue");
        assertThat(studio.drawCalls() - callsBefore).isEqualTo(1);
    }

    @Test
    void aShaderThatCannotBeUsedLeavesTheSpritePlainAfterOneWarning() throws IOException {
        SpriteShader wrong = shader("wrong.glsl", "void surface(inout Surface s) {\n  s.color = colour;\n}", "");
        world.spawn(at(-50, 0, 0), square(10, RED), wrong);
        world.spawn(at(0, 0, 0), square(10, RED), new SpriteShader(new Asset("absent.glsl"), ""));
        world.spawn(at(50, 0, 0), square(10, RED), wrong);
        shoot();

        Shot shot = shoot();

        assertThat(List.of(color(shot, 50, 50), color(shot, 100, 50), color(shot, 150, 50)))
                .containsOnly("red");
        assertThat(studio.problems).hasSize(2);
        assertThat(studio.problems.get(0)).startsWith("wrong.glsl:2:").contains("does not compile", "colour");
        assertThat(studio.problems.get(1)).contains("absent.glsl");
    }
}
