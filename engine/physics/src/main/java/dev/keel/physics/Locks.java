package dev.keel.physics;

import dev.keel.reflect.Reflect;

/** The world's axes along which a dynamic body cannot move, and those about which it cannot turn. */
@Reflect
public final class Locks {
    public boolean x;
    public boolean y;
    public boolean z;
    public boolean rotationX;
    public boolean rotationY;
    public boolean rotationZ;

    public Locks() {}
}
