package dev.keel.gameplay.animation;

import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import java.util.ArrayList;
import java.util.List;

/** One state of a {@link StateMachine}. */
@Reflect
public final class AnimationState {
    /** What it plays. If empty, the clip with the state's name. */
    public String clip = "";

    /** Whether the clip repeats, or holds its last pose. */
    public boolean loop = true;

    /** Multiplies time. */
    @Range(min = 0)
    public float speed = 1;

    /** The first that is open is taken, and at most one in a tick. */
    public List<AnimationTransition> transitions = new ArrayList<>();

    public AnimationState() {}
}
