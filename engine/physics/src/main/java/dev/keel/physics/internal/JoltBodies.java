package dev.keel.physics.internal;

import com.github.stephengold.joltjni.AaBox;
import com.github.stephengold.joltjni.AllHitCollideShapeBodyCollector;
import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BodyIdVector;
import com.github.stephengold.joltjni.BodyInterface;
import com.github.stephengold.joltjni.MotionProperties;
import com.github.stephengold.joltjni.ObjectLayerFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.ShapeRefC;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EBodyType;
import com.github.stephengold.joltjni.enumerate.EMotionQuality;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import com.github.stephengold.joltjni.enumerate.EOverrideMassProperties;
import com.github.stephengold.joltjni.readonly.ConstAaBox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Adds and removes the bodies of one simulation, and wakes those that such changes disturb. */
public final class JoltBodies {
    /** Bodies added one by one form a chain in Jolt's search tree, and a search skips what lies deeper than about 100. */
    private static final int LONGEST_CHAIN = 80;

    private static final float DISTURBED_MARGIN = 0.05f;

    /** The most by which a body's inertia may differ between its axes. */
    private static final float MAX_INERTIA_RATIO = 1e6f;

    private record Region(Vector3f min, Vector3f max) {
        static Region of(JoltBody body) {
            ConstAaBox box = body.body().getWorldSpaceBounds();
            return new Region(Vectors.fromJolt(box.getMin()), Vectors.fromJolt(box.getMax()));
        }

        boolean overlaps(Region other) {
            return min.x <= other.max.x
                    && min.y <= other.max.y
                    && min.z <= other.max.z
                    && max.x >= other.min.x
                    && max.y >= other.min.y
                    && max.z >= other.min.z;
        }
    }

    final RVec3 scratchPosition = new RVec3();
    final Quat scratchRotation = new Quat();
    final JoltShapes shapes = new JoltShapes();
    private final PhysicsSystem system;
    private final JoltLayers layers;
    private final BodySlots slots = new BodySlots();
    private final BodyIdVector awake = new BodyIdVector();
    private final ObjectLayerFilter anyLayer = new ObjectLayerFilter();
    private final List<Region> disturbed = new ArrayList<>();

    /** How many bodies each tree has gained in each of the last steps. A step rebalances one tree, taking turns. */
    private final int[][] added = new int[JoltLayers.TREES][JoltLayers.TREES];

    private @Nullable JoltBody[] bySlot = new JoltBody[64];
    private int count;
    private int dynamicCount;
    private int turn;

    JoltBodies(PhysicsSystem system, JoltLayers layers) {
        this.system = system;
        this.layers = layers;
    }

    BodyInterface access() {
        return system.getBodyInterfaceNoLock();
    }

    public BodySlots slots() {
        return slots;
    }

    public boolean isFull() {
        return count == Limits.MAX_BODIES;
    }

    /** The body that Jolt has just named by this id. */
    JoltBody byId(int id) {
        return Objects.requireNonNull(bySlot[BodySlots.slotOf(id)]);
    }

    /** Adds a body of the solids that can be made, or none if there are none. The rest are told to {@code refusals}. */
    public @Nullable JoltBody add(
            String path, Pose pose, List<Solid> solids, Traits traits, Consumer<RefusedValue> refusals) {
        checkRoom(path);
        int layer = layers.layerOf(path, traits);
        JoltShapes.Whole whole = shapes.combine(path, solids, refusals);
        return whole == null ? null : add(whole, pose, traits, layer);
    }

    /** Adds a floor that reaches past the range of physics. */
    public JoltBody addFloor(String path, Vector3fc up, float height) {
        checkRoom(path);
        Vector3f origin = up.mul(height, new Vector3f());
        Limits.checkPosition(path, origin);
        int layer = layers.layerOf(path, Traits.FLOOR);
        return add(shapes.floor(up), new Pose(path, origin, new Quaternionf()), Traits.FLOOR, layer);
    }

