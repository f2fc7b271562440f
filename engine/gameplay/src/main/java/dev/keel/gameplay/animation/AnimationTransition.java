package dev.keel.gameplay.animation;

import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A way from one state of a {@link StateMachine} to another. */
@Reflect
public final class AnimationTransition {
    /** The state that it leads to. */
    public String to = "";

    /** All must hold. */
    public List<Condition> when = new ArrayList<>();

    /**
     * The phase that the clip must have reached: 1 is its end, and 0 any time. A loop reaches it for one tick of each
     * round.
     */
    @Range(min = 0, max = 1)
    public float exitTime;

    /** The seconds of the cross-fade, in place of the animator's. */
    @Range(min = 0)
    public @Nullable Float fade;

    public AnimationTransition() {}
}
