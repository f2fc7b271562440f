package dev.keel.gameplay.sound;

import dev.keel.ecs.Behaviour;
import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Signal;
import java.util.ArrayList;
import java.util.List;

/** The sounds of an object. They keep time with its clock, and wait while it is disabled. */
@Reflect
public final class Sounds extends Behaviour {
    public List<Sound> list = new ArrayList<>();

    /** Multiplies the volume of each. */
    @Range(min = 0)
    public float volume = 1;

    /** Multiplies the pitch of each. */
    @Range(min = 0)
    public float pitch = 1;

    /** Tells the name of each sound that reaches its end. */
    public final Signal<String> soundFinished = new Signal<>();

    public Sounds() {}

    public Sounds(Sound... sounds) {
        list.addAll(List.of(sounds));
    }
}