    private void checkRoom(String path) {
        if (isFull()) {
            throw new RefusedValue(
                    path,
                    "a world holds at most " + Limits.MAX_BODIES + " bodies, so nothing collides with those past that",
                    "give one body several shapes");
        }
    }

    private JoltBody add(JoltShapes.Whole whole, Pose pose, Traits traits, int layer) {
        EMotionType motion = switch (traits.role()) {
            case STATIC -> EMotionType.Static;
            case KINEMATIC, CHARACTER -> EMotionType.Kinematic;
            case DYNAMIC -> EMotionType.Dynamic;
        };
        JoltBody body;
        try (BodyCreationSettings settings =
                new BodyCreationSettings(whole.shape, pose.position.toRVec3(), pose.rotation, motion, layer)) {
            describe(traits, settings);
            body = new JoltBody(this, create(settings), whole, traits);
        }
        if (body.isDynamic()) {
            tameInertia(body.body().getMotionProperties());
            dynamicCount++;
        }
        access().addBody(body.id, body.isDynamic() ? EActivation.Activate : EActivation.DontActivate);
        if (body.slot() >= bySlot.length) {
            bySlot = Arrays.copyOf(bySlot, 2 * body.slot());
        }
        bySlot[body.slot()] = body;
        count++;
        added[JoltLayers.treeOf(traits)][turn]++;
        // A dynamic body is awake, and so wakes what it touches.
        if (!body.isDynamic()) {
            disturb(body);
        }
        return body;
    }

    private static void describe(Traits traits, BodyCreationSettings settings) {
        settings.setFriction(traits.friction()).setRestitution(traits.bounce());
        if (traits.role() == Traits.Role.DYNAMIC) {
            settings.setLinearDamping(traits.linearDamping())
                    .setAngularDamping(traits.angularDamping())
                    .setGravityFactor(traits.gravityScale())
                    .setMotionQuality(traits.continuous() ? EMotionQuality.LinearCast : EMotionQuality.Discrete)
                    .setAllowSleeping(traits.canSleep())
                    .setAllowedDofs(traits.freedoms())
                    .setMaxLinearVelocity(Limits.MAX_SPEED)
                    .setOverrideMassProperties(EOverrideMassProperties.CalculateInertia)
                    .getMassPropertiesOverride()
                    .setMass(traits.mass());
        } else if (traits.role() != Traits.Role.STATIC) {
            // Jolt wants a mass even here, and a mesh has none. Asleep, a slow lift would lose its velocity.
            settings.setAllowSleeping(false)
                    .setOverrideMassProperties(EOverrideMassProperties.MassAndInertiaProvided)
                    .getMassPropertiesOverride()
                    .setMassAndInertiaOfSolidBox(new Vec3(1, 1, 1), 1);
        }
    }

    /** Rounding can leave a needle no inertia about its length, or less than none, and that would spread NaN. */
    private static void tameInertia(MotionProperties motion) {
        Vector3f inverse = Vectors.fromJolt(motion.getInverseInertiaDiagonal());
        float least = Float.MAX_VALUE;
        for (int axis = 0; axis < 3; axis++) {
            least = inverse.get(axis) > 0 ? Math.min(least, inverse.get(axis)) : least;
        }
        float most = least == Float.MAX_VALUE ? 1 : least * MAX_INERTIA_RATIO;
        for (int axis = 0; axis < 3; axis++) {
            if (!(inverse.get(axis) >= 0 && inverse.get(axis) <= most)) {
                motion.setInverseInertia(Vectors.toJolt(inverse.setComponent(axis, most)), motion.getInertiaRotation());
            }
        }
    }

    private Body create(BodyCreationSettings settings) {
        Body body = access().createBody(settings);
        slots.taken(BodySlots.slotOf(body.getId()));
        return body;
    }

    private void destroy(int id) {
        access().destroyBody(id);
        slots.freed(BodySlots.slotOf(id));
    }

