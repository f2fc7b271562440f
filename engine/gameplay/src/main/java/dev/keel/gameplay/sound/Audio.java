package dev.keel.gameplay.sound;

import dev.keel.ecs.World;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Reflect;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The world's buses. */
@Reflect
public final class Audio {
    /** The bus that every sound goes through. */
    public static final String MASTER = "master";

    /** By name. One that is not listed is at full volume. */
    public Map<String, Bus> buses = new LinkedHashMap<>();

    Audio() {}

    /** The world's one, which is made when first asked for. */
    public static Audio of(World world) {
        return world.findSingleton(Audio.class).orElseGet(() -> {
            Audio audio = new Audio();
            world.setSingleton(audio);
            return audio;
        });
    }

    /** What a sound on this bus is multiplied by: the volumes of the bus and of all that it goes through. */
    @Expose
    public float gain(String bus) {
        float gain = 1;
        Set<String> passed = new HashSet<>(Set.of(MASTER));
        for (String name = bus; passed.add(name); ) {
            Bus through = buses.get(name);
            gain *= level(through);
            name = through == null ? MASTER : through.parent;
        }
        return gain * level(buses.get(MASTER));
    }

    private static float level(@Nullable Bus bus) {
        return bus == null ? 1 : bus.muted ? 0 : bus.volume;
    }
}
