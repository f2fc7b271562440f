package dev.keel.physics;

import dev.keel.ecs.Entity;
import dev.keel.physics.internal.JoltBody;
import dev.keel.physics.internal.Traits;
import dev.keel.reflect.Signal;
import dev.keel.scene.Transform;
import java.nio.FloatBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** What physics knows of one {@link RigidBody}, or of one {@link Walker}'s capsule. */
final class Body {
    final Entity entity;
    final boolean isWalker;

    /** In world space and in units, as physics last saw or wrote it. */
    final Transform pose = new Transform();

    /** The component as physics last saw or wrote it. What differs from this is an edit. */
    RigidBody seen;

    Traits traits;

    /** Null while it is invalid, has no shape, or waits for room. */
    @Nullable
    JoltBody jolt;

    /** Whether a kinematic body has yet to go to its pose, or a walker's capsule has gone ahead of its own. */
    boolean isDisplaced;

    /** Whether a kinematic body still has the velocity of its last move. */
    boolean isSteered;

    /** What its listeners have been told that it touches, by the other entity; null is the ground plane. */
    final Map<@Nullable Entity, Contact> touching = new LinkedHashMap<>();

    Signal<Contact> contact;
    Signal<Contact> contactEnded;

    /** Whether it had listeners when contacts were last looked for. */
    boolean wasHeard;

    /** Whether it has moved or changed since contacts were last looked for. */
    boolean isStirred;

    /** Its velocity before it was stirred, in units. A collision may have spent that by now. */
    final Vector3f earlierVelocity = new Vector3f();

    /** How far a walker or a continuous body has come since contacts were last looked for, in units. */
    final Vector3f way = new Vector3f();

    /** The lines of {@link #jolt}, in units, once they have been asked for. */
    float @Nullable [] lines;

    Body(Entity entity, boolean isWalker, RigidBody seen, Traits traits) {
        this.entity = entity;
        this.isWalker = isWalker;
        this.seen = seen;
        this.traits = traits;
        contact = seen.contact;
        contactEnded = seen.contactEnded;
    }

    boolean isHeard() {
        return !contact.listeners().isEmpty() || !contactEnded.listeners().isEmpty();
    }

    Outline outline(JoltBody solid, Space space) {
        if (lines == null) {
            lines = solid.outline();
            for (int i = 0; i < lines.length; i++) {
                lines[i] /= space.metresPerUnit();
            }
        }
        Outline.Kind kind = switch (traits.role()) {
            case STATIC -> Outline.Kind.STATIC;
            case KINEMATIC -> Outline.Kind.KINEMATIC;
            case DYNAMIC -> solid.isAwake() ? Outline.Kind.AWAKE : Outline.Kind.ASLEEP;
            case CHARACTER -> Outline.Kind.CHARACTER;
        };
        return new Outline(
                entity,
                traits.trigger() ? Outline.Kind.TRIGGER : kind,
                FloatBuffer.wrap(lines).asReadOnlyBuffer());
    }

    /** The name of the part in errors. */
    String part() {
        return isWalker ? "Walker" : "RigidBody";
    }
}
