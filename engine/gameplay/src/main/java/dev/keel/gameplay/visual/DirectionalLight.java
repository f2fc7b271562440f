package dev.keel.gameplay.visual;

import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Unit;
import org.joml.Vector3f;

/** The sun: parallel light that casts shadows. */
@Reflect
public final class DirectionalLight {
    /** Towards the light, of any length. The default is above and behind an unrotated object, with Y or Z up. */
    public Vector3f direction = new Vector3f(0.5f, 0.7f, 0.5f);

    /** Linear intensities; at 1, a surface that faces the light shows its own colour. */
    public Color color = new Color(0.95f, 0.88f, 0.76f);

    /** How far from the camera there are shadows. Less makes them sharper, and 0 turns them off. */
    @Range(min = 0)
    @Unit("m")
    public float shadowDistance = 60;
}
