package dev.keel.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.visual.Color;
import dev.keel.reflect.Component;
import dev.keel.scene.Asset;
import dev.keel.testing.Slow;
import java.io.IOException;
import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Slow
class ShaderTest extends DeepStudio {
    @Component
    public static final class Paintwork {
        public Color paint = new Color(1, 0, 0);
        public double lift;
        public boolean pictured;
        public Vector2f shift = new Vector2f();
        public @Nullable Asset picture;
        public String label = "";
    }

    private Asset material(String glsl) throws IOException {
        file("paint.glsl", glsl);
        return file("paint.material.json", "{'shader': 'paint.glsl', 'parameters': 'Paintwork', 'unlit': true}");
    }

    @Test
    void uniformsAreTheObjectsPropertiesOrElseTheSingletonsOrElseTheDefaults() throws IOException {
        file("shared é.glsl", "uniform vec2 shift;");
        Asset material = material("""
                \uFEFF#version 330 core
                // Peinture écaillée: void surface(inout Surface s) {
                uniform vec3 paint;
                uniform float lift, unset = max(0.0, 1.0);
                uniform float time;
                uniform bool pictured;
                #include "shared é.glsl"
                #include "./shared é.glsl" // Read once.
                uniform sampler2D picture;

                void vertex(inout Vertex v) { v.position.y += lift; }

                void surface(inout Surface s) {
                    if (fwidth(s.uv.x) > 1.0) { discard; }
                    s.color = unset * (pictured ? texture(picture, s.uv + shift).rgb : paint);
                }
                """.replace("\n", "\r\n"));
        put(plate(material), -6, 0);
        Entity own = put(plate(material), 0, 0);
        Paintwork paintwork = new Paintwork();
        paintwork.lift = 30;
        paintwork.pictured = true;
        paintwork.picture = QUARTERS;
        paintwork.shift.x = 0.5f;
        world.set(put(plate(material), 6, -30), paintwork);

        Shot shot = shoot();
        assertThat(studio.problems).isEmpty();
        assertThat(List.of(shot.rgb(-6, 0), shot.rgb(0, 0))).containsOnly(0xFF0000);
        assertThat(quarters(shot, 6, 0)).containsExactly("green", "red", "yellow", "blue");

        world.setSingleton(paintedWith(new Color(0, 0.2f, 1)));
        world.set(own, paintedWith(GREEN));
        shot = shoot();
        assertThat(List.of(shot.rgb(-6, 0), shot.rgb(0, 0))).containsExactly(0x0033FF, 0x00FF00);
    }

    @Test
    void aNumberThatIsNoneCountsAsZero() throws IOException {
        Paintwork paintwork = paintedWith(new Color(Float.NaN, 0, 1));
        paintwork.lift = Double.NaN;
        paintwork.shift.y = Float.NaN;
        world.setSingleton(paintwork);
        put(plate(material("""
                uniform vec3 paint;
                uniform float lift;
                uniform vec2 shift;
                void surface(inout Surface s) { s.color = paint + vec3(shift, lift); }
                """)), 0, 0);

        assertThat(shoot().rgb(0, 0)).isEqualTo(0x0000FF);
    }

    private static Paintwork paintedWith(Color color) {
        Paintwork paintwork = new Paintwork();
        paintwork.paint = color;
        return paintwork;
    }

    @Test
    void timeIsThatOfTheMomentShownAndMovedVerticesCastTheirShadowsFromThere() throws IOException {
        lighting.ambientLight = BLACK;
        lighting.directionalLight.color = new Color();
        lighting.directionalLight.direction.set(0, 0, 1);
        put(plate(40, new Color()), at(0, 0, -20));
        put(plate(material("void vertex(inout Vertex v) { v.position.x += 240.0 * time; }")), 0, 0);
        shoot();
        studio.tick();

        Shot shot = studio.frame(0.5f);
        assertThat(boundsOf(shot, "black").getCenterX()).isCloseTo(100 + 6 * 5, within(1.0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            \\nvoid surface(inout Surface s) {\\n  s.color = shine;\\n} | paint.glsl:3: warning: the shader does not compile: `shine' undeclared
            /* \\n */ void vertex(inout Vertex v) { v.uv = 1 }         | paint.glsl:2: warning: the shader does not compile: syntax error
            void surface(inout Surface s) {                          | paint.glsl: warning: the shader does not compile
            \\n#include "shared.glsl"\\nvoid vertex(inout Vertex v) {}   | shared.glsl:2: warning: the shader does not compile
            \\n#include "absent.glsl"                                 | paint.glsl:2: warning: the project has no file 'absent.glsl'
            void main() { gl_FragColor = vec4(1); }                  | define void surface(inout Surface s)
            """)
    void oneThatDoesNotCompileIsToldOnceAtItsLineAndDrawnAsAChequer(String glsl, String warning) throws IOException {
        file("shared.glsl", "#include 'paint.glsl'\nfloat wrong() { return true; }");
        Asset material = material(glsl.replace("\\n", "\n"));
        put(plate(material), -5, 0);
        put(plate(material), 5, 0);

        for (int frame = 0; frame < 2; frame++) {
            Shot shot = shoot();
            assertThat(List.of(shot.color(5.5, 0.5), shot.color(4.5, 0.5)))
                    .containsExactlyInAnyOrder("magenta", "black");
        }
        assertThat(studio.problems).singleElement().asString().contains(warning);
    }

    @Test
    void aUniformThatNoPropertyCanSetIsToldOnce() throws IOException {
        put(plate(material("""
                uniform vec3 paints;
                uniform vec2 lift;
                uniform float label;
                void surface(inout Surface s) { s.color = paints + vec3(lift, label + 1.0); }
                """)), 0, 0);
        shoot();

        assertThat(shoot().color(0, 0)).isEqualTo("blue");
        assertThat(studio.problems)
                .satisfiesExactly(
                        first -> assertThat(first).contains("paint.glsl:1:", "Paintwork has no property", "'paint'"),
                        second -> assertThat(second).contains("paint.glsl:2:", "declare it as float or int"),
                        third -> assertThat(third).contains("paint.glsl:3:", "make the property a number"));
    }
}
