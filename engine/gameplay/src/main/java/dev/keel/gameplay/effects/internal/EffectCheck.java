package dev.keel.gameplay.effects.internal;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.effects.Effect;
import dev.keel.gameplay.effects.Effects;
import dev.keel.gameplay.effects.Tween;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Step;
import dev.keel.scene.Faults;
import org.jspecify.annotations.Nullable;

/** Finds the tweens that would be skipped, without running any. */
public final class EffectCheck {
    private EffectCheck() {}

    /** Reports to the world those of one object, in its library too. */
    public static void check(World world, Entity object) {
        Effects effects = world.read(object, Effects.class);
        for (int i = 0; i < effects.playing.size(); i++) {
            check(world, object, effects.playing.get(i), "playing[" + i + "]");
        }
        effects.library.forEach((name, effect) -> check(world, object, effect, "library" + new Step.Key(name)));
    }

    private static void check(World world, Entity object, Effect effect, String place) {
        for (int i = 0; i < effect.tweens.size(); i++) {
            Problem why = faultOf(world, object, effect, effect.tweens.get(i));
            if (why != null) {
                Faults.reportOnce(world, object, Tweener.pathOf(place, i), Tweener.skipped(why));
            }
        }
    }

    private static @Nullable Problem faultOf(World world, Entity object, Effect effect, Tween tween) {
        try {
            Target target = new Target(world, tween.path);
            Entity holder = target.holder(world, object);
            if (holder == null) {
                // Which singletons there are depends on the scene.
                return effect.optional || target.isSingleton() ? null : target.absence();
            }
            target.learnShape(world, holder);
            return target.misfit(tween);
        } catch (ProblemException e) {
            return e.problems().get(0);
        }
    }
}
