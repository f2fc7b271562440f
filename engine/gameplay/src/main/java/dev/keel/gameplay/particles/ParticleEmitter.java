package dev.keel.gameplay.particles;

import dev.keel.ecs.Behaviour;
import dev.keel.gameplay.sprites.BlendMode;
import dev.keel.gameplay.sprites.Sprite;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Range;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.State;
import dev.keel.reflect.Unit;
import dev.keel.scene.Asset;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** A source of particles that are only seen, and touch nothing. A change to how they move or look affects the living too. */
@Reflect
public final class ParticleEmitter extends Behaviour {
    /** The highest {@link #maxParticles}. */
    public static final int MAX_PARTICLES = 100_000;

    /** Whether it makes particles by itself. Switching it on starts it over. */
    public boolean emitting = true;

    /** Particles a second. */
    @Range(min = 0)
    public float rate = 50;

    /** How many it makes at once when it starts. */
    @Range(min = 0)
    public int burst;

    /** After this long it switches itself off; at 0 it never does. With no rate, it does so after its burst. */
    @Unit("s")
    @Range(min = 0)
    public float duration;

    /** Whether it starts as if it had been emitting for a long time. */
    public boolean prewarm;

    /** The most that live at once. The rate is lowered to fit. */
    @Range(min = 0, max = MAX_PARTICLES)
    public int maxParticles = 10_000;

    /** A particle lives for x seconds, and at random up to y more. */
    public Vector2f life = new Vector2f(1, 0.5f);

    /** 0 sprays an upward cone. 1 scatters particles within the plane of a square, from 0 to 1 in Y and Z. */
    public int emitterType;

    /** Where it is on its object. */
    public Vector3f localTranslation = new Vector3f();

    /** How it is turned on its object. */
    public Quaternionf localRotation = new Quaternionf();

    /** Half the size of a box around it, in which particles are born. */
    public Vector3f area = new Vector3f();

    /** Every particle's first velocity in x, y and z. A cone adds a random one, from w to twice w fast. */
    public Vector4f velocity = new Vector4f(0, 0, 0, 1);

    /** From the middle of the cone to its side; 180 sprays in all directions. */
    @Unit("deg")
    @Range(min = 0, max = 180)
    public float coneAngle = 27;

    /** In x, y and z of the world; w has no effect. */
    public Vector4f acceleration = new Vector4f(0);

    /** How fast a particle's velocity fades, per second. */
    @Range(min = 0)
    public float drag;

    /** Whether particles move and turn with the object, rather than stay behind. */
    public boolean attached;

    /** Whether the cone is a fan in the XY plane. Without a value, it is when the view is orthographic. */
    public @Nullable Boolean flat;

    /** A particle's width in x and height in y; z has no effect. */
    public Vector3f size = new Vector3f(0.2f, 0.2f, 0);

    /** The share by which a particle may be smaller, at random. */
    @Range(min = 0, max = 1)
    public float sizeSpread;

    /** Multiplies its size by the end of its life. */
    @Range(min = 0)
    public float endScale = 1;

    /** Other than 0, each starts at a random angle, and turns up to this fast either way. */
    @Unit("deg/s")
    public float spin;

    /** Red, green, blue and opacity. A colour above 1 widens the bright middle of a soft picture. */
    public Vector4f color = new Vector4f(1);

    /** What the colour has become by the end of its life. Without one, it stays. */
    public @Nullable Vector4f endColor;

    /** The share of its life in which it appears. */
    @Range(min = 0, max = 1)
    public float fadeIn;

    /** The share of its life in which it vanishes. */
    @Range(min = 0, max = 1)
    public float fadeOut = 0.5f;

    /** Its picture. Without one: that of the {@link ParticleSettings}, or else a soft dot. */
    public @Nullable Asset texture;

    /** Cuts the picture into frames, which a particle shows row by row in its life. */
    @Range(min = 1)
    public int columns = 1;

    /** How many rows of frames the picture has. */
    @Range(min = 1)
    public int rows = 1;

    /** How particles mix with what is behind them. */
    public BlendMode blend = BlendMode.ALPHA;

    /** As {@link Sprite#group}. */
    public String group = Sprite.DEFAULT_GROUP;

    /** What was born in each tick, oldest first, while any of it may live. */
    @State
    @ReadOnly
    List<Puff> puffs = new ArrayList<>();

    /** How many particles the puffs hold. */
    @State
    @ReadOnly
    int held;

    /** Seconds since its first tick. */
    @State
    @ReadOnly
    double time;

    /** How much of that the latest tick added. */
    @State
    @ReadOnly
    float step;

    /** The time at which it started, or null while it is off. */
    @State
    @ReadOnly
    @Nullable
    Double startedAt;

    /** The part of a particle that the rate has earned. */
    @State
    @ReadOnly
    double owed;

    /** What {@link #emit} has asked for since the last tick. */
    @State
    @ReadOnly
    int ordered;

    /** The number of the next particle, from which its random values follow. */
    @State
    @ReadOnly
    int serial;

    /** Where it was in its last tick, or null before the first. */
    @State
    @ReadOnly
    @Nullable
    Vector3f lastPosition;

    public ParticleEmitter() {}

    /** Makes this many at the end of the tick, whether it is on or off, as far as there is room. */
    @Expose
    public void emit(@Range(min = 0) int count) {
        ordered = (int) Math.min(MAX_PARTICLES, (long) ordered + Math.max(0, count));
    }

    /** Removes the living particles. */
    @Expose
    public void clear() {
        puffs.clear();
        held = 0;
    }

    /** Whether it is off, and no particle of it is left. */
    @Expose
    public boolean isDone() {
        return !emitting && ordered == 0 && puffs.isEmpty();
    }

    float longestLife() {
        return life.x + life.y;
    }
}
