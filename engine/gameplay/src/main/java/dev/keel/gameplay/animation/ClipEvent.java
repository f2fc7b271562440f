package dev.keel.gameplay.animation;

import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;

/**
 * A named moment of a clip, such as a footstep.
 *
 * @param phase from 0, the clip's start, to 1, its end
 */
@Reflect
public record ClipEvent(
        String name, @Range(min = 0, max = 1) float phase) {}
