package dev.keel.render.internal.frame;

/** The steps in which a view is drawn. Within one, layers take turns in the order of their list. */
public enum Pass {
    /** What writes depth. */
    OPAQUE,
    /** What fills the rest. */
    SKY,
    /** What is blended over those, from far to near. */
    TRANSPARENT,
    /** Marks that are no part of the scene, such as outlines of colliders. */
    MARKS
}
