package dev.keel.gameplay.effects;

import dev.keel.ecs.Behaviour;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Signal;

/** Announces the end of its object's effects. It is apart from {@link Effects} so that a crowd does not pay for it. */
@Reflect
public final class EffectEvents extends Behaviour {
    /** Tells the name of each effect that reaches its end and does not loop. */
    public final Signal<String> effectFinished = new Signal<>();

    public EffectEvents() {}
}
