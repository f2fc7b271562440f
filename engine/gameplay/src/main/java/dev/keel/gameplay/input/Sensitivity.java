package dev.keel.gameplay.input;

import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;

/** How the mouse and the sticks respond. */
@Reflect
public final class Sensitivity {
    /** Degrees of look for each pixel that the mouse moves. */
    @Range(min = 0, max = 10)
    public float mouse = 0.1f;

    /** Degrees of look per second with a stick at its limit, or a look action held. */
    @Range(min = 0, max = 3600)
    public float stick = 180;

    /** The part of a stick's or trigger's travel that counts as rest. */
    @Range(min = 0, max = 0.9)
    public float deadZone = 0.2f;

    /** Whether moving the mouse or stick up looks down. */
    public boolean invertY;

    public Sensitivity() {}
}
