package dev.keel.physics.internal;

import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.JobSystemSingleThreaded;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.PhysicsSettings;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.StateRecorderImpl;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.TempAllocatorImplWithMallocFallback;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One Jolt simulation and the native memory behind it. For one thread at a time. */
public final class JoltWorld implements AutoCloseable {
    /** A step reserves room for the most contacts, but touches only what it uses. */
    private static final int SCRATCH_BYTES = 80 << 20;

    /** Jolt sizes its search tree's pool by its body limit, and aborts if replacing every body at once drains it. */
    private static final int TREE_HEADROOM = 4;

    /** How far a body at rest may sink into another. Jolt's default, 2 cm, would show. */
    private static final float SLOP = 0.005f;

    private final Set<JoltCharacter> characters = new HashSet<>();
    private final Vector3f gravity = new Vector3f();
    private final JoltLayers layers;
    private final PhysicsSystem system;
    private final TempAllocator scratch;
    private final JobSystem jobs;
    private final JoltBodies bodies;
    private final JoltSearches searches;
    private final JoltQueries queries;
    private boolean closed;

    public JoltWorld() {
        JoltLibrary.start();
        scratch = new TempAllocatorImplWithMallocFallback(SCRATCH_BYTES);
        jobs = new JobSystemSingleThreaded(Jolt.cMaxPhysicsJobs);
        // The constructor writes to a static map without a lock.
        synchronized (JoltWorld.class) {
            system = new PhysicsSystem();
        }
        layers = new JoltLayers(system, Limits.MAX_BODIES * TREE_HEADROOM);
        system.setGravity(0, 0, 0);
        try (PhysicsSettings settings = new PhysicsSettings()) {
            settings.setPenetrationSlop(SLOP);
            system.setPhysicsSettings(settings);
        }
        bodies = new JoltBodies(system, layers);
        searches = new JoltSearches(system, bodies, layers);
        queries = new JoltQueries(system, layers);
    }

    public JoltBodies bodies() {
        checkOpen();
        return bodies;
    }

    public JoltSearches searches() {
        checkOpen();
        return searches;
    }

    /** What characters ask. Do not keep the result. */
    JoltQueries queries() {
        checkOpen();
        return queries;
    }

    /** A change wakes every body. */
    public void setGravity(String path, Vector3fc wanted) {
        checkOpen();
        Limits.checkGravity(path, wanted);
        if (!gravity.equals(wanted)) {
            gravity.set(wanted);
            system.setGravity(gravity.x, gravity.y, gravity.z);
            bodies.wakeAll();
        }
    }

    /** The step is made even if this throws. */
    public void step(float dt) {
        checkOpen();
        Limits.checkStep(dt);
        bodies.settle();
        int overflows = system.update(dt, 1, scratch, jobs);
        bodies.stepped();
        if (overflows != 0) {
            throw new RefusedValue(
                    "RigidBody",
                    "more than " + Limits.MAX_CONTACTS + " pairs of shapes touch, or more than " + Limits.MAX_NEAR_PAIRS
                            + " pairs of bodies are near each other, so some pass through each other and the floor",
                    "spread the bodies out, or keep them apart with layers");
        }
    }

    /** Names the build of Jolt. Only the same one can read a {@link #state}. */
    public String build() {
        return Jolt.versionString() + " " + Jolt.getConfigurationString();
    }

    /** Each body's exact place, velocity and sleep, and the forces at each contact. */
    public byte[] state() {
        checkOpen();
        try (StateRecorderImpl recorder = new StateRecorderImpl()) {
            system.saveState(recorder);
            return recorder.getData();
        }
    }

    /** Takes the {@link #state} of a simulation that had bodies of the same ids and roles. After false, close this one. */
    public boolean restore(byte[] state) {
        checkOpen();
        try (StateRecorderImpl recorder = new StateRecorderImpl()) {
            recorder.writeBytes(state);
            if (!system.restoreState(recorder)) {
                return false;
            }
        }
        gravity.set(Vectors.fromJolt(system.getGravity()));
        return true;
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

    /** In this order, since earlier objects point into later ones. */
    @Override
    public void close() {
        closed = true;
        List.copyOf(characters).forEach(JoltCharacter::close);
        queries.close();
        searches.close();
        bodies.close();
        system.close();
        jobs.close();
        scratch.close();
        layers.close();
    }
}
