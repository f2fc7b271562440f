package dev.keel.render.internal.sound;

import static org.lwjgl.openal.AL10.AL_NONE;
import static org.lwjgl.openal.AL10.alDistanceModel;
import static org.lwjgl.openal.ALC10.alcCloseDevice;
import static org.lwjgl.openal.ALC10.alcCreateContext;
import static org.lwjgl.openal.ALC10.alcDestroyContext;
import static org.lwjgl.openal.ALC10.alcGetInteger;
import static org.lwjgl.openal.ALC10.alcMakeContextCurrent;
import static org.lwjgl.openal.ALC10.alcOpenDevice;
import static org.lwjgl.openal.EXTDisconnect.ALC_CONNECTED;
import static org.lwjgl.openal.SOFTHRTF.ALC_HRTF_SOFT;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.Optional;
import java.util.stream.IntStream;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;

/** An open audio device. OpenAL's calls go to it, from every thread, until it is closed. */
final class Speakers implements AutoCloseable {
    final long device;
    final Streamer streamer = new Streamer();
    private final long context;

    private Speakers(long device, long context) {
        this.device = device;
        this.context = context;
    }

    /** The system's default device. Empty if there is none, or OpenAL cannot be loaded. */
    static Optional<Speakers> open() {
        try {
            return of(alcOpenDevice((CharSequence) null));
        } catch (LinkageError noLibrary) {
            return Optional.empty();
        }
    }

    /** Takes a device over. The attributes are pairs for {@code alcCreateContext}. */
    static Optional<Speakers> of(long device, int... attributes) {
        if (device == NULL) {
            return Optional.empty();
        }
        // On headphones OpenAL would filter everything as if it came from speakers in a room, music too.
        int[] all = IntStream.concat(IntStream.of(attributes), IntStream.of(ALC_HRTF_SOFT, 0, 0))
                .toArray();
        long context = alcCreateContext(device, all);
        if (context == NULL) {
            alcCloseDevice(device);
            return Optional.empty();
        }
        alcMakeContextCurrent(context);
        AL.createCapabilities(ALC.createCapabilities(device));
        alDistanceModel(AL_NONE);
        return Optional.of(new Speakers(device, context));
    }

    /** False once it has been unplugged. */
    boolean isConnected() {
        return alcGetInteger(device, ALC_CONNECTED) != 0;
    }

    @Override
    public void close() {
        streamer.close();
        alcMakeContextCurrent(NULL);
        alcDestroyContext(context);
        alcCloseDevice(device);
    }
}
