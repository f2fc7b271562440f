package dev.keel.gameplay.visual;

import dev.keel.reflect.Component;
import dev.keel.reflect.Range;
import dev.keel.reflect.Unit;

/** Shines in all directions from its object, as a bulb does. */
@Component
public final class PointLight {
    /** In sRGB. */
    public Color color = new Color();

    /** At 1, a surface 1 m away shows its own colour. Twice as far takes four times as much. */
    @Range(min = 0)
    public float intensity = 10;

    /** Where the light has faded to nothing. */
    @Range(min = 0)
    @Unit("m")
    public float range = 10;

    /** Each light that does draws the scene around it six more times. */
    public boolean castsShadows;
}
