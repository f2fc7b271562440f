package dev.keel.gameplay.effects;

import dev.keel.reflect.Reflect;

/** The way from a tween's first value, at 0, to its second, at 1. */
@Reflect(name = "TweenCurve")
public enum Curve {
    LINEAR,
    SMOOTH,
    SMOOTHER,
    /** There and back. */
    SINE,
    /** There and back. */
    TRIANGLE,
    /** There for the middle half of the period. */
    SQUARE,
    /** A cubic, shaped by the tween's two control points. */
    BEZIER,
    EASE_IN_SINE,
    EASE_OUT_SINE,
    EASE_IN_OUT_SINE,
    EASE_IN_QUAD,
    EASE_OUT_QUAD,
    EASE_IN_OUT_QUAD,
    EASE_IN_CUBIC,
    EASE_OUT_CUBIC,
    EASE_IN_OUT_CUBIC,
    EASE_IN_QUART,
    EASE_OUT_QUART,
    EASE_IN_OUT_QUART,
    EASE_IN_QUINT,
    EASE_OUT_QUINT,
    EASE_IN_OUT_QUINT,
    EASE_IN_EXPO,
    EASE_OUT_EXPO,
    EASE_IN_OUT_EXPO,
    EASE_IN_CIRC,
    EASE_OUT_CIRC,
    EASE_IN_OUT_CIRC,
    EASE_IN_BACK,
    EASE_OUT_BACK,
    EASE_IN_OUT_BACK,
    EASE_IN_ELASTIC,
    EASE_OUT_ELASTIC,
    EASE_IN_OUT_ELASTIC,
    EASE_IN_BOUNCE,
    EASE_OUT_BOUNCE,
    EASE_IN_OUT_BOUNCE;

    /** Its height at a point from 0 to 1. For {@link #BEZIER}, that with the default control points. */
    public float at(float u) {
        return (float) Easing.height(this, u);
    }

    /** Whether it ends where it began. */
    public boolean returns() {
        return this == SINE || this == TRIANGLE || this == SQUARE;
    }
}
