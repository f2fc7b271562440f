package dev.keel.gameplay.internal.gltf;

import dev.keel.gameplay.internal.JsonCursor;
import dev.keel.gameplay.internal.gltf.Gltf.Primitive;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Reads a mesh's primitives as lists of triangles. */
final class Primitives {
    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;

    private final Container container;
    private final Accessors accessors;

    Primitives(Container container, Accessors accessors) {
        this.container = container;
        this.accessors = accessors;
    }

    /** Empty for one that has no triangles. */
    Optional<Primitive> read(JsonCursor primitive, JsonCursor leadingTexture) {
        JsonCursor attributes = primitive.get("attributes").required();
        int mode = primitive.get("mode").integer(TRIANGLES);
        if (mode < TRIANGLES || mode > FAN || !attributes.get("POSITION").isPresent()) {
            container.warn(primitive, "points and lines are left out");
            return Optional.empty();
        }
        float[] positions = accessors.floats(attributes.get("POSITION"), 3);
        int vertices = positions.length / 3;
        int[] triangles = triangles(primitive, mode, vertices);
        Influences influences = attributes.get("JOINTS_0").isPresent() ? influences(attributes, vertices) : null;
        Primitive read = new Primitive(
                positions,
                optional(attributes.get("NORMAL"), 3, vertices),
                optional(attributes.get("TANGENT"), 4, vertices),
                uvs(attributes, leadingTexture, vertices),
                colors(attributes.get("COLOR_0"), vertices),
                influences == null ? null : influences.joints,
                influences == null ? null : influences.weights,
                triangles);
        return triangles.length == 0 ? Optional.empty() : Optional.of(read);
    }

    private int[] triangles(JsonCursor primitive, int mode, int vertices) {
        JsonCursor indices = primitive.get("indices");
        int[] corners = indices.isPresent()
                ? accessors.ints(indices, 1)
                : IntStream.range(0, vertices).toArray();
        int count = mode == TRIANGLES ? corners.length / 3 : Math.max(0, corners.length - 2);
        container.spend(3L * count * Integer.BYTES, primitive);
        int[] triangles = new int[3 * count];
        for (int i = 0; i < count; i++) {
            int flip = mode == STRIP ? i % 2 : 0;
            int first = mode == TRIANGLES ? 3 * i : i;
            triangles[3 * i] = corners[mode == FAN ? 0 : first];
            triangles[3 * i + 1] = corners[first + 1 + flip];
            triangles[3 * i + 2] = corners[first + 2 - flip];
        }
        int last = Arrays.stream(triangles).max().orElse(-1);
        if (last >= vertices) {
            throw indices.fail("a triangle uses vertex " + last + " of " + vertices);
        }
        return triangles;
    }

    private float @Nullable [] optional(JsonCursor reference, int width, int vertices) {
        return reference.isPresent() ? attribute(reference, width, vertices) : null;
    }

    private float[] attribute(JsonCursor reference, int width, int vertices) {
        float[] values = accessors.floats(reference, width);
        if (values.length != width * vertices) {
            throw reference.fail("it has " + values.length / width + " elements for " + vertices + " positions");
        }
        return values;
    }

    private float[] copy(float[] values, int length, JsonCursor reference) {
        container.spend((long) length * Float.BYTES, reference);
        return Arrays.copyOf(values, length);
    }

    private float @Nullable [] uvs(JsonCursor attributes, JsonCursor texture, int vertices) {
        JsonCursor transform = texture.get("extensions").get("KHR_texture_transform");
        int set = transform.get("texCoord").count(texture.get("texCoord").count(0));
        float[] uvs = optional(attributes.get("TEXCOORD_" + set), 2, vertices);
        if (uvs == null || !transform.isPresent()) {
            return uvs;
        }
        float[] offset = transform.get("offset").numbers(0, 0);
        float[] scale = transform.get("scale").numbers(1, 1);
        Matrix3x2f matrix = new Matrix3x2f()
                .translate(offset[0], offset[1])
                .rotate(-transform.get("rotation").number(0))
                .scale(scale[0], scale[1]);
        float[] moved = copy(uvs, uvs.length, attributes);
        Vector2f uv = new Vector2f();
        for (int i = 0; i < moved.length; i += 2) {
            matrix.transformPosition(uvs[i], uvs[i + 1], uv);
            moved[i] = uv.x;
            moved[i + 1] = uv.y;
        }
        return moved;
    }

    private float @Nullable [] colors(JsonCursor reference, int vertices) {
        if (!reference.isPresent() || accessors.widthOf(reference) != 3) {
            return optional(reference, 4, vertices);
        }
        float[] rgb = attribute(reference, 3, vertices);
        float[] rgba = copy(rgb, 4 * vertices, reference);
        for (int i = 0; i < rgba.length; i++) {
            rgba[i] = i % 4 == 3 ? 1 : rgb[i / 4 * 3 + i % 4];
        }
        return rgba;
    }

    private Influences influences(JsonCursor attributes, int vertices) {
        container.spend(4L * vertices * (Integer.BYTES + Float.BYTES), attributes);
        Influences influences = new Influences(vertices);
        for (int set = 0; attributes.get("JOINTS_" + set).isPresent(); set++) {
            JsonCursor joints = attributes.get("JOINTS_" + set);
            attribute(joints, 4, vertices);
            influences.add(accessors.ints(joints, 4), attribute(attributes.get("WEIGHTS_" + set), 4, vertices));
        }
        influences.normalize();
        return influences;
    }
}
