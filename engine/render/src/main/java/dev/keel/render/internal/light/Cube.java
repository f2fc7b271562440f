package dev.keel.render.internal.light;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.TextureCubeMap;
import com.jme3.texture.image.ColorSpace;
import dev.keel.render.internal.assets.Radiance;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Six square pictures, laid out as OpenGL does: +X, -X, +Y, -Y, +Z, -Z. */
record Cube(List<Radiance> faces) implements Surroundings {
    private static final int BLUR_TAPS = 6;

    /** Takes one sample for each pixel. */
    static Cube of(Surroundings source, int size) {
        Vector3f direction = new Vector3f();
        return new Cube(IntStream.range(0, 6)
                .mapToObj(face -> Radiance.of(
                        size,
                        size,
                        (x, y, dest) ->
                                source.towards(direction(face, (x + 0.5f) / size, (y + 0.5f) / size, direction), dest)))
                .toList());
    }

    /** The point of a cube two units wide that is at a place on a face, in fractions from its top left. */
    static Vector3f direction(int face, float u, float v, Vector3f dest) {
        float s = 2 * u - 1;
        float t = 2 * v - 1;
        return switch (face) {
            case 0 -> dest.set(1, -t, -s);
            case 1 -> dest.set(-1, -t, s);
            case 2 -> dest.set(s, 1, t);
            case 3 -> dest.set(s, -1, -t);
            case 4 -> dest.set(s, -t, 1);
            default -> dest.set(-s, -t, -1);
        };
    }

    @Override
    public Vector3f towards(Vector3fc d, Vector3f dest) {
        int axis = d.maxComponent();
        float sign = Math.signum(d.get(axis));
        float s = axis == 0 ? -sign * d.z() : axis == 1 ? d.x() : sign * d.x();
        float t = axis == 1 ? sign * d.z() : -d.y();
        float scale = 0.5f / Math.abs(d.get(axis));
        return faces.get(2 * axis + (sign < 0 ? 1 : 0)).sample(0.5f + s * scale, 0.5f + t * scale, dest);
    }

    Cube shrunkTo(int size) {
        return new Cube(faces.stream().map(face -> face.shrunkTo(size)).toList());
    }

    Texture texture() {
        return texture(List.of(this));
    }

    /** Each mipmap is twice as blurred as the one before, as a rougher mirror shows things. */
    Texture blurredTexture() {
        List<Cube> levels = new ArrayList<>(List.of(this));
        while (levels.get(levels.size() - 1).size() > 1) {
            levels.add(levels.get(levels.size() - 1).blurred());
        }
        Texture texture = texture(levels);
        texture.setMinFilter(Texture.MinFilter.Trilinear);
        return texture;
    }

    private int size() {
        return faces.get(0).width;
    }

    private Cube blurred() {
        float radius = Math.min(1, 5f / size());
        Vector3f across = new Vector3f();
        Vector3f along = new Vector3f();
        Vector3f tap = new Vector3f();
        Vector3f light = new Vector3f();
        Surroundings blur = (direction, dest) -> {
            across.set(0).setComponent(direction.minComponent(), 1).cross(direction);
            direction.cross(across, along).normalize(radius);
            across.normalize(radius);
            towards(direction, dest).mul(2);
            for (int i = 0; i < BLUR_TAPS; i++) {
                float angle = 2 * (float) Math.PI * i / BLUR_TAPS;
                tap.set(direction).fma((float) Math.cos(angle), across).fma((float) Math.sin(angle), along);
                dest.add(towards(tap, light));
            }
            return dest.div(BLUR_TAPS + 2);
        };
        return of(blur, size() / 2);
    }

    private static Texture texture(List<Cube> levels) {
        ArrayList<ByteBuffer> data = new ArrayList<>();
        for (int face = 0; face < 6; face++) {
            data.add(Radiance.bytes(mipmaps(levels, face)));
        }
        int size = levels.get(0).size();
        Image image = new Image(Image.Format.RGB9E5, size, size, 0, data, ColorSpace.Linear);
        image.setMipMapSizes(Radiance.sizes(mipmaps(levels, 0)));
        Texture texture = new TextureCubeMap(image);
        texture.setMinFilter(Texture.MinFilter.BilinearNoMipMaps);
        return texture;
    }

    private static List<Radiance> mipmaps(List<Cube> levels, int face) {
        return levels.stream().map(level -> level.faces.get(face)).toList();
    }
}
