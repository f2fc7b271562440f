package dev.keel.render.internal.solid;

import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.shader.VarType;
import com.jme3.texture.Image;
import com.jme3.texture.TextureCubeMap;
import com.jme3.texture.image.ColorSpace;
import dev.keel.gameplay.visual.Color;
import dev.keel.gameplay.visual.CubeMap;
import dev.keel.gameplay.visual.Lighting;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.render.internal.assets.AssetFiles;
import dev.keel.render.internal.assets.Picture;
import dev.keel.render.internal.gl.Jme;
import dev.keel.render.internal.gl.Srgb;
import dev.keel.scene.Asset;
import dev.keel.scene.Up;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Mirrors a world's {@link Lighting}: the backdrop, the sun and the ambient light. */
final class Sky {
    /** The order of the sides here and in the surface shader. */
    private static final List<Vector3f> SIDES = List.of(
            Vector3f.UNIT_X,
            Vector3f.UNIT_X.negate(),
            Vector3f.UNIT_Y,
            Vector3f.UNIT_Y.negate(),
            Vector3f.UNIT_Z,
            Vector3f.UNIT_Z.negate());

    /** The share of a plain sky's colour that reaches a wall. A floor gets twice as much, and a ceiling none. */
    private static final float SKY_ON_A_WALL = 0.2f;

    /** Makes up for the light that bright pictures lose as they are rolled off towards white. */
    private static final float IRRADIANCE_GAIN = 1.6f;

    private final Scenery scenery;
    private final AssetFiles files;
    private final Consumer<Problem> report;
    private final Latest<Backdrop, Optional<TextureCubeMap>> box = new Latest<>(this::cubeTexture);
    private final Latest<List<Asset>, Optional<List<Vector3f>>> irradiance = new Latest<>(this::irradianceOf);

    private record Backdrop(List<Asset> sides, Up up) {}

    /** What was made for the sky that is up. An earlier one's is let go. */
    private static final class Latest<K, V> {
        private final Map<K, V> made = new HashMap<>();
        private final Function<K, V> maker;

        Latest(Function<K, V> maker) {
            this.maker = maker;
        }

        V of(K key) {
            made.keySet().retainAll(List.of(key));
            return made.computeIfAbsent(key, maker);
        }
    }

    Sky(Scenery scenery, AssetFiles files, Consumer<Problem> report) {
        this.report = report;
        this.scenery = scenery;
        this.files = files;
    }

    void show(Lighting lighting, Up up) {
        Material backdrop = scenery.sky.getMaterial();
        backdrop.setVector3("Up", Jme.vector(up.up()));
        backdrop.setVector3("Zenith", rgb(lighting.skyColor));
        backdrop.setTexture(
                "Box",
                box.of(new Backdrop(sides(lighting.skyboxSpecularMap), up)).orElse(null));

        Vector3f direction = Jme.vector(lighting.directionalLight.direction.normalize(new org.joml.Vector3f()));
        boolean shines = Vector3f.isValidVector(direction);
        scenery.towardsSun.set(shines ? direction : Vector3f.UNIT_Y);
        scenery.share(VarType.Vector3, "SunDirection", scenery.towardsSun);
        scenery.share(VarType.Vector3, "SunLight", shines ? rgb(lighting.directionalLight.color) : Vector3f.ZERO);
        scenery.share(VarType.Vector3Array, "Ambient", ambient(lighting, up));
    }

    private Vector3f[] ambient(Lighting lighting, Up up) {
        List<Vector3f> surroundings = irradiance
                .of(sides(lighting.skyboxIrradianceMap))
                .orElseGet(() -> plainSkyLight(lighting.skyColor, up));
        return surroundings.stream()
                .map(light -> light.add(rgb(lighting.ambientLight)))
                .toArray(Vector3f[]::new);
    }

    private Optional<List<Vector3f>> irradianceOf(List<Asset> sides) {
        return pictures(sides)
                .map(pictures -> pictures.stream()
                        .map(picture -> picture.centre().multLocal(IRRADIANCE_GAIN))
                        .toList());
    }

    private static List<Vector3f> plainSkyLight(Color color, Up up) {
        Vector3f light = new Vector3f(Srgb.toLinear(color.r), Srgb.toLinear(color.g), Srgb.toLinear(color.b));
        // The pale horizon is much of the sky.
        light.interpolateLocal(Vector3f.UNIT_XYZ.mult(Math.max(light.x, Math.max(light.y, light.z))), 0.4f);
        return SIDES.stream()
                .map(side -> light.mult(SKY_ON_A_WALL * (1 + side.dot(Jme.vector(up.up())))))
                .toList();
    }

    private Optional<TextureCubeMap> cubeTexture(Backdrop backdrop) {
        return pictures(backdrop.sides()).map(pictures -> {
            // OpenGL wants right, left, top, bottom, and then the two ends of the axis that is left.
            Vector3f up = Jme.vector(backdrop.up().up());
            ArrayList<ByteBuffer> faces = new ArrayList<>();
            for (Vector3f axis : List.of(Vector3f.UNIT_X, up, up.cross(Vector3f.UNIT_X))) {
                faces.add(facing(axis, pictures).rgba(false));
                faces.add(facing(axis.negate(), pictures).rgba(false));
            }
            int size = pictures.get(0).width();
            return new TextureCubeMap(new Image(Image.Format.RGBA8, size, size, 0, faces, ColorSpace.Linear));
        });
    }

    private static Picture facing(Vector3f direction, List<Picture> pictures) {
        int side = 0;
        while (SIDES.get(side).dot(direction) < 0.5f) {
            side++;
        }
        return pictures.get(side);
    }

    /** All six pictures, or nothing. */
    private Optional<List<Picture>> pictures(List<Asset> sides) {
        sides.forEach(side -> files.isReady(side, Picture.class));
        List<Picture> pictures = new ArrayList<>();
        for (Asset side : sides) {
            Picture picture = files.find(side, Picture.class).orElse(null);
            if (picture == null) {
                return Optional.empty();
            }
            pictures.add(picture);
            int size = pictures.get(0).width();
            if (sides.size() < SIDES.size() || picture.width() != size || picture.height() != size) {
                report.accept(Problem.warning("a cube map needs six square pictures of one size; the sky is plain")
                        .at(Location.of(side.path())));
                return Optional.empty();
            }
        }
        return pictures.isEmpty() ? Optional.empty() : Optional.of(pictures);
    }

    private static List<Asset> sides(@Nullable CubeMap map) {
        if (map == null) {
            return List.of();
        }
        return Stream.of(
                        map.positiveXMap,
                        map.negativeXMap,
                        map.positiveYMap,
                        map.negativeYMap,
                        map.positiveZMap,
                        map.negativeZMap)
                .filter(Objects::nonNull)
                .toList();
    }

    private static Vector3f rgb(Color color) {
        return new Vector3f(color.r, color.g, color.b);
    }
}