    public void remove(JoltBody body) {
        disturb(body);
        dynamicCount -= body.isDynamic() ? 1 : 0;
        count--;
        bySlot[body.slot()] = null;
        access().removeBody(body.id);
        destroy(body.id);
        body.release();
    }

    /**
     * In an empty simulation, hands out the ids that an earlier one had, as told by its {@link BodySlots}.
     *
     * @param fill is given each slot in turn, and adds the body that belongs there, if any
     */
    public void replay(byte[] uses, int[] free, IntConsumer fill) {
        Map<Integer, Integer> standIns = new LinkedHashMap<>();
        try (ShapeRefC ball = new SphereShape(1).toRefC();
                BodyCreationSettings standIn =
                        new BodyCreationSettings(ball, new RVec3(), new Quat(), EMotionType.Static, 0)) {
            for (int slot = 0; slot < Math.min(uses.length, Limits.MAX_BODIES); slot++) {
                for (int earlier = (uses[slot] - 1) & 0xff; earlier > 0; earlier--) {
                    destroy(create(standIn).getId());
                }
                int before = count;
                fill.accept(slot);
                if (count == before) {
                    standIns.put(slot, create(standIn).getId());
                }
            }
        }
        for (int slot : free) {
            Integer id = standIns.remove(slot);
            if (id != null) {
                destroy(id);
            }
        }
        standIns.values().forEach(this::destroy);
        disturbed.clear();
    }

    /** Notes that whatever sleeps where a body now is must wake. */
    void disturb(JoltBody body) {
        if (dynamicCount > 0 && !body.traits().trigger()) {
            Region region = Region.of(body);
            region.min.sub(DISTURBED_MARGIN, DISTURBED_MARGIN, DISTURBED_MARGIN);
            region.max.add(DISTURBED_MARGIN, DISTURBED_MARGIN, DISTURBED_MARGIN);
            disturbed.add(region);
        }
    }

    /** Finishes a batch of changes. It must come before the next search or step. */
    public void settle() {
        for (int[] recent : added) {
            if (recent[0] + recent[1] + recent[2] > LONGEST_CHAIN) {
                system.optimizeBroadPhase();
                Arrays.stream(added).forEach(each -> Arrays.fill(each, 0));
            }
        }
        for (int i = 0; i < disturbed.size(); i++) {
            wakeIn(disturbed.get(i));
        }
        disturbed.clear();
        shapes.sweep();
    }

    private void wakeIn(Region region) {
        try (AaBox box = new AaBox(Vectors.toJolt(region.min), Vectors.toJolt(region.max));
                AllHitCollideShapeBodyCollector near = new AllHitCollideShapeBodyCollector()) {
            system.getBroadPhaseQuery().collideAaBox(box, near, layers.notStatic, anyLayer);
            for (int id : near.getHits()) {
                // The tree's own bounds depend on its past, which a restore does not repeat.
                JoltBody body = byId(id);
                if (body.isDynamic() && Region.of(body).overlaps(region)) {
                    body.wake();
                }
            }
        }
    }

    void wakeAll() {
        for (JoltBody body : bySlot) {
            if (body != null) {
                body.wake();
            }
        }
    }

    void stepped() {
        turn = (turn + 1) % JoltLayers.TREES;
        for (int[] recent : added) {
            recent[turn] = 0;
        }
    }

    /** Gives the slot of each body that is awake, in no fixed order. */
    public void forEachAwake(IntConsumer slot) {
        system.getActiveBodies(EBodyType.RigidBody, awake);
        for (int i = 0, size = awake.size(); i < size; i++) {
            slot.accept(BodySlots.slotOf(awake.get(i)));
        }
    }

    /** The simulation itself frees the bodies. */
    void close() {
        for (JoltBody body : bySlot) {
            if (body != null) {
                body.release();
            }
        }
        Arrays.fill(bySlot, null);
        shapes.close();
        awake.close();
        anyLayer.close();
    }
}
