package dev.keel.gameplay.visual;

import dev.keel.reflect.Reflect;

/** How light that is too bright for a screen is fitted to it. */
@Reflect
public enum ToneMapping {
    /** Keeps colours as they were picked, and bends only the brightest towards white. */
    NEUTRAL,
    /** The contrast and washed-out highlights of film. */
    FILMIC,
    /** Clips. */
    NONE
}
