package dev.keel.physics.internal;

import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.ConvexHullShapeSettings;
import com.github.stephengold.joltjni.ConvexShape;
import com.github.stephengold.joltjni.Float3;
import com.github.stephengold.joltjni.IndexedTriangle;
import com.github.stephengold.joltjni.IndexedTriangleList;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.MeshShapeSettings;
import com.github.stephengold.joltjni.Plane;
import com.github.stephengold.joltjni.PlaneShape;
import com.github.stephengold.joltjni.ScaledShape;
import com.github.stephengold.joltjni.ShapeRefC;
import com.github.stephengold.joltjni.ShapeResult;
import com.github.stephengold.joltjni.ShapeSettings;
import com.github.stephengold.joltjni.ShapeSettingsRef;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.StaticCompoundShapeSettings;
import com.github.stephengold.joltjni.Vec3;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Makes native shapes, one for each {@link Form} in use, and frees those that nothing uses any more. */
final class JoltShapes implements AutoCloseable {
    private static final class Shared {
        final ShapeRefC shape;
        int users;

        Shared(ShapeRefC shape) {
            this.shape = shape;
        }
    }

    /** The shape of a whole body. Closing it gives its pieces back. */
    final class Whole implements AutoCloseable {
        final ShapeRefC shape;
        final List<Solid> solids;

        private Whole(ShapeRefC shape, List<Solid> solids) {
            this.shape = shape;
            this.solids = solids;
        }

        @Override
        public void close() {
            shape.close();
            solids.forEach(solid -> release(solid.form));
        }
    }

    /** Jolt gives up on points that are almost in a plane, unless it may be less exact. */
    private static final float[] HULL_TOLERANCES = {1e-3f, 1e-2f, 1e-1f};

    private final Map<Form, Shared> shared = new HashMap<>();

    /** Kept until {@link #sweep}, since a body that is built again wants the same pieces. */
    private final Set<Form> unused = new HashSet<>();

    /** Joins the solids that Jolt accepts. One that it does not is told to {@code refusals}. Null if none is left. */
    @Nullable
    Whole combine(String path, List<Solid> solids, Consumer<RefusedValue> refusals) {
        StaticCompoundShapeSettings compound = new StaticCompoundShapeSettings();
        List<Solid> accepted = new ArrayList<>(solids.size());
        // Counted objects are freed by closing a reference to them.
        ShapeSettingsRef reference = compound.toRef();
        try (reference) {
            for (Solid solid : solids) {
                try {
                    compound.addShape(solid.pose.position, solid.pose.rotation, acquire(solid.path, solid.form));
                    accepted.add(solid);
                } catch (RefusedValue refusal) {
                    refusals.accept(refusal);
                }
            }
            return accepted.isEmpty() ? null : new Whole(create(path, compound, "use fewer shapes"), accepted);
        } catch (RefusedValue refusal) {
            accepted.forEach(solid -> release(solid.form));
            refusals.accept(refusal);
            return null;
        }
    }

    /** The shape of a form that is in use. */
    ShapeRefC shapeOf(Form form) {
        return Objects.requireNonNull(shared.get(form)).shape;
    }

    private ShapeRefC acquire(String path, Form form) {
        Shared entry = shared.get(form);
        if (entry == null) {
            entry = new Shared(make(path, form));
            shared.put(form, entry);
        }
        if (entry.users++ == 0) {
            unused.remove(form);
        }
        return entry.shape;
    }

    private void release(Form form) {
        if (--Objects.requireNonNull(shared.get(form)).users == 0) {
            unused.add(form);
        }
    }

    void sweep() {
        while (!unused.isEmpty()) {
            List<Form> going = List.copyOf(unused);
            unused.clear();
            for (Form form : going) {
                Objects.requireNonNull(shared.remove(form)).shape.close();
                if (form instanceof Form.ScaledSurface scaled) {
                    release(scaled.surface());
                }
            }
        }
    }

    private ShapeRefC make(String path, Form form) {
        if (form instanceof Form.Cuboid box) {
            BoxShape shape = new BoxShape(new Vec3(box.x(), box.y(), box.z()), box.edgeRadius());
            return weighed(shape, box.flat(), 2 * box.z());
        } else if (form instanceof Form.Ball ball) {
            return weighed(new SphereShape(ball.radius()), ball.flat(), 4 * ball.radius() / 3);
        } else if (form instanceof Form.Pill pill) {
            return weighed(new CapsuleShape(pill.halfHeight(), pill.radius()), pill.flat(), 1.5f * pill.radius());
        } else if (form instanceof Form.Hull hull) {
            return hull(path, hull);
        } else if (form instanceof Form.ScaledSurface scaled) {
            return new ScaledShape(acquire(path, scaled.surface()), Vectors.toJolt(scaled.scale())).toRefC();
        }
        return surface(path, ((Form.Surface) form).mesh());
    }

