package dev.keel.gameplay.animation;

import dev.keel.reflect.Reflect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The content of a {@code .stateMachine.json} file: which clip an {@link Animator} plays when. */
@Reflect
public final class StateMachine {
    /** What conditions may ask for, besides a motor's properties, each with its value until it is set. */
    public Map<String, Float> parameters = new LinkedHashMap<>();

    /** By name. An animator starts in the first. */
    public Map<String, AnimationState> states = new LinkedHashMap<>();

    /** Ways out of every state but the one they lead to. They are tried before a state's own. */
    public List<AnimationTransition> anyState = new ArrayList<>();

    public StateMachine() {}
}
