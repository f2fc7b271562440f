package dev.keel.physics.internal;

import com.github.stephengold.joltjni.AllHitCastRayCollector;
import com.github.stephengold.joltjni.AllHitCastShapeCollector;
import com.github.stephengold.joltjni.AllHitCollideShapeCollector;
import com.github.stephengold.joltjni.BodyFilter;
import com.github.stephengold.joltjni.BroadPhaseLayerFilter;
import com.github.stephengold.joltjni.CollideShapeResult;
import com.github.stephengold.joltjni.CollideShapeSettings;
import com.github.stephengold.joltjni.IgnoreMultipleBodiesFilter;
import com.github.stephengold.joltjni.JoltPhysicsObject;
import com.github.stephengold.joltjni.NarrowPhaseQuery;
import com.github.stephengold.joltjni.ObjectLayerFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RMat44;
import com.github.stephengold.joltjni.RRayCast;
import com.github.stephengold.joltjni.RShapeCast;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.RayCastResult;
import com.github.stephengold.joltjni.RayCastSettings;
import com.github.stephengold.joltjni.ShapeCastSettings;
import com.github.stephengold.joltjni.ShapeFilter;
import com.github.stephengold.joltjni.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Finds bodies: on a ray, in the way of a shape, inside a shape, and touching another body. */
public final class JoltSearches {
    /**
     * A body that was found.
     *
     * @param distance along the way; or for an overlap the gap, which is negative where the two are inside each other
     * @param normal of the surface of the body that was found
     */
    public record Found(JoltBody body, float distance, Vector3f point, Vector3f normal) {}

    /** Ties are settled by more than the order of Jolt's search, which depends on the past. */
    private static final Comparator<Found> NEAREST_FIRST =
            Comparator.comparingDouble(Found::distance).thenComparingInt(found -> found.body.slot());

    private static final Vec3 UNSCALED = new Vec3(1, 1, 1);

    private final JoltBodies bodies;
    private final JoltLayers layers;
    private final NarrowPhaseQuery query;

    // The overloads that make their own filters never free them.
    private final ObjectLayerFilter anyLayer = new ObjectLayerFilter();
    private final ShapeFilter anyShape = new ShapeFilter();
    private final BodyFilter anyBody = new BodyFilter();
    private final IgnoreMultipleBodiesFilter otherBodies = new IgnoreMultipleBodiesFilter();
    private final RayCastSettings raySettings = new RayCastSettings();
    private final ShapeCastSettings castSettings = new ShapeCastSettings();
    private final CollideShapeSettings overlapSettings = new CollideShapeSettings();

    JoltSearches(PhysicsSystem system, JoltBodies bodies, JoltLayers layers) {
        this.bodies = bodies;
        this.layers = layers;
        query = system.getNarrowPhaseQueryNoLock();
        raySettings.setTreatConvexAsSolid(false);
        castSettings.setUseShrunkenShapeAndConvexRadius(true);
        castSettings.setReturnDeepestPoint(true);
    }

    /** The wanted bodies on a ray, nearest first, up to {@code most} of them. The direction is of length 1. */
    public List<Found> ray(Vector3fc from, Vector3fc direction, float distance, Predicate<JoltBody> wanted, int most) {
        record Crossing(JoltBody body, float fraction, int part) {}
        float length = Math.min(distance, 4f * Limits.MAX_COORDINATE);
        if (!Limits.isInRange(from) || !(length > 0)) {
            return List.of();
        }
        List<Crossing> crossings = new ArrayList<>();
        try (RRayCast ray =
                        new RRayCast(Vectors.toLocation(from), Vectors.toJolt(direction.mul(length, new Vector3f())));
                AllHitCastRayCollector results = new AllHitCastRayCollector()) {
            query.castRay(ray, raySettings, results, layers.anyTree, anyLayer, anyBody, anyShape);
            for (RayCastResult result : results.getHits()) {
                JoltBody body = bodies.byId(result.getBodyId());
                if (result.getFraction() <= 1 && wanted.test(body)) {
                    crossings.add(new Crossing(body, result.getFraction(), result.getSubShapeId2()));
                }
            }
        }
        crossings.sort(Comparator.comparingDouble(Crossing::fraction).thenComparingInt(each -> each.body.slot()));
        Map<JoltBody, Found> found = new LinkedHashMap<>();
        for (int i = 0; i < crossings.size() && found.size() < most; i++) {
            Crossing crossing = crossings.get(i);
            found.computeIfAbsent(crossing.body, body -> {
                Vector3f point = direction
                        .mul(crossing.fraction * length, new Vector3f())
                        .add(from);
                Vec3 normal = body.body().getWorldSpaceSurfaceNormal(crossing.part, Vectors.toLocation(point));
                return new Found(body, crossing.fraction * length, point, unit(Vectors.fromJolt(normal)));
            });
        }
        return List.copyOf(found.values());
    }

    /**
     * The wanted bodies that a solid meets on its way, nearest first. The direction is of length 1.
     *
     * @param skipped ids that are not even tested. A sweep often starts inside its sender, which is the dearest case.
     */
    public List<Found> cast(
            Solid solid,
            Pose from,
            Vector3fc direction,
            float distance,
            List<Integer> skipped,
            Predicate<JoltBody> wanted) {
        otherBodies.clear();
        skipped.forEach(otherBodies::ignoreBody);
        try (JoltShapes.Whole whole = probe(solid)) {
            Vector3f way = direction.mul(Math.min(distance, Limits.MAX_SIZE), new Vector3f());
            return cast(whole, from.position.toRVec3(), from.rotation, way, layers.anyTree, otherBodies, wanted);
        }
    }

