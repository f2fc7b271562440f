package dev.keel.gameplay.sound;

import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;

/** A group of sounds with a volume of its own, such as music or voices. */
@Reflect
public final class Bus {
    /** Multiplies the volume of all that goes through it. */
    @Range(min = 0)
    public float volume = 1;

    /** Silences it, and keeps its volume. */
    public boolean muted;

    /** The bus that it goes through in turn. All end in the master bus. */
    public String parent = Audio.MASTER;

    public Bus() {}
}
