package dev.keel.gameplay.effects.internal;

import dev.keel.ecs.World;
import dev.keel.gameplay.effects.Effect;
import dev.keel.gameplay.effects.Tween;
import dev.keel.reflect.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Makes the next list of effects from a stored one, which is never changed. Objects that shared a list get the same new
 * one wherever that can be, since it is what lets them be run together.
 */
final class Lists {
    private static final int MAX_REMEMBERED = 256;

    private final World world;
    private final IdentityHashMap<List<Effect>, List<Effect>> started = new IdentityHashMap<>();
    private final IdentityHashMap<List<Effect>, List<Effect>> latest = new IdentityHashMap<>();
    private final Set<String> sharedInUse = new HashSet<>();

    Lists(World world) {
        this.world = world;
    }

    /** The list with each new effect's wait worked out, and with offsets that count from {@code time}. */
    List<Effect> start(List<Effect> stored, float time) {
        List<Effect> known = time == 0 ? started.get(stored) : null;
        if (known != null) {
            return known;
        }
        List<Effect> effects = new ArrayList<>(stored.size());
        float longest = 0;
        for (Effect old : stored) {
            Effect effect = copy(old);
            if (old.started) {
                effect.offset += time;
            } else {
                effect.tweens = old.shared ? sharedTweens(old) : old.tweens;
                effect.offset = Timeline.headStart(old) - Math.max(0, old.delay + (old.stagger ? longest : 0));
                effect.started = true;
            }
            longest = Math.max(longest, Timeline.durationOf(effect) - effect.offset);
            effects.add(effect);
        }
        return time == 0 ? remember(started, stored, effects) : effects;
    }

    /** A copy whose tweens may be changed, if they have yet to read a value. */
    static List<Effect> own(List<Effect> stored) {
        List<Effect> effects = new ArrayList<>(stored.size());
        for (Effect old : stored) {
            Effect effect = copy(old);
            effect.tweens = new ArrayList<>(old.tweens);
            effect.tweens.replaceAll(tween -> Timeline.lacksValue(tween) ? Values.copy(tween) : tween);
            effects.add(effect);
        }
        return effects;
    }

    /** A list that was made from {@code source}, or one just like it that other objects have. */
    List<Effect> reuse(List<Effect> source, List<Effect> made) {
        List<Effect> known = latest.get(source);
        return known != null && areAlike(known, made) ? known : remember(latest, source, made);
    }

    static boolean areAlike(List<Effect> some, List<Effect> others) {
        boolean alike = some.size() == others.size();
        for (int i = 0; alike && i < some.size(); i++) {
            alike = some.get(i).offset == others.get(i).offset && Values.equal(some.get(i), others.get(i));
        }
        return alike;
    }

    void noteInUse(Effect effect) {
        if (effect.shared) {
            sharedInUse.add(effect.name);
        }
    }

    /** Forgets the shared effects that nothing has used since this was last called, so that they are drawn afresh. */
    void releaseUnused() {
        world.findSingleton(SharedEffects.class).ifPresent(shared -> {
            if (shared.byName.keySet().retainAll(sharedInUse)) {
                started.clear();
            }
        });
        sharedInUse.clear();
    }

    /** It has the same tweens, not copies of them. */
    static Effect copy(Effect old) {
        Effect effect = new Effect();
        effect.name = old.name;
        effect.tweens = old.tweens;
        effect.loop = old.loop;
        effect.stagger = old.stagger;
        effect.delay = old.delay;
        effect.shared = old.shared;
        effect.optional = old.optional;
        effect.timing = old.timing;
        effect.started = old.started;
        effect.offset = old.offset;
        return effect;
    }

    private List<Tween> sharedTweens(Effect effect) {
        SharedEffects shared = world.findSingleton(SharedEffects.class).orElseGet(() -> {
            SharedEffects none = new SharedEffects();
            world.setSingleton(none);
            return none;
        });
        return shared.byName.computeIfAbsent(effect.name, unused -> Values.copy(effect)).tweens;
    }

    private static List<Effect> remember(
            IdentityHashMap<List<Effect>, List<Effect>> memory, List<Effect> source, List<Effect> made) {
        if (memory.size() >= MAX_REMEMBERED) {
            memory.clear();
        }
        memory.put(source, made);
        return made;
    }
}
