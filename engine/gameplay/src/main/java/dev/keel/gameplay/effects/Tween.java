package dev.keel.gameplay.effects;

import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Unit;
import org.joml.Vector2f;

/** One property taken from one value to another along a curve. */
@Reflect
public final class Tween {
    /** What a tween does with its value. */
    @Reflect(name = "TweenMode")
    public enum Mode {
        /** The property becomes the value. */
        SET,
        /** The value is added to whatever else changes the property. */
        ADD,
        /** The property is multiplied by the value. */
        MULTIPLY
    }

    /** What the first three numbers of a colour's tween mean. Each goes from 0 to 1. */
    @Reflect(name = "TweenSpace")
    public enum Space {
        RGB,
        HSL,
        HSV
    }

    /**
     * A number, vector, colour or rotation of the object, of a descendant or of a singleton: {@code Transform.scale},
     * {@code Lamp/Sprite.color.a}, {@code Stage.gravity}.
     */
    public String path = "";

    /** Whether it sets the property, adds to it or multiplies it. */
    public Mode mode = Mode.SET;

    /**
     * A number for each element, or one for all. A rotation takes degrees about X, Y and Z, or one number for Z. Without
     * any, it is the property's present value to set, 0 to add, and 1 to multiply.
     */
    public float[] from = {};

    /** As {@link #from}. */
    public float[] to = {};

    /** How long after the effect's start it begins. */
    @Unit("s")
    public float start;

    /** How long it takes. */
    @Unit("s")
    @Range(min = 0)
    public float duration = 1;

    /** Whether {@link #start} counts from the end of the tweens before it. */
    public boolean stagger;

    /** How the value goes from one end to the other. */
    public Curve curve = Curve.LINEAR;

    /** For {@link Curve#BEZIER}: the heights of its two control points. */
    public Vector2f bezier = new Vector2f(0, 1);

    /** How long the curve takes, after which it repeats; 0 means the whole duration. */
    @Unit("s")
    @Range(min = 0)
    public float period;

    /** How far into the curve it begins, in periods. */
    public float phase;

    /** What the curve is multiplied by at the end; at the start that is 1. */
    public float amplification = 1;

    /** What its time is multiplied by at the end; at the start that is 1. */
    public float acceleration = 1;

    /** The power that the curve is raised to. */
    public float power = 1;

    /** For a colour: what its numbers mean. */
    public Space space = Space.RGB;

    /** For a vector: whether the value is turned by the object's own rotation. */
    public boolean turned;

    /** For a vector: whether the value is then multiplied by the object's own scale. */
    public boolean scaled;

    public Tween() {}

    /** Takes a property from its present value to another. */
    public static Tween set(String path, float duration, float... to) {
        return of(Mode.SET, path, duration, to);
    }

    /** Adds an amount to a property, bit by bit. */
    public static Tween add(String path, float duration, float... amount) {
        return of(Mode.ADD, path, duration, amount);
    }

    /** Multiplies a property by a factor, bit by bit. */
    public static Tween multiply(String path, float duration, float... factor) {
        return of(Mode.MULTIPLY, path, duration, factor);
    }

    /** Sets {@link #from}, and returns itself. */
    public Tween from(float... values) {
        from = values.clone();
        return this;
    }

    /** Sets {@link #curve}, and returns itself. */
    public Tween along(Curve shape) {
        curve = shape;
        return this;
    }

    /** Sets {@link #stagger}, and returns itself. */
    public Tween staggered() {
        stagger = true;
        return this;
    }

    private static Tween of(Mode mode, String path, float duration, float[] to) {
        Tween tween = new Tween();
        tween.mode = mode;
        tween.path = path;
        tween.duration = duration;
        tween.to = to.clone();
        return tween;
    }
}
