package dev.keel.render.internal.sound;

import static org.lwjgl.openal.AL10.AL_FORMAT_MONO16;
import static org.lwjgl.openal.AL10.AL_FORMAT_STEREO16;
import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_MAX_GAIN;
import static org.lwjgl.openal.AL10.AL_PITCH;
import static org.lwjgl.openal.AL10.AL_POSITION;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
import static org.lwjgl.openal.AL10.alDeleteSources;
import static org.lwjgl.openal.AL10.alGenSources;
import static org.lwjgl.openal.AL10.alGetSourcei;
import static org.lwjgl.openal.AL10.alSource3f;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL10.alSourcefv;
import static org.lwjgl.openal.AL10.alSourcei;
import static org.lwjgl.openal.EXTSourceRadius.AL_SOURCE_RADIUS;
import static org.lwjgl.openal.EXTStereoAngles.AL_STEREO_ANGLES;
import static org.lwjgl.openal.SOFTSourceSpatialize.AL_SOURCE_SPATIALIZE_SOFT;

import dev.keel.gameplay.internal.sound.SoundFile;

/** One source of OpenAL's mixer, from a place in a file to its end. Its listener stays at the origin, looking along -Z. */
abstract class Channel implements AutoCloseable {
    /** The angles at which OpenAL Soft plays a stereo file's channel, and a mono source, on one speaker of two alone. */
    private static final float SPEAKER_ANGLE = (float) Math.toRadians(30), MONO_ANGLE = (float) Math.toRadians(60);

    final int source = alGenSources();
    private final boolean stereo;
    private final float[] angles = new float[2];

    Channel(SoundFile file) {
        stereo = Decoder.channelsOf(file) == 2;
        alSourcef(source, AL_MAX_GAIN, Mix.LOUDEST);
    }

    static int formatOf(SoundFile file) {
        return Decoder.channelsOf(file) == 2 ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16;
    }

    /** It starts to sound at the first call with a mix that is not paused. */
    final void apply(Mix mix) {
        // From one place, two channels add up.
        alSourcef(source, AL_GAIN, mix.positional && stereo ? mix.gain / 2 : mix.gain);
        alSourcef(source, AL_PITCH, mix.pitch);
        alSourcei(source, AL_SOURCE_SPATIALIZE_SOFT, mix.positional || !stereo ? 1 : 0);
        alSourcef(source, AL_SOURCE_RADIUS, mix.positional ? mix.radius : 0);
        if (mix.positional) {
            alSource3f(source, AL_POSITION, mix.direction.x, mix.direction.y, mix.direction.z);
        } else if (stereo) {
            // Panning moves the far channel over to the near one, so that neither is lost.
            angles[0] = SPEAKER_ANGLE * (1 - 2 * Math.max(0, mix.pan));
            angles[1] = -SPEAKER_ANGLE * (1 + 2 * Math.min(0, mix.pan));
            alSourcefv(source, AL_STEREO_ANGLES, angles);
        } else {
            double angle = mix.pan * MONO_ANGLE;
            alSource3f(source, AL_POSITION, (float) Math.sin(angle), 0, (float) -Math.cos(angle));
        }
        run(mix.paused, mix.loop);
    }

    final int state() {
        return alGetSourcei(source, AL_SOURCE_STATE);
    }

    abstract void run(boolean paused, boolean loop);

    abstract boolean hasEnded();

    @Override
    public void close() {
        alDeleteSources(source);
    }
}
