package dev.keel.physics;

import dev.keel.reflect.Reflect;

/** The world's axes along which a dynamic body cannot move, and those about which it cannot turn. */
@Reflect
public final class Locks {
    /** Keeps it from moving along X. */
    public boolean x;
    /** Keeps it from moving along Y. */
    public boolean y;
    /** Keeps it from moving along Z. */
    public boolean z;
    /** Keeps it from turning about X. */
    public boolean rotationX;
    /** Keeps it from turning about Y. */
    public boolean rotationY;
    /** Keeps it from turning about Z. */
    public boolean rotationZ;

    public Locks() {}
}
