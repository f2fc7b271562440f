package dev.keel.gameplay.sound;

import dev.keel.reflect.Range;
import dev.keel.reflect.ReadOnly;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.State;
import dev.keel.reflect.Unit;
import dev.keel.scene.Asset;
import org.jspecify.annotations.Nullable;

/** One sound of an object, and how far it has got. */
@Reflect
public final class Sound {
    /** What code plays and stops it by, and what its end is announced as. */
    public String name = "";

    /** A WAV or Ogg Vorbis file. */
    public @Nullable Asset file;

    /** Whether it is sounding. It turns false at the end; a sound that is to wait for code starts out so. */
    public boolean playing = true;

    /** At 1 it is as loud as its file. */
    @Range(min = 0)
    public float volume = 1;

    /** How fast it plays: 2 is an octave up, and half as long. */
    @Range(min = 0)
    public float pitch = 1;

    /** From left to right, for one that is not positional. */
    @Range(min = -1, max = 1)
    public float pan;

    /** Whether it starts again as it ends. */
    public boolean loop;

    /** Whether it is streamed from its file, and not loaded whole. */
    public boolean music;

    /** Whether it is heard from where its object is. */
    public boolean positional;

    /** A positional sound is at its full volume up to this distance. */
    @Unit("m")
    @Range(min = 0)
    public float minDistance = 1;

    /** A positional sound gets no quieter beyond this distance. */
    @Unit("m")
    @Range(min = 0)
    public float maxDistance = 1000;

    /** The name of the {@link Bus} that it goes through. */
    public String bus = Audio.MASTER;

    /** How far into the file it is. */
    @State
    @Unit("s")
    @Range(min = 0)
    public double time;

    /** How often it has been started over, so that whatever plays it aloud can tell. */
    @State
    @ReadOnly
    public int restarts;

    public Sound() {}

    /** Plays this file at once. */
    public Sound(Asset file) {
        this.file = file;
    }
}
