package dev.keel.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.keel.ecs.Entity;
import dev.keel.gameplay.visual.Color;
import dev.keel.gameplay.visual.Graphics;
import dev.keel.gameplay.visual.Mesh;
import dev.keel.gameplay.visual.PointLight;
import dev.keel.gameplay.visual.Quality;
import dev.keel.gameplay.visual.SpotLight;
import dev.keel.gameplay.visual.SubMesh;
import dev.keel.gameplay.visual.ToneMapping;
import dev.keel.physics.Box;
import dev.keel.physics.Sphere;
import dev.keel.scene.Asset;
import dev.keel.scene.Transform;
import dev.keel.testing.Slow;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Slow
class LightTest extends DeepStudio {
    @BeforeEach
    void turnTheLightOff() {
        lighting.ambientLight = BLACK;
    }

    private void wall() {
        put(plate(40, new Color()), 0, 0);
    }

    private void sun(float x, float y, float z, float brightness) {
        lighting.directionalLight.direction.set(x, y, z);
        lighting.directionalLight.color = new Color(brightness, brightness, brightness);
    }

    @ParameterizedTest
    @EnumSource(names = {"LOW", "HIGH"})
    void theSunsLightGoesByItsAngleAndStopsAtWhatCastsShadows(Quality quality) {
        Graphics.of(world).quality = quality;
        sun(1, 0, 1, 1);
        wall();
        Entity caster = put(plate(2, RED), at(0, 0, -6));
        Shot shot = shoot();
        assertThat(light(shot, -4, 3)).isCloseTo(Math.sqrt(0.5), within(0.04));
        assertThat(light(shot, -4, 0)).isZero();

        Graphics.of(world).shadows = false;
        assertThat(shoot().color(-4, 0)).isEqualTo("white");
        Graphics.of(world).shadows = true;
        world.modify(caster, Mesh.class, mesh -> mesh.subMeshes.get(0).castsShadows = false);
        assertThat(shoot().color(-4, 0)).isEqualTo("white");
    }

    @Test
    void aCutOutLetsTheSunThroughItsHoles() throws IOException {
        picture("half.png", 2, 1, (x, y) -> x == 0 ? 0 : 0xFFFFFFFF);
        sun(1, 0, 0.5f, 2);
        wall();
        SubMesh leaf = model(file("leaf.obj", SQUARE + FACE));
        leaf.material = file("leaf.material.json", "{'baseColorTexture': 'half.png', 'transparency': 'CUTOUT'}");
        put(leaf, at(4, 0, -6));

        Shot shot = shoot();
        assertThat(List.of(shot.color(-5, 0), shot.color(-3, 0))).containsExactly("white", "black");
    }

    @ParameterizedTest
    @EnumSource(names = {"LOW", "MEDIUM"})
    void aPointLightFadesWithTheSquareOfItsDistanceAndEndsAtItsRange(Quality quality) {
        Graphics.of(world).quality = quality;
        wall();
        PointLight bulb = new PointLight();
        bulb.intensity = 0.8f;
        bulb.range = 6;
        world.spawn(at(-6, 0, -9), bulb);
        world.spawn(at(6, 0, -8), bulb);

        Shot shot = shoot();
        assertThat(light(shot, -6, 0)).isCloseTo(0.8, within(0.04));
        assertThat(light(shot, 6, 0)).isCloseTo(0.2, within(0.02));
        assertThat(light(shot, 0, 0)).isZero();
    }

    @Test
    void aSpotLightShinesInItsConeAndLampsCastShadowsWhenAsked() {
        wall();
        SpotLight spot = new SpotLight();
        spot.color = GREEN;
        spot.angle = 70;
        spot.softness = 0;
        spot.castsShadows = true;
        world.spawn(at(-5, 0, -6), spot);
        put(plate(0.2f, BLACK), at(-5, 0, -6.5f));
        PointLight bulb = new PointLight();
        bulb.color = RED;
        bulb.range = 6;
        Entity lamp = world.spawn(at(6, 0, -8), bulb);
        put(piece(new Sphere(0.15f)), at(6, 0.3f, -8.3f));
        put(piece(new Sphere(0.15f)), at(5.6f, 0, -8.3f));

        Shot shot = shoot();
        assertThat(List.of(shot.color(-5, 2.5), shot.color(-5, 3.1), shot.color(-5, 0)))
                .containsExactly("green", "black", "black");
        assertThat(List.of(shot.color(6, 2), shot.color(3.5, 0))).containsOnly("red");

        world.modify(lamp, PointLight.class, light -> light.castsShadows = true);
        shot = shoot();
        assertThat(List.of(shot.color(6, 2), shot.color(3.5, 0))).containsOnly("black");
        assertThat(shot.color(6, -2)).isEqualTo("red");
    }

    @Test
    void aPanoramaIsSeenUprightIsMirroredInMetalAndLightsWhatIsMatt() throws IOException {
        // Ahead is red on the left and green on the right, behind is blue, and below is black.
        lighting.panorama = picture(
                "sky.png",
                64,
                32,
                (x, y) -> y >= 24 ? 0xFF000000 : x < 16 || x >= 48 ? 0xFF0000FF : x < 32 ? 0xFFFF0000 : 0xFF00FF00);
        SubMesh ball = piece(new Sphere(2));
        ball.material = file("chrome.material.json", "{'metallic': 1, 'roughness': 0}");
        put(ball, 0, 0);
        put(plate(2, new Color()), 7, 0);

        Shot shot = shoot();
        assertThat(List.of(shot.color(-5, 3), shot.color(5, 3))).containsExactly("red", "green");
        assertThat(List.of(shot.color(0, 0), shot.color(0, -1.5), shot.color(-1.8, 0.3)))
                .containsExactly("blue", "black", "red");
        assertThat(shot.color(7, 0)).isEqualTo("blue");
    }

