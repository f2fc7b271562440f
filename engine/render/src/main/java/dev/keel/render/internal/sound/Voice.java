package dev.keel.render.internal.sound;

import dev.keel.ecs.Clock;
import dev.keel.ecs.World;
import dev.keel.gameplay.internal.sound.SoundFile;
import dev.keel.gameplay.sound.Sound;
import dev.keel.gameplay.sound.Sounds;
import dev.keel.scene.Asset;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Follows one {@link Sound} from tick to tick. The mixer and the game each keep time, and are left to drift apart: a
 * channel is replaced only when the game moves the sound, since every correction would be heard.
 */
final class Voice {
    private static final double SLACK_SECONDS = 1e-3;

    final Sound sound;
    final Mix mix = new Mix();

    /** The count of the last tick after which its sound was in the world. */
    long seen;

    private final World world;
    private final Mixer mixer;
    private @Nullable Asset asset;
    private @Nullable SoundFile file;
    private @Nullable Channel channel;

    // The sound as the last call found it.
    private Clock clock;
    private boolean playing;
    private double time, pitch;
    private int restarts;

    Voice(World world, Mixer mixer, Sound sound) {
        this.world = world;
        this.mixer = mixer;
        this.sound = sound;
        clock = world.clock();
    }

    /** Takes the sound's state, and tells whether it is to have a channel. */
    boolean follow(Sounds owner) {
        boolean otherFile = !Objects.equals(asset, sound.file);
        boolean begun = otherFile || restarts != sound.restarts;
        if (!begun && !playing && !sound.playing) {
            return false;
        }
        double newPitch = (double) sound.pitch * owner.pitch;
        pitch = Math.max(pitch, newPitch);
        clock = world.clockOf(owner.entity());
        if (begun || !sound.playing || hasJumped() || needsOtherChannel()) {
            release();
        }
        if (otherFile || !playing) {
            asset = sound.file;
            file = asset == null ? null : mixer.prepare(asset, sound.music);
        }
        playing = sound.playing;
        time = sound.time;
        pitch = newPitch;
        restarts = sound.restarts;
        mix.read(world, owner, sound);
        return playing && file != null;
    }

    /** The most that the latest tick can have added to its time. */
    private double stride() {
        return clock.dt() * pitch + SLACK_SECONDS;
    }

    private boolean hasJumped() {
        double moved = sound.time - time;
        if (moved < 0 && file != null && (sound.loop || mix.loop)) {
            moved += file.seconds();
        }
        return moved < 0 || moved > stride();
    }

    /** A stream has decoded what follows the end of its file already. */
    private boolean needsOtherChannel() {
        return channel instanceof StreamChannel && sound.loop != mix.loop;
    }

    /** Makes it heard. One that began in this tick starts from the top, so that its attack is not lost. */
    void sound() {
        if (channel == null && !mix.paused && asset != null && file != null) {
            double start = time > stride() ? time : 0;
            channel = mixer.open(asset, sound.music, mix.loop ? start % file.seconds() : start, mix.loop);
        }
        if (channel != null) {
            channel.apply(mix);
        }
    }

    /** Gives its channel up. What is heard lags the game a little, so a sound that has reached its end may ring out. */
    void release() {
        if (channel != null) {
            if (file != null && !mix.loop && !mix.paused && time + stride() >= file.seconds()) {
                mixer.letRingOut(channel);
            } else {
                channel.close();
            }
            channel = null;
        }
    }
}