    private static ShapeRefC weighed(ConvexShape shape, boolean flat, float meanDepth) {
        if (flat) {
            shape.setDensity(shape.getDensity() / meanDepth);
        }
        return shape.toRefC();
    }

    private static ShapeRefC hull(String path, Form.Hull hull) {
        int count = hull.mesh().points() * (hull.flat() ? 2 : 1);
        FloatBuffer points = Jolt.newDirectFloatBuffer(3 * count);
        float depth = hull.flat() ? depthOf(hull) : 0;
        Vector3f point = new Vector3f();
        for (int i = 0; i < hull.mesh().points(); i++) {
            hull.mesh().point(i, point).mul(hull.scale());
            if (hull.flat()) {
                points.put(point.x)
                        .put(point.y)
                        .put(depth)
                        .put(point.x)
                        .put(point.y)
                        .put(-depth);
            } else {
                points.put(point.x).put(point.y).put(point.z);
            }
        }
        for (int attempt = 0; ; attempt++) {
            ConvexHullShapeSettings settings = new ConvexHullShapeSettings(count, points, hull.edgeRadius());
            ShapeSettingsRef reference = settings.toRef();
            try (reference) {
                settings.setHullTolerance(HULL_TOLERANCES[attempt]);
                settings.setMaxErrorConvexRadius(hull.edgeRadius());
                if (depth > 0) {
                    settings.setDensity(settings.getDensity() / (2 * depth));
                }
                return create(path, settings, "give at least three points that are apart, and not in one line");
            } catch (RefusedValue refusal) {
                if (attempt == HULL_TOLERANCES.length - 1) {
                    throw refusal;
                }
            }
        }
    }

    /** Half the depth of a flat hull: as for a box around it. */
    private static float depthOf(Form.Hull hull) {
        Vector3f min = new Vector3f(Float.MAX_VALUE);
        Vector3f max = new Vector3f(-Float.MAX_VALUE);
        Vector3f point = new Vector3f();
        for (int i = 0; i < hull.mesh().points(); i++) {
            min.min(hull.mesh().point(i, point).mul(hull.scale()));
            max.max(point);
        }
        return max.x - min.x + max.y - min.y;
    }

    private static ShapeRefC surface(String path, CheckedMesh mesh) {
        Float3[] points = new Float3[mesh.points()];
        Arrays.setAll(
                points, i -> new Float3(mesh.positions[3 * i], mesh.positions[3 * i + 1], mesh.positions[3 * i + 2]));
        try (IndexedTriangleList triangles = new IndexedTriangleList();
                IndexedTriangle triangle = new IndexedTriangle(0, 0, 0)) {
            triangles.resize(mesh.triangles.length / 3);
            for (int i = 0; i < mesh.triangles.length; i += 3) {
                for (int corner = 0; corner < 3; corner++) {
                    triangle.setIdx(corner, mesh.triangles[i + corner]);
                }
                triangles.set(i / 3, triangle);
            }
            // This constructor drops the triangles that have no area, and those that are there twice.
            MeshShapeSettings settings = new MeshShapeSettings(points, triangles);
            ShapeSettingsRef reference = settings.toRef();
            try (reference) {
                return create(path, settings, "give triangles that have an area");
            }
        }
    }

    private static ShapeRefC create(String path, ShapeSettings settings, String fix) {
        try (ShapeResult result = settings.create()) {
            if (result.hasError()) {
                throw new RefusedValue(path, "this makes no solid shape (" + result.getError() + ")", fix);
            }
            return result.get();
        }
    }

    /** A floor through the origin that reaches past the range of physics. */
    Whole floor(Vector3fc up) {
        Plane plane = new Plane(Vectors.toJolt(up), 0);
        return new Whole(new PlaneShape(plane, null, 2f * Limits.MAX_COORDINATE).toRefC(), List.of());
    }

    @Override
    public void close() {
        shared.values().forEach(entry -> entry.shape.close());
        shared.clear();
    }
}
