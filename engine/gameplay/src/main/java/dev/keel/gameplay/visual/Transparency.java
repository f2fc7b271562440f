package dev.keel.gameplay.visual;

import dev.keel.reflect.Reflect;

/** What the opacity of a material's texture, or that which its shader gives, does. */
@Reflect
public enum Transparency {
    /** Nothing. */
    OPAQUE,
    /** Where it is below one half there is a hole, in the shadow too. */
    CUTOUT,
    /** What is behind shows through. */
    BLEND
}
