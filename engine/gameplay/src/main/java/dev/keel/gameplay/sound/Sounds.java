package dev.keel.gameplay.sound;

import dev.keel.ecs.Behaviour;
import dev.keel.gameplay.internal.Ticks;
import dev.keel.gameplay.internal.sound.SoundFile;
import dev.keel.reflect.Expose;
import dev.keel.reflect.Internal;
import dev.keel.reflect.Names;
import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import dev.keel.reflect.Signal;
import java.util.ArrayList;
import java.util.List;

/** The sounds of an object. They keep time with its clock, and wait while it is disabled. */
@Reflect
public final class Sounds extends Behaviour {
    /** Any number of them may play at once. */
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

    /** With these in its list. */
    public Sounds(Sound... sounds) {
        list.addAll(List.of(sounds));
    }

    /** Plays the sounds of this name from their start. */
    @Expose
    public void play(String name) {
        for (Sound sound : named(name)) {
            sound.playing = true;
            sound.time = 0;
            sound.restarts++;
        }
    }

    /** Silences the sounds of this name where they are. That is not announced as an end. */
    @Expose
    public void stop(String name) {
        named(name).forEach(sound -> sound.playing = false);
    }

    /** Whether a sound of this name is playing. */
    @Expose
    public boolean isPlaying(String name) {
        return named(name).stream().anyMatch(sound -> sound.playing);
    }

    /** Whether none is playing. */
    @Expose
    public boolean isSilent() {
        return list.stream().noneMatch(sound -> sound.playing);
    }

    /** Moves on by this many seconds of the object's time, as the objects module does in each tick. */
    @Internal
    public void advance(float seconds) {
        List<String> ended = new ArrayList<>(0);
        for (Sound sound : list) {
            if (sound.playing && !goesOn(sound, (double) seconds * sound.pitch * pitch)) {
                sound.playing = false;
                ended.add(sound.name);
            }
        }
        ended.forEach(soundFinished::emit);
    }

    /** A file that cannot be read has no length. */
    private boolean goesOn(Sound sound, double passed) {
        double length = sound.file == null
                ? 0
                : SoundFile.of(world(), sound.file).map(SoundFile::seconds).orElse(0.0);
        double time = sound.time + (passed > 0 && Double.isFinite(passed) ? passed : 0);
        if (sound.loop) {
            sound.time = length > 0 ? time % length : 0;
            return true;
        }
        // However short it is, it lasts beyond the tick that it starts in: nothing could play it aloud otherwise.
        boolean isOver = time >= length - Ticks.SLACK && (sound.time > 0 || length == 0);
        sound.time = isOver ? length : Math.min(time, length);
        return !isOver;
    }

    private List<Sound> named(String name) {
        List<Sound> found =
                list.stream().filter(sound -> sound.name.equals(name)).toList();
        if (found.isEmpty()) {
            String fix =
                    Names.suggest(name, list.stream().map(sound -> sound.name).toList());
            throw new IllegalArgumentException(
                    "There is no sound '%s'. Fix: %s".formatted(name, fix.isEmpty() ? "add it to the list" : fix));
        }
        return found;
    }
}
