package dev.keel.gameplay.animation;

import dev.keel.reflect.Range;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.State;
import dev.keel.scene.Asset;
import org.jspecify.annotations.Nullable;

/** A clip that plays over an {@link Animator}'s state at its own pace, as an arm waves while the legs walk. */
@Reflect
public final class AnimationLayer {
    /** The name of the clip. While it is empty, the layer does nothing. */
    public String clip = "";

    /** The bones that it moves. Without a mask, all. */
    public @Nullable Asset mask;

    /** How much of the pose beneath it replaces. At 0 it waits at its start. */
    @Range(min = 0, max = 1)
    public float weight = 1;

    /** Whether it repeats, or holds its last pose. */
    public boolean loop = true;

    @State
    @ReadOnly
    Playback playback = new Playback();

    public AnimationLayer() {}
}
