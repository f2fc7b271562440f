package dev.keel.physics.internal;

import com.github.stephengold.joltjni.CharacterVirtual;
import com.github.stephengold.joltjni.CharacterVirtualRef;
import com.github.stephengold.joltjni.CharacterVirtualSettings;
import com.github.stephengold.joltjni.CharacterVirtualSettingsRef;
import com.github.stephengold.joltjni.Contact;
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
import java.util.List;
import java.util.function.Consumer;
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

    /** Long moves are split, so that each stair is met on its own. Every piece is swept, however long. */
    private static final float STRIDE = 0.2f;

    private static final int MAX_STRIDES = 64;
    private static final int HEADINGS = 8;
    private static final Vector3fc STILL = new Vector3f();

    private final JoltWorld world;
    private final TempAllocator scratch;
    private final UprightCapsule capsule;
    private final ShapeRefC shape;
    private final CharacterVirtual character;
    private final CharacterVirtualRef reference;
    private final ExtendedUpdateSettings noStepping = new ExtendedUpdateSettings();
    private final Vector3f feet = new Vector3f();
    private List<Integer> ignored = List.of();

    JoltCharacter(JoltWorld world, PhysicsSystem system, TempAllocator scratch, UprightCapsule capsule) {
        this.world = world;
        this.scratch = scratch;
        this.capsule = capsule;
        shape = capsule.newShape();
        CharacterVirtualSettings settings = new CharacterVirtualSettings();
        CharacterVirtualSettingsRef settingsReference = settings.toRef();
        try (settingsReference) {
            settings.setShape(shape);
            settings.setUp(Vectors.toJolt(capsule.up));
            settings.setCharacterPadding(capsule.padding);
            settings.setMaxSlopeAngle(Footing.MAX_SLOPE);
            // Only the lower cap can bear weight: a wall, which touches at its rim or above, must not count.
            settings.setSupportingVolume(new Plane(Vectors.toJolt(capsule.up), -0.99f * capsule.radius));
            character = new CharacterVirtual(settings, new RVec3(), new Quat(), 0, system);
        }
        reference = character.toRef();
        noStepping.setWalkStairsStepUp(Vec3.sZero());
        noStepping.setStickToFloorStepDown(Vec3.sZero());
    }

    /** The lowest point of the capsule. */
    public Vector3fc feet() {
        return feet;
    }

    /** Puts the feet at a position and pushes the capsule out of the bodies there, except the ignored ones. */
    public void place(String path, Vector3fc position, List<Integer> ignoredBodies) {
        Limits.checkPosition(path, position);
        ignored = ignoredBodies;
        Vector3f wanted = new Vector3f(position);
        moveTo(wanted);
        slide(STILL);
        if (feet.distance(wanted) < Footing.TOLERANCE) {
            moveTo(wanted);
        } else {
            land();
        }
    }

    /** Moves along the ground, up and down steps and slopes. */
    public void walk(String path, Vector3fc displacement) {
        inStrides(path, displacement, this::stride);
    }

    /** Moves freely, sliding along what is in the way. Returns whether a ceiling was met. */
    public boolean fly(String path, Vector3fc displacement) {
        float rise = capsule.up.dot(displacement);
        float wantedHeight = height() + rise;
        inStrides(path, displacement, this::glide);
        if (rise < 0) {
            land();
        }
        return height() < wantedHeight - Footing.TOLERANCE && touchesCeiling();
    }

    private void inStrides(String path, Vector3fc displacement, Consumer<Vector3fc> move) {
        Vector3f start = new Vector3f(feet);
        Limits.checkPosition(path, start.add(displacement, new Vector3f()));
        float length = displacement.length();
        int strides = (int) Math.min(MAX_STRIDES, Math.ceil(length / STRIDE));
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
        slide(stride.sub(vertical, new Vector3f()));
        slide(vertical);
    }

    private void stride(Vector3fc stride) {
        Vector3f start = new Vector3f(feet);
        slide(stride);
        float progress = progress(start, stride);
        if (progress < 0.99f) {
            Vector3f blocked = new Vector3f(feet);
            if (stepUp(start, stride) && progress(start, stride) > progress + 0.01f) {
                return;
            }
            moveTo(blocked);
            slide(STILL);
        }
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
        float highest = from.height() + Footing.STEP_HEIGHT;
        slide(capsule.along(Footing.STEP_HEIGHT));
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
    }

    /** Whether the capsule stands on a floor or a step, or is wedged between steep faces. */
    public boolean isGrounded() {
        checkOpen();
        if (character.getGroundState() == EGroundState.OnGround) {
            return true;
        }
        Footing footing = footing();
        return footing != null && footing.isTouched();
    }

    private @Nullable Footing footing() {
        return Footing.below(feet, capsule, world.queries(), ignored);
    }

    /** If the capsule is inside a body, puts it at the nearest free place found beside or above it. */
    public void escape() {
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
                if (isFreeAt(candidate.add(feet))) {
                    place("", candidate, ignored);
                    return;
                }
            }
        }
    }

    private boolean isFreeAt(Vector3fc position) {
        checkOpen();
        Vector3f centre = capsule.along(capsule.halfHeight + capsule.radius).add(position);
        return Limits.isInRange(position) && !world.queries().overlaps(shape, centre, ignored);
    }

    private float height() {
        return capsule.up.dot(feet);
    }

    private boolean touchesCeiling() {
        boolean touches = false;
        for (ConstContact each : character.getActiveContacts()) {
            try (Contact contact = (Contact) each) {
                touches |= contact.getHadCollision()
                        && capsule.up.dot(Vectors.fromJolt(contact.getContactNormal())) < MAX_CEILING_LEVEL;
            }
        }
        return touches;
    }

    private void slide(Vector3fc displacement) {
        checkOpen();
        JoltQueries queries = world.queries();
        character.setLinearVelocity(Vectors.toJolt(displacement.div(MOVE_SECONDS, new Vector3f())));
        // Gravity here only presses on the body underfoot, and a static one does not give.
        character.extendedUpdate(
                MOVE_SECONDS,
                Vec3.sZero(),
                noStepping,
                queries.everyTree,
                queries.everyLayer,
                queries.allBut(ignored),
                queries.everyShape,
                scratch);
        feet.set(Vectors.fromJolt(character.getPosition()));
    }

    private void moveTo(Vector3fc position) {
        checkOpen();
        feet.set(position);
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
