package dev.keel.render.internal.light;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import dev.keel.render.internal.assets.Radiance;
import dev.keel.scene.Up;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/**
 * What is worked out from the pictures of a sky.
 *
 * @param backdrop a cube map or a panorama, in the axes of {@link #toSky}
 * @param reflections in the world's axes
 * @param horizon its mean light
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record PictureSky(Texture backdrop, boolean unbounded, Texture reflections, Vector4f[] ambient, Vector3f horizon) {
    /** The shaders' choice of mipmap depends on this. */
    private static final int REFLECTION_SIZE = 128;

    private static final int HORIZON_SAMPLES = 64;

    /** One panorama, or the six sides of a cube along the world's +X, -X, +Y, -Y, +Z and -Z. */
    record Pictures(List<Radiance> list, Up up) {
        /** In the world's axes, with no more detail than a cube of this size holds. */
        Surroundings surroundings(int size) {
            Surroundings inSkyAxes =
                    list.size() == 1 ? panorama(list.get(0).shrunkTo(4 * size)) : cube().shrunkTo(size);
            Matrix4f toSky = toSky(up);
            Vector3f turned = new Vector3f();
            return (direction, dest) -> inSkyAxes.towards(toSky.transformDirection(direction, turned), dest);
        }

        /** The light that they stand for as an irradiance map. */
        Vector4f[] irradiance() {
            return surroundings(16).harmonics(16, false);
        }

        private Cube cube() {
            List<Radiance> faces = new ArrayList<>();
            for (int row = 0; row < 3; row++) {
                Vector3f axis = toSky(up).getRow(row, new Vector3f());
                int ahead = 2 * axis.maxComponent() + (axis.get(axis.maxComponent()) < 0 ? 1 : 0);
                faces.add(list.get(ahead));
                faces.add(list.get(ahead ^ 1));
            }
            return new Cube(faces);
        }
    }

    static PictureSky of(Pictures pictures) {
        Radiance first = pictures.list.get(0);
        Cube small = Cube.of(pictures.surroundings(REFLECTION_SIZE), REFLECTION_SIZE);
        Cube tiny = small.shrunkTo(16);
        Vector3f horizon = new Vector3f();
        for (int i = 0; i < HORIZON_SAMPLES; i++) {
            Vector3f direction = new Vector3f(pictures.up.forward()).fma(0.05f, pictures.up.up());
            Vector3f up = new Vector3f(pictures.up.up());
            direction.rotateAxis(2 * (float) Math.PI * i / HORIZON_SAMPLES, up.x, up.y, up.z);
            horizon.fma(1f / HORIZON_SAMPLES, tiny.towards(direction, new Vector3f()));
        }
        Texture backdrop =
                pictures.list.size() == 1 ? texture(first) : pictures.cube().texture();
        return new PictureSky(backdrop, first.unbounded, small.blurredTexture(), tiny.harmonics(16, true), horizon);
    }

    /** Into a cube map's axes, which are left-handed with Y up. */
    static Matrix4f toSky(Up up) {
        Vector3f right = new Vector3f(1, 0, 0);
        return new Matrix4f()
                .setRow(1, new Vector4f(up.up(), 0))
                .setRow(2, new Vector4f(up.up().cross(right, new Vector3f()), 0));
    }

    /** Its middle is along +Z. */
    private static Surroundings panorama(Radiance picture) {
        return (d, dest) -> picture.sample(
                (float) (0.5 + Math.atan2(d.x(), d.z()) / (2 * Math.PI)),
                (float) (0.5 - Math.atan2(d.y(), Math.sqrt(d.x() * d.x() + d.z() * d.z())) / Math.PI),
                dest);
    }

    private static Texture texture(Radiance panorama) {
        Texture texture = new Texture2D(new Image(
                Image.Format.RGB9E5,
                panorama.width,
                panorama.height,
                Radiance.bytes(List.of(panorama)),
                ColorSpace.Linear));
        texture.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        texture.setWrap(Texture.WrapAxis.S, Texture.WrapMode.Repeat);
        return texture;
    }
}