    @Test
    void aSkyThatCannotBeUsedIsToldOnceAndIsPlain() throws IOException {
        lighting.skyColor = BLUE;
        lighting.panorama = file("sky.hdr", "#?RADIANCE\nnot really");
        shoot();
        assertThat(shoot().color(0, 4.9)).isEqualTo("blue");
        assertThat(studio.problems).singleElement().asString().contains("sky.hdr", "warning");
    }

    @Test
    void eachOfTheOtherFourMapsDoesItsPart() throws IOException {
        sun(0, 1, 1, 1);
        lighting.ambientLight = new Color(0.2f, 0.2f, 0.2f);
        put(plate(halves("normalTexture", 0x80DADA, 0x8025DA)), -7.5f, 0);
        put(plate(halves("occlusionTexture", 0xFFFFFF, 0x00FFFF)), -2.5f, 0);
        put(plate(halves("metallicRoughnessTexture", 0x00FF00, 0x0000FF)), 2.5f, 0);
        SubMesh glowing = plate(halves("emissiveTexture", 0x00FF00, 0));
        glowing.color = BLACK;
        put(glowing, 7.5f, 0);

        Shot shot = shoot();
        assertThat(light(shot, -8.5, 0)).as("tilted up, to the sun").isEqualTo(1);
        assertThat(light(shot, -6.5, 0)).as("tilted down").isCloseTo(0.2, within(0.03));
        assertThat(light(shot, -3.5, 0) - light(shot, -1.5, 0))
                .as("ambient light")
                .isCloseTo(0.2, within(0.03));
        assertThat(light(shot, 1.5, 0)).as("matt paint").isCloseTo(0.9, within(0.05));
        assertThat(light(shot, 3.5, 0)).as("a mirror that misses the sun").isCloseTo(0.2, within(0.03));
        assertThat(List.of(shot.color(6.5, 0), shot.color(8.5, 0))).containsExactly("green", "black");
    }

    private Asset halves(String map, int left, int right) throws IOException {
        picture(map + ".png", 2, 1, (x, y) -> 0xFF000000 | (x == 0 ? left : right));
        return file(map + ".material.json", "{'smooth': false, '" + map + "': '" + map + ".png'}");
    }

    @Test
    void toneMappingKeepsBrightLightsApartAndExposureScalesThem() throws IOException {
        for (int brightness : new int[] {1, 2}) {
            put(
                    plate(file(brightness + ".material.json", "{'emissive': [0, " + brightness + ", 0]}")),
                    10 * brightness - 15,
                    0);
        }
        Shot shot = shoot();
        assertThat(light(shot, -5, 0)).isEqualTo(light(shot, 5, 0));
        for (ToneMapping mapping : List.of(ToneMapping.FILMIC, ToneMapping.NEUTRAL)) {
            lighting.toneMapping = mapping;
            shot = shoot();
            assertThat(light(shot, 5, 0)).isStrictlyBetween(light(shot, -5, 0) + 0.05, 1.0);
        }
        lighting.exposure = 0.25f;
        assertThat(light(shoot(), 5, 0)).isCloseTo(0.5, within(0.01));
    }

    @Test
    void fogHidesHalfAtItsDistance() throws IOException {
        put(plate(file("glow.material.json", "{'emissive': [0, 1, 0]}")), 0, 0);
        lighting.fogDistance = 10;
        assertThat(light(shoot(), 0, 0)).isCloseTo(0.5, within(0.01));
    }

    @Test
    void edgesAreSmoothUnlessThatIsTurnedOffAndHighQualityShadesCorners() {
        lighting.ambientLight = new Color(0.5f, 0.5f, 0.5f);
        Transform turned = at(0, 0, -10);
        turned.rotation.rotateZ(0.2f);
        put(plate(6, new Color()), turned);
        assertThat(edgeShades(shoot())).hasSizeGreaterThan(2);
        Graphics.of(world).antiAliasing = false;
        assertThat(edgeShades(shoot())).hasSize(2);

        put(piece(new Box(1, 2, 0.6f)), 0, 0);
        double open = light(shoot(), 1.25, 0);
        Graphics.of(world).quality = Quality.HIGH;
        Shot shot = shoot();
        assertThat(light(shot, 1.25, 0)).isLessThan(0.9 * open);
        assertThat(light(shot, 2.5, 0)).isCloseTo(open, within(0.01));
    }

    private static Set<Integer> edgeShades(Shot shot) {
        Set<Integer> shades = new HashSet<>();
        for (int x = 80; x < 120; x++) {
            shades.add((shot.pixel(x, 20) & 0xFF) / 16);
        }
        return shades;
    }

    @Test
    void lightsThatAreNotNumbersSpoilNothingElse() {
        lighting.ambientLight = new Color();
        lighting.directionalLight.direction.set(0);
        PointLight bulb = new PointLight();
        world.spawn(at(Float.NaN, 0, 0), bulb);
        bulb.intensity = Float.POSITIVE_INFINITY;
        world.spawn(at(0, 0, -5), bulb);
        put(plate(4, GREEN), 0, 0);
        assertThat(shoot().color(0, 0)).isEqualTo("green");
    }
}
