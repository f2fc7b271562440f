package dev.keel.render.internal.sound;

import static org.lwjgl.openal.AL10.AL_BUFFER;
import static org.lwjgl.openal.AL10.AL_LOOPING;
import static org.lwjgl.openal.AL10.AL_STOPPED;
import static org.lwjgl.openal.AL10.alSourcePause;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL10.alSourcei;
import static org.lwjgl.openal.AL11.AL_SAMPLE_OFFSET;

import dev.keel.gameplay.internal.sound.SoundFile;

/** Plays a {@link Clip}, which OpenAL does with no help from the JVM. */
final class ClipChannel extends Channel {
    private final Clip clip;
    private boolean running;

    /** The start is in frames. */
    ClipChannel(SoundFile file, Clip clip, long start) {
        super(file);
        this.clip = clip;
        clip.hold();
        alSourcei(source, AL_BUFFER, clip.buffer);
        alSourcei(source, AL_SAMPLE_OFFSET, (int) Math.max(0, Math.min(start, clip.frames - 1)));
    }

    @Override
    void run(boolean paused, boolean loop) {
        alSourcei(source, AL_LOOPING, loop ? 1 : 0);
        if (paused && running) {
            alSourcePause(source);
        } else if (!paused && !running && !hasEnded()) {
            alSourcePlay(source);
        }
        running = !paused;
    }

    @Override
    boolean hasEnded() {
        return state() == AL_STOPPED;
    }

    @Override
    public void close() {
        super.close();
        clip.close();
    }
}
