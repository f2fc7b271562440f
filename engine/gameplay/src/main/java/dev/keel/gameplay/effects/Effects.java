package dev.keel.gameplay.effects;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.reflect.Component;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Names;
import dev.keel.reflect.Range;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.State;
import dev.keel.reflect.Unit;
import dev.keel.reflect.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The effects that are running on an object. One that ends leaves the list, and its changes stay.
 *
 * <pre>{@code
 * World world = new World();
 * world.install(new ObjectsModule());
 * Entity door = world.spawn(new Transform());
 * Effects.addTo(world, door, new Effect(Tween.add("Transform.position.y", 2, 3)));
 * world.step(1);
 * assert world.read(door, Transform.class).position.y == 1.5f;
 * }</pre>
 */
@Component
public final class Effects {
    /** Those that are running, or waiting for their turn. */
    public List<Effect> playing = new ArrayList<>();

    /** Effects that wait for {@link #play}, by name. */
    public Map<String, Effect> library = new LinkedHashMap<>();

    /** Multiplies the time of them all. */
    @Range(min = 0)
    public float speed = 1;

    /** What each effect's {@link Effect#offset} counts from. Only this changes in most ticks, so objects can share the list. */
    @State
    @ReadOnly
    @Unit("s")
    public float time;

    public Effects() {}

    /** With these running from the start. */
    public Effects(Effect... playing) {
        this.playing.addAll(List.of(playing));
    }

    /** Starts an effect on an object, which gets this component if it lacks it. */
    public static void addTo(World world, Entity object, Effect effect) {
        Effects effects = world.has(object, Effects.class) ? world.read(object, Effects.class) : new Effects();
        effects.add(effect);
        world.set(object, effects);
    }

    /** Starts a copy of an effect, beside those that are running. */
    @Expose
    public void add(Effect effect) {
        Effect fresh = Values.copy(effect);
        fresh.started = false;
        playing.add(fresh);
    }

    /** Starts the effect of this name in the {@link #library}, beside those that are running. */
    @Expose
    public void play(String name) {
        Effect effect = library.get(name);
        if (effect == null) {
            String fix = Names.suggest(name, library.keySet());
            throw new IllegalArgumentException("There is no effect '%s' in the library. Fix: %s"
                    .formatted(name, fix.isEmpty() ? "add it there" : fix));
        }
        add(effect);
        playing.get(playing.size() - 1).name = name;
    }

    /** Takes the effects of this name off, as far as they have got, and says whether there was any. */
    @Expose
    public boolean stop(String name) {
        return playing.removeIf(effect -> effect.name.equals(name));
    }

    /** Whether an effect of this name is running, or waiting for its turn. */
    @Expose
    public boolean isPlaying(String name) {
        return playing.stream().anyMatch(effect -> effect.name.equals(name));
    }
}
