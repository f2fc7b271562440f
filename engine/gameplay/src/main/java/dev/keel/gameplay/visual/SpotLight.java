package dev.keel.gameplay.visual;

import dev.keel.reflect.Component;
import dev.keel.reflect.Range;
import dev.keel.reflect.Unit;

/** Shines in a cone, the way its object faces. */
@Component
public final class SpotLight {
    /** In sRGB. */
    public Color color = new Color();

    /** At 1, a surface 1 m away shows its own colour. Twice as far takes four times as much. */
    @Range(min = 0)
    public float intensity = 30;

    /** Where the light has faded to nothing. */
    @Range(min = 0)
    @Unit("m")
    public float range = 20;

    /** From one edge of the cone to the other. */
    @Range(min = 1, max = 160)
    @Unit("°")
    public float angle = 50;

    /** The part of the cone, from its edge inwards, over which the light fades. */
    @Range(min = 0, max = 1)
    public float softness = 0.3f;

    /** Whether what it shines on casts shadows. */
    public boolean castsShadows;
}
