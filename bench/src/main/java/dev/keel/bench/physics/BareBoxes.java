package dev.keel.bench.physics;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.JobSystemSingleThreaded;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.JoltPhysicsObject;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.PhysicsSettings;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.ShapeRefC;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.TempAllocatorImplWithMallocFallback;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import com.github.stephengold.joltjni.enumerate.EOverrideMassProperties;
import dev.keel.scene.Transform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * The cubes in Jolt alone, with Keel's tolerances so that both do the same work, and with limits that just fit. A tick
 * reads nothing back. Make a {@link KeelBoxes} first, which loads the native library.
 */
final class BareBoxes implements AutoCloseable {
    private static final int STATIC = 0;
    private static final int MOVING = 1;

    private final MapObj2Bp trees = new MapObj2Bp(2, 2).add(STATIC, STATIC).add(MOVING, MOVING);
    private final ObjVsBpFilter treePairs = new ObjVsBpFilter(2, 2);
    private final ObjVsObjFilter pairs = new ObjVsObjFilter(2);
    private final TempAllocator scratch = new TempAllocatorImplWithMallocFallback(32 << 20);
    private final JobSystem jobs = new JobSystemSingleThreaded(Jolt.cMaxPhysicsJobs);
    private final PhysicsSystem system = new PhysicsSystem();
    private final List<Body> boxes = new ArrayList<>();

    BareBoxes(Arrangement arrangement) {
        system.init(1024, 0, 16_384, 8192, trees, treePairs, pairs);
        try (PhysicsSettings settings = new PhysicsSettings()) {
            settings.setPenetrationSlop(0.005f);
            system.setPhysicsSettings(settings);
        }
        float half = Arrangement.FLOOR_HALF_WIDTH;
        try (ShapeRefC floor = new BoxShape(new Vec3(half, 1, half), 0.0005f).toRefC();
                ShapeRefC cube = new BoxShape(new Vec3(0.5f, 0.5f, 0.5f), 0.02f).toRefC()) {
            add(floor, Transform.at(0, -1, 0), EMotionType.Static, STATIC);
            arrangement.poses().forEach(pose -> boxes.add(add(cube, pose, EMotionType.Dynamic, MOVING)));
        }
        system.optimizeBroadPhase();
    }

    private Body add(ShapeRefC shape, Transform pose, EMotionType motion, int layer) {
        RVec3 at = new RVec3(pose.position.x, pose.position.y, pose.position.z);
        Quaternionf turn = pose.rotation.normalize();
        try (BodyCreationSettings settings =
                new BodyCreationSettings(shape, at, new Quat(turn.x, turn.y, turn.z, turn.w), motion, layer)) {
            settings.setFriction(0.5f)
                    .setAllowSleeping(false)
                    .setOverrideMassProperties(EOverrideMassProperties.CalculateInertia)
                    .getMassPropertiesOverride()
                    .setMass(1);
            Body body = system.getBodyInterface().createBody(settings);
            system.getBodyInterface().addBody(body.getId(), EActivation.Activate);
            return body;
        }
    }

    void tick() {
        if (system.update(PhysicsBenchmark.DT, 1, scratch, jobs) != 0) {
            throw new IllegalStateException("Jolt ran out of room for contacts");
        }
    }

    List<Vector3f> positions() {
        return boxes.stream()
                .map(Body::getPosition)
                .map(at -> new Vector3f(at.x(), at.y(), at.z()))
                .toList();
    }

    @Override
    public void close() {
        List.of(system, jobs, scratch, pairs, treePairs, trees).forEach(JoltPhysicsObject::close);
    }
}
