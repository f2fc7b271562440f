package dev.keel.gameplay.visual;

import dev.keel.reflect.Reflect;

/** How much work goes into a frame. */
@Reflect
public enum Quality {
    /** {@link #LOW} for playing on a software renderer, and {@link #HIGH} otherwise. */
    AUTO,
    /** Matt surfaces and hard shadows, at a reduced resolution. */
    LOW,
    /** All maps, reflections, soft shadows and some anti-aliasing. */
    MEDIUM,
    /** Finer shadows and edges, and shade in corners. */
    HIGH
}
