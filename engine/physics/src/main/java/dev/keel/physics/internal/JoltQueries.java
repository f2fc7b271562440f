package dev.keel.physics.internal;

import com.github.stephengold.joltjni.AllHitCastShapeCollector;
import com.github.stephengold.joltjni.AnyHitCollideShapeCollector;
import com.github.stephengold.joltjni.BroadPhaseLayerFilter;
import com.github.stephengold.joltjni.CollideShapeSettings;
import com.github.stephengold.joltjni.IgnoreMultipleBodiesFilter;
import com.github.stephengold.joltjni.NarrowPhaseQuery;
import com.github.stephengold.joltjni.ObjectLayerFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.RMat44;
import com.github.stephengold.joltjni.RShapeCast;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.ShapeCastResult;
import com.github.stephengold.joltjni.ShapeCastSettings;
import com.github.stephengold.joltjni.ShapeFilter;
import com.github.stephengold.joltjni.ShapeRefC;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Sweeps and overlap tests. It keeps one of each filter, because the overloads that make their own never free them. */
final class JoltQueries {
    /** How much of a sweep was clear, from 0 to 1, and the point and normal of the surface that was met. */
    record Hit(float fraction, Vector3fc point, Vector3fc normal, int body) {}

    /** The bodies on some layers, less those with some ids. */
    record Obstacles(ObjectLayerFilter layers, List<Integer> ignored) {}

    private static final Vec3 UNSCALED = new Vec3(1, 1, 1);

    final BroadPhaseLayerFilter everyTree = new BroadPhaseLayerFilter();
    private final JoltLayers layers;
    final ShapeFilter everyShape = new ShapeFilter();
    private final IgnoreMultipleBodiesFilter bodyFilter = new IgnoreMultipleBodiesFilter();
    private final ShapeCastSettings sweepSettings = new ShapeCastSettings();
    private final CollideShapeSettings overlapSettings = new CollideShapeSettings();
    private final NarrowPhaseQuery query;

    JoltQueries(PhysicsSystem system, JoltLayers layers) {
        this.layers = layers;
        query = system.getNarrowPhaseQuery();
        sweepSettings.setUseShrunkenShapeAndConvexRadius(true);
        sweepSettings.setReturnDeepestPoint(true);
    }

    /** What stops a character on these layers. */
    ObjectLayerFilter layersOf(String path, int characterLayers, int collidesWith, boolean carried) {
        return layers.obstacles(path, characterLayers, collidesWith, carried);
    }

    /** Each solid that a ball meets on its way, nearest first. Nothing is met out of range. */
    List<Hit> sweepSphere(Vector3fc from, Vector3fc to, float radius, Obstacles obstacles) {
        float checkedRadius = Limits.scaledSize("radius", radius, 1);
        if (!Limits.isInRange(from) || !Limits.isInRange(to) || from.distanceSquared(to) < 1e-10f) {
            return List.of();
        }
        RVec3 start = Vectors.toLocation(from);
        try (ShapeRefC ball = new SphereShape(checkedRadius).toRefC();
                RMat44 pose = RMat44.sTranslation(start);
                RShapeCast sweep = new RShapeCast(ball, UNSCALED, pose, Vectors.toJolt(to.sub(from, new Vector3f())));
                AllHitCastShapeCollector results = new AllHitCastShapeCollector()) {
            query.castShape(
                    sweep,
                    sweepSettings,
                    start,
                    results,
                    everyTree,
                    obstacles.layers,
                    allBut(obstacles.ignored),
                    everyShape);
            List<Hit> hits = new ArrayList<>();
            for (ShapeCastResult result : results.getHits()) {
                hits.add(new Hit(
                        result.getFraction(),
                        Vectors.fromJolt(result.getContactPointOn2()).add(from),
                        Vectors.fromJolt(result.getPenetrationAxis()).normalize(-1),
                        result.getBodyId2()));
            }
            // The order in which they are found depends on the search tree's past, which a restore does not repeat.
            hits.sort(Comparator.comparingDouble(Hit::fraction).thenComparingInt(Hit::body));
            return hits;
        }
    }

    /** Whether a shape with its centre of mass at {@code centre} is partly inside a body. */
    boolean overlaps(ShapeRefC shape, Vector3fc centre, Obstacles obstacles) {
        RVec3 location = Vectors.toLocation(centre);
        try (RMat44 pose = RMat44.sTranslation(location);
                AnyHitCollideShapeCollector hits = new AnyHitCollideShapeCollector()) {
            query.collideShape(
                    shape,
                    UNSCALED,
                    pose,
                    overlapSettings,
                    location,
                    hits,
                    everyTree,
                    obstacles.layers,
                    allBut(obstacles.ignored),
                    everyShape);
            return hits.hadHit();
        }
    }

    IgnoreMultipleBodiesFilter allBut(List<Integer> ignored) {
        bodyFilter.clear();
        for (int id : ignored) {
            bodyFilter.ignoreBody(id);
        }
        return bodyFilter;
    }

    void close() {
        everyTree.close();
        everyShape.close();
        bodyFilter.close();
        sweepSettings.close();
        overlapSettings.close();
    }
}
