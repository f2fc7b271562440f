package dev.keel.physics.internal;

import com.github.stephengold.joltjni.CharacterVirtual;
import com.github.stephengold.joltjni.CharacterVirtualRef;
import com.github.stephengold.joltjni.CharacterVirtualSettings;
import com.github.stephengold.joltjni.CharacterVirtualSettingsRef;
import com.github.stephengold.joltjni.Contact;
import com.github.stephengold.joltjni.CustomCharacterContactListener;
import com.github.stephengold.joltjni.ExtendedUpdateSettings;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Plane;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.ShapeRefC;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EGroundState;
import com.github.stephengold.joltjni.readonly.ConstContact;
import dev.keel.physics.internal.JoltQueries.Obstacles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Moves an upright capsule. Jolt's virtual character sweeps it, slides it and pushes it out of overlaps. Stepping up
 * and down is done here, on {@link Footing}, because which steps Jolt takes depends on the speed and angle of approach.
 *
 * <p>{@link #place} rebuilds all that Jolt remembers, so a position and the same moves always give the same result.
 */
public final class JoltCharacter implements AutoCloseable {
    private static final float MAX_CEILING_LEVEL = -0.5f;

    /** Jolt takes a velocity and a time, and ignores short times, so each move is spread over this one. */
    private static final float MOVE_SECONDS = 1f / 64;

    /** Past this many, strides grow longer. Each is swept, however long. */
    private static final int MAX_STRIDES = 64;

    private static final int HEADINGS = 8;
    private static final Vector3fc STILL = new Vector3f();

    /**
     * Jolt would let a moving body push the capsule on in every slide, and a tick has several. Bodies push by their
     * overlap instead. Jolt never frees a listener, so all characters share this one.
     */
    private static final CustomCharacterContactListener STILL_BODIES = new CustomCharacterContactListener() {
        @Override
        public void onAdjustBodyVelocity(long character, long body, float[] velocities) {
            Arrays.fill(velocities, 0);
        }
    };

    private record Touch(int body, Vector3fc point, Vector3fc normal) {}

    private final JoltWorld world;
    private final TempAllocator scratch;
    private final UprightCapsule capsule;
    private final ShapeRefC shape;
    private final CharacterVirtual character;
    private final CharacterVirtualRef reference;
    private final ExtendedUpdateSettings noStepping = new ExtendedUpdateSettings();
    private final Vector3f feet = new Vector3f();
    private int layers = 1;
    private int collidesWith = -1;
    private Obstacles obstacles;
    private final Map<Integer, Shove> shoves = new TreeMap<>();
    private boolean metCeiling;
    private Climb climb = Climb.STANDARD;

    /** What the feet were put on, until they next move. */
    private @Nullable Footing standing;

    JoltCharacter(JoltWorld world, PhysicsSystem system, TempAllocator scratch, UprightCapsule capsule) {
        this.world = world;
        this.scratch = scratch;
        this.capsule = capsule;
        obstacles = new Obstacles(world.queries().layersOf("", layers, collidesWith, false), List.of());
        shape = capsule.newShape();
        CharacterVirtualSettings settings = new CharacterVirtualSettings();
        CharacterVirtualSettingsRef settingsReference = settings.toRef();
        try (settingsReference) {
            settings.setShape(shape);
            settings.setUp(Vectors.toJolt(capsule.up));
            settings.setCharacterPadding(capsule.padding);
            settings.setMaxSlopeAngle(climb.slope());
            // Or a body would be pushed in each slide, also in those that are only tried.
            settings.setMaxStrength(0);
            // Only the lower cap can bear weight: a wall, which touches at its rim or above, must not count.
            settings.setSupportingVolume(new Plane(Vectors.toJolt(capsule.up), -0.99f * capsule.radius));
            character = new CharacterVirtual(settings, new RVec3(), new Quat(), 0, system);
        }
        reference = character.toRef();
        character.setListener(STILL_BODIES);
        noStepping.setWalkStairsStepUp(Vec3.sZero());
        noStepping.setStickToFloorStepDown(Vec3.sZero());
    }

    /** The lowest point of the capsule. */
    public Vector3fc feet() {
        return feet;
    }

    public float radius() {
        return capsule.radius;
    }

    public void use(Climb wanted) {
        checkOpen();
        if (!wanted.equals(climb)) {
            climb = wanted;
            character.setMaxSlopeAngle(climb.slope());
        }
    }

    public void useLayers(String path, int wantedLayers, int wantedCollidesWith) {
        obstacles = new Obstacles(
                world.queries().layersOf(path, wantedLayers, wantedCollidesWith, false), obstacles.ignored());
        layers = wantedLayers;
        collidesWith = wantedCollidesWith;
    }

    /** Puts the feet at a position and pushes the capsule out of the bodies there, except the ignored ones. */
    public void place(String path, Vector3fc position, List<Integer> ignoredBodies) {
        Limits.checkPosition(path, position);
        meet(ignoredBodies, false);
        settleAt(position);
    }

    private void meet(List<Integer> ignoredBodies, boolean carried) {
        obstacles = new Obstacles(world.queries().layersOf("", layers, collidesWith, carried), ignoredBodies);
    }

    private void settleAt(Vector3fc position) {
        shoves.clear();
        Vector3f wanted = new Vector3f(position);
        moveTo(wanted);
        slide(STILL);
        if (feet.distance(wanted) < Footing.TOLERANCE) {
            moveTo(wanted);
        } else {
            land();
        }
    }

    /** Sweeps the feet to where a platform has taken them, through its own bodies, and puts them down. */
    public void ride(String path, Vector3fc from, Vector3fc to, List<Integer> ignoredBodies, List<Integer> platform) {
        Limits.checkPosition(path, from);
        Limits.checkPosition(path, to);
        meet(Stream.concat(ignoredBodies.stream(), platform.stream()).toList(), true);
        settleAt(from);
        slide(to.sub(feet, new Vector3f()));
        meet(ignoredBodies, true);
        settleAt(feet.distance(to) < Footing.TOLERANCE ? to : feet);
        holdToGround();
    }

    /** Moves along the ground, up and down steps and slopes. */
    public void walk(String path, Vector3fc displacement) {
        inStrides(path, displacement, this::stride);
    }

    /** Moves freely, sliding along what is in the way. */
    public void fly(String path, Vector3fc displacement) {
        float rise = capsule.up.dot(displacement);
        float wantedHeight = height() + rise;
        inStrides(path, displacement, this::glide);
        if (rise < 0) {
            land();
        }
        metCeiling = height() < wantedHeight - Footing.TOLERANCE
                && touches().stream().anyMatch(touch -> capsule.up.dot(touch.normal) < MAX_CEILING_LEVEL);
    }

    /** In the last {@link #fly}. */
    public boolean metCeiling() {
        return metCeiling;
    }

    public void push(String path, Vector3fc velocity, float mostImpulse) {
        shoves.values().forEach(shove -> shove.keepAheadOf(path, velocity, mostImpulse));
        shoves.clear();
    }

    public void weigh(String path, float mass, float speedGained) {
        JoltBody ground = ground();
        if (ground != null && ground.isDynamic()) {
            new Shove(ground, feet, capsule.along(-1)).weigh(path, mass, speedGained);
        }
    }

    /** The dynamic bodies that the last slide, which began at {@code start}, was held up by. */
    private Map<Integer, Shove> blockers(Vector3fc start, Vector3fc stride) {
        Map<Integer, Shove> blockers = new TreeMap<>();
        if (progress(start, stride) < 0.999f) {
            for (Touch touch : touches()) {
                JoltBody body = world.bodies().byId(touch.body);
                if (body.isDynamic() && !climb.isFloor(Math.abs(capsule.up.dot(touch.normal)))) {
                    blockers.putIfAbsent(touch.body, Shove.sideways(body, touch.point, touch.normal, capsule.up));
                }
            }
        }
        return blockers;
    }

    private void inStrides(String path, Vector3fc displacement, Consumer<Vector3fc> move) {
        Vector3f start = new Vector3f(feet);
        Limits.checkPosition(path, start.add(displacement, new Vector3f()));
        float length = displacement.length();
        int strides = (int) Math.min(MAX_STRIDES, Math.ceil(length / Climb.STRIDE));
        for (int i = 0; i < strides; i++) {
            move.accept(displacement.div(strides, new Vector3f()));
        }
        // Pressing against a wall must not shiver.
        if (feet.distance(start) < Math.min(length / 100, Footing.TOLERANCE / 10)) {
            moveTo(start);
        }
    }

    /** Across, then up or down: pressed into a sharp corner, Jolt gives up a whole move, its fall included. */
    private void glide(Vector3fc stride) {
        Vector3f vertical = capsule.along(capsule.up.dot(stride));
        Vector3f across = stride.sub(vertical, new Vector3f());
        Vector3f start = new Vector3f(feet);
        slide(across);
        shoves.putAll(blockers(start, across));
        slide(vertical);
    }

    private void stride(Vector3fc stride) {
        Vector3f start = new Vector3f(feet);
        slide(stride);
        float progress = progress(start, stride);
        Map<Integer, Shove> blockers = blockers(start, stride);
        if (progress < 0.99f) {
            Vector3f blocked = new Vector3f(feet);
            if (stepUp(start, stride) && progress(start, stride) > progress + 0.01f) {
                return;
            }
            moveTo(blocked);
            slide(STILL);
        }
        shoves.putAll(blockers);
        holdToGround();
    }

    private void holdToGround() {
        Footing footing = footing();
        if (footing != null) {
            standOn(footing);
        }
    }

    /** The share of {@code stride} that has been covered since {@code start}. */
    private float progress(Vector3fc start, Vector3fc stride) {
        return feet.sub(start, new Vector3f()).dot(stride) / stride.lengthSquared();
    }

    /** Tries the stride again a step higher, and returns whether it came down on something no higher than that. */
    private boolean stepUp(Vector3fc start, Vector3fc stride) {
        moveTo(start);
        Footing from = footing();
        if (from == null || !from.isTouched()) {
            return false;
        }
        float highest = from.height() + climb.step();
        slide(capsule.along(climb.step()));
        // Jolt holds a character back from the steep things it last touched, which now lie below.
        slide(STILL);
        slide(stride);
        Footing to = footing();
        if (to == null || to.height() > highest) {
            return false;
        }
        standOn(to);
        return true;
    }

    private void land() {
        Footing footing = footing();
        if (footing != null && footing.isTouched()) {
            standOn(footing);
        }
    }

    private void standOn(Footing footing) {
        moveTo(new Vector3f(feet).fma(-height(), capsule.up).fma(footing.restingHeight(height()), capsule.up));
        standing = footing;
    }

    /** The body that bears the capsule: a floor, a step, or one of the steep faces that wedge it. */
    public @Nullable JoltBody ground() {
        checkOpen();
        if (standing == null && character.getGroundState() == EGroundState.OnGround) {
            return world.bodies().byId(character.getGroundBodyId());
        }
        Footing footing = standing == null ? footing() : standing;
        return footing != null && (standing != null || footing.isTouched())
                ? world.bodies().byId(footing.body())
                : null;
    }

    private @Nullable Footing footing() {
        return Footing.below(feet, capsule, climb, world.queries(), obstacles);
    }

    /** If the capsule is inside a body, puts it at the nearest free place found beside or above it. */
    public void escape(boolean flat) {
        if (isFreeAt(feet)) {
            return;
        }
        Vector3f side = new Vector3f(capsule.up).cross(1, 0, 0);
        for (float distance = capsule.radius / 2; distance < 2 * Limits.MAX_SIZE; distance *= 1.25f) {
            for (int heading = 0; heading <= HEADINGS; heading++) {
                float angle = (float) (2 * Math.PI * heading / HEADINGS);
                Vector3f candidate = heading == HEADINGS
                        ? capsule.along(distance)
                        : side.mul(distance, new Vector3f())
                                .rotateAxis(angle, capsule.up.x(), capsule.up.y(), capsule.up.z());
                if (!(flat && Math.abs(candidate.z) > Footing.TOLERANCE) && isFreeAt(candidate.add(feet))) {
                    settleAt(candidate);
                    return;
                }
            }
        }
    }

    private boolean isFreeAt(Vector3fc position) {
        checkOpen();
        Vector3f centre = capsule.along(capsule.halfHeight + capsule.radius).add(position);
        return Limits.isInRange(position) && !world.queries().overlaps(shape, centre, obstacles);
    }

    private float height() {
        return capsule.up.dot(feet);
    }

    /** Of the last slide. */
    private List<Touch> touches() {
        List<Touch> touches = new ArrayList<>();
        for (ConstContact each : character.getActiveContacts()) {
            try (Contact contact = (Contact) each) {
                if (contact.getHadCollision()) {
                    touches.add(new Touch(
                            contact.getBodyB(),
                            Vectors.fromJolt(contact.getPosition()),
                            Vectors.fromJolt(contact.getContactNormal())));
                }
            }
        }
        return touches;
    }

    private void slide(Vector3fc displacement) {
        checkOpen();
        JoltQueries queries = world.queries();
        character.setLinearVelocity(Vectors.toJolt(displacement.div(MOVE_SECONDS, new Vector3f())));
        // Gravity here would only press on the body underfoot, which weigh does once for the whole tick.
        character.extendedUpdate(
                MOVE_SECONDS,
                Vec3.sZero(),
                noStepping,
                queries.everyTree,
                obstacles.layers(),
                queries.allBut(obstacles.ignored()),
                queries.everyShape,
                scratch);
        feet.set(Vectors.fromJolt(character.getPosition()));
        standing = null;
    }

    private void moveTo(Vector3fc position) {
        checkOpen();
        feet.set(position);
        standing = null;
        character.setPosition(Vectors.toLocation(position));
    }

    private void checkOpen() {
        if (!reference.hasAssignedNativeObject()) {
            throw new IllegalStateException("this character, or its world, is closed");
        }
    }

    @Override
    public void close() {
        world.forget(this);
        reference.close();
        shape.close();
        noStepping.close();
    }
}