    /** The wanted triggers that a body has met on its way to where it is, nearest first. */
    public List<Found> triggersCrossed(JoltBody body, Vector3fc way, Predicate<JoltBody> wanted) {
        RVec3 start =
                Vectors.toLocation(Vectors.fromJolt(body.body().getPosition()).sub(way));
        return cast(body.whole, start, body.body().getRotation(), way, layers.onlyTriggers, anyBody, wanted);
    }

    private List<Found> cast(
            JoltShapes.Whole whole,
            RVec3 start,
            Quat rotation,
            Vector3fc way,
            BroadPhaseLayerFilter trees,
            BodyFilter among,
            Predicate<JoltBody> wanted) {
        float length = way.length();
        if (!(length > 1e-5f)) {
            return List.of();
        }
        try (RMat44 pose = centreOfMass(whole, start, rotation);
                RShapeCast cast = new RShapeCast(whole.shape, UNSCALED, pose, Vectors.toJolt(way));
                AllHitCastShapeCollector results = new AllHitCastShapeCollector()) {
            query.castShape(cast, castSettings, start, results, trees, anyLayer, among, anyShape);
            return nearestOfEach(results.getHits(), start, wanted, result -> result.getFraction() * length);
        }
    }

    /** The wanted bodies that a solid is partly inside, deepest first. */
    public List<Found> overlap(Solid solid, Pose at, Predicate<JoltBody> wanted) {
        RVec3 position = at.position.toRVec3();
        try (JoltShapes.Whole whole = probe(solid);
                RMat44 pose = centreOfMass(whole, position, at.rotation)) {
            return overlap(whole, pose, position, 0, layers.anyTree, anyBody, wanted);
        }
    }

    /** The wanted bodies within {@code gap} of a body, deepest first. A static body finds no static solid. */
    public List<Found> near(JoltBody body, float gap, Predicate<JoltBody> wanted) {
        return near(body, gap, body.traits().role() == Traits.Role.STATIC ? layers.notStatic : layers.anyTree, wanted);
    }

    /** As {@link #near}, but no static solid is tested. That spares the level, which is most of the work. */
    public List<Found> nearExceptStatic(JoltBody body, float gap, Predicate<JoltBody> wanted) {
        return near(body, gap, layers.notStatic, wanted);
    }

    private List<Found> near(JoltBody body, float gap, BroadPhaseLayerFilter trees, Predicate<JoltBody> wanted) {
        otherBodies.clear();
        otherBodies.ignoreBody(body.id);
        try (RMat44 pose = body.body().getCenterOfMassTransform()) {
            return overlap(body.whole, pose, body.body().getCenterOfMassPosition(), gap, trees, otherBodies, wanted);
        }
    }

    private List<Found> overlap(
            JoltShapes.Whole whole,
            RMat44 pose,
            RVec3 base,
            float gap,
            BroadPhaseLayerFilter trees,
            BodyFilter among,
            Predicate<JoltBody> wanted) {
        overlapSettings.setMaxSeparationDistance(gap);
        try (AllHitCollideShapeCollector results = new AllHitCollideShapeCollector()) {
            query.collideShape(
                    whole.shape, UNSCALED, pose, overlapSettings, base, results, trees, anyLayer, among, anyShape);
            return nearestOfEach(results.getHits(), base, wanted, result -> -result.getPenetrationDepth());
        }
    }

    private <R extends CollideShapeResult> List<Found> nearestOfEach(
            List<R> results, RVec3 base, Predicate<JoltBody> wanted, ToDoubleFunction<R> distanceOf) {
        Map<JoltBody, Found> nearest = new HashMap<>();
        for (R result : results) {
            JoltBody body = bodies.byId(result.getBodyId2());
            if (wanted.test(body)) {
                float distance = (float) distanceOf.applyAsDouble(result);
                Found known = nearest.get(body);
                if (known == null || distance < known.distance) {
                    Vector3f point =
                            Vectors.fromJolt(result.getContactPointOn2()).add(Vectors.fromJolt(base));
                    Vector3f normal =
                            unit(Vectors.fromJolt(result.getPenetrationAxis()).negate());
                    nearest.put(body, new Found(body, distance, point, normal));
                }
            }
        }
        List<Found> found = new ArrayList<>(nearest.values());
        found.sort(NEAREST_FIRST);
        return found;
    }

    private JoltShapes.Whole probe(Solid solid) {
        return Objects.requireNonNull(bodies.shapes.combine(solid.path, List.of(solid), refusal -> {
            throw refusal;
        }));
    }

    private static RMat44 centreOfMass(JoltShapes.Whole whole, RVec3 position, Quat rotation) {
        Quaternionf turn = new Quaternionf(rotation.getX(), rotation.getY(), rotation.getZ(), rotation.getW());
        Vector3f centre =
                Vectors.fromJolt(whole.shape.getCenterOfMass()).rotate(turn).add(Vectors.fromJolt(position));
        return RMat44.sRotationTranslation(rotation, Vectors.toLocation(centre));
    }

    /** Of length 1, and with no -0. Two shapes with one centre have no axis between them, and then any will do. */
    private static Vector3f unit(Vector3f vector) {
        return vector.normalize().isFinite() ? vector.add(0, 0, 0) : vector.set(0, 1, 0);
    }

    void close() {
        List.of(anyLayer, anyShape, anyBody, otherBodies, raySettings, castSettings, overlapSettings)
                .forEach(JoltPhysicsObject::close);
    }
}
