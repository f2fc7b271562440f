package dev.keel.physics.internal;

import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BodyInterface;
import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.JobSystemSingleThreaded;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.JoltPhysicsObject;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Plane;
import com.github.stephengold.joltjni.PlaneShape;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.ShapeRefC;
import com.github.stephengold.joltjni.ShapeResult;
import com.github.stephengold.joltjni.ShapeSettingsRef;
import com.github.stephengold.joltjni.StaticCompoundShapeSettings;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.TempAllocatorImplWithMallocFallback;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One Jolt simulation and the native memory behind it. Bodies are known by id. For one thread at a time. */
public final class JoltWorld implements AutoCloseable {
    private static final int STATIC_LAYER = 0;
    private static final int LAYER_COUNT = 1;
    private static final int MAX_CONTACTS = 1024;
    private static final int SCRATCH_BYTES = 1 << 20;

    /** Jolt sizes its search tree's pool by its body limit, and aborts if replacing every body at once drains it. */
    private static final int TREE_HEADROOM = 4;

    /** Closed last to first, since later objects point into earlier ones. */
    private final Deque<JoltPhysicsObject> owned = new ArrayDeque<>();

    private final Set<JoltCharacter> characters = new HashSet<>();
    private final Set<Integer> bodyIds = new HashSet<>();
    private final PhysicsSystem system;
    private final TempAllocator scratch;
    private final JobSystem jobs;
    private final JoltQueries queries;
    private boolean treeIsStale;
    private boolean closed;

    public JoltWorld() {
        JoltLibrary.start();
        MapObj2Bp layers = own(new MapObj2Bp(LAYER_COUNT, LAYER_COUNT)).add(STATIC_LAYER, STATIC_LAYER);
        ObjVsBpFilter treeFilter = own(new ObjVsBpFilter(LAYER_COUNT, LAYER_COUNT));
        ObjVsObjFilter pairFilter = own(new ObjVsObjFilter(LAYER_COUNT));
        scratch = own(new TempAllocatorImplWithMallocFallback(SCRATCH_BYTES));
        jobs = own(new JobSystemSingleThreaded(Jolt.cMaxPhysicsJobs));
        // The constructor writes to a static map without a lock.
        synchronized (JoltWorld.class) {
            system = own(new PhysicsSystem());
        }
        system.init(Limits.MAX_BODIES * TREE_HEADROOM, 0, MAX_CONTACTS, MAX_CONTACTS, layers, treeFilter, pairFilter);
        queries = new JoltQueries(system);
    }

    private <T extends JoltPhysicsObject> T own(T object) {
        owned.push(object);
        return object;
    }

    /** Adds a static body made of at least one solid, and returns its id. */
    public int addBody(String path, Pose pose, List<Solid> solids) {
        checkRoom(path);
        try (ShapeRefC shape = combine(path, solids)) {
            return add(shape, pose.position.toRVec3(), pose.rotation);
        }
    }

    /** Adds a floor that reaches past the range of physics, and returns its id. */
    public int addFloor(String path, Vector3fc up, float height) {
        checkRoom(path);
        Vector3f origin = up.mul(height, new Vector3f());
        Limits.checkPosition(path, origin);
        Plane plane = new Plane(Vectors.toJolt(up), 0);
        try (ShapeRefC shape = new PlaneShape(plane, null, 2f * Limits.MAX_COORDINATE).toRefC()) {
            return add(shape, Vectors.toLocation(origin), new Quat());
        }
    }

    public boolean isFull() {
        return bodyIds.size() == Limits.MAX_BODIES;
    }

    private void checkRoom(String path) {
        checkOpen();
        if (isFull()) {
            throw new RefusedValue(
                    path,
                    "a world holds at most " + Limits.MAX_BODIES + " bodies, so nothing collides with those past that",
                    "give one body several shapes");
        }
    }

    private static ShapeRefC combine(String path, List<Solid> solids) {
        StaticCompoundShapeSettings compound = new StaticCompoundShapeSettings();
        // Counted objects are freed by closing a reference to them. The compound holds the only one to each piece.
        ShapeSettingsRef reference = compound.toRef();
        try (reference) {
            for (Solid solid : solids) {
                compound.addShape(solid.pose.position, solid.pose.rotation, solid.shape.get());
            }
            try (ShapeResult result = compound.create()) {
                if (result.hasError()) {
                    throw new RefusedValue(path, "the shapes make no body: " + result.getError(), "use fewer shapes");
                }
                return result.get();
            }
        }
    }

    private int add(ShapeRefC shape, RVec3 position, Quat rotation) {
        try (BodyCreationSettings settings =
                new BodyCreationSettings(shape, position, rotation, EMotionType.Static, STATIC_LAYER)) {
            int id = system.getBodyInterface().createAndAddBody(settings, EActivation.DontActivate);
            bodyIds.add(id);
            treeIsStale = true;
            return id;
        }
    }

    public void moveBody(int id, Pose pose) {
        bodiesWith(id).setPositionAndRotation(id, pose.position.toRVec3(), pose.rotation, EActivation.DontActivate);
    }

    public void removeBody(int id) {
        BodyInterface bodies = bodiesWith(id);
        bodies.removeBody(id);
        bodies.destroyBody(id);
        bodyIds.remove(id);
    }

    private BodyInterface bodiesWith(int id) {
        checkOpen();
        if (!bodyIds.contains(id)) {
            throw new IllegalArgumentException("there is no body " + id);
        }
        return system.getBodyInterface();
    }

    public void setGravity(String path, Vector3fc gravity) {
        checkOpen();
        Limits.checkGravity(path, gravity);
        system.setGravity(gravity.x(), gravity.y(), gravity.z());
    }

    public void step(float dt) {
        checkOpen();
        Limits.checkStep(dt);
        int overflows = system.update(dt, 1, scratch, jobs);
        treeIsStale = false;
        if (overflows != 0) {
            throw new RefusedValue(
                    "RigidBody",
                    "more than " + MAX_CONTACTS + " pairs of bodies touch, so some pass through each other",
                    "spread the bodies out");
        }
    }

    /** Questions about the bodies as they now are. Do not keep the result. */
    public JoltQueries queries() {
        checkOpen();
        // Bodies added one by one form a chain too deep for Jolt to search. A step rebalances it, even an empty one.
        if (treeIsStale) {
            step(0);
        }
        return queries;
    }

    /** Makes an upright capsule; {@code path} names its sizes in errors. It lasts until it or this world is closed. */
    public JoltCharacter addCharacter(String path, Vector3fc up, float radius, float halfHeight) {
        checkOpen();
        JoltCharacter character =
                new JoltCharacter(this, system, scratch, new UprightCapsule(path, up, radius, halfHeight));
        characters.add(character);
        return character;
    }

    void forget(JoltCharacter character) {
        characters.remove(character);
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("physics has stopped: its world is closed");
        }
    }

    @Override
    public void close() {
        closed = true;
        List.copyOf(characters).forEach(JoltCharacter::close);
        queries.close();
        while (!owned.isEmpty()) {
            owned.pop().close();
        }
    }
}
