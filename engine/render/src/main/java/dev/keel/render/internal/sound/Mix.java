package dev.keel.render.internal.sound;

import dev.keel.ecs.Clock;
import dev.keel.ecs.World;
import dev.keel.gameplay.camera.View;
import dev.keel.gameplay.sound.Audio;
import dev.keel.gameplay.sound.Sound;
import dev.keel.gameplay.sound.Sounds;
import dev.keel.scene.Transform;
import dev.keel.scene.Transforms;
import org.joml.Vector3f;

/** How one sound is to be heard now. Every number is one that OpenAL takes, whatever the game has written. */
final class Mix {
    static final float LOUDEST = 16;
    private static final float FASTEST = 10, WIDEST = 1000;
    float gain, pitch, pan;
    boolean paused, loop, positional;

    /** Of unit length, as the listener sees it. */
    final Vector3f direction = new Vector3f();

    /** How large the sound is, for each unit of its distance. Above 1 the listener is inside it. */
    float radius;

    private final Transform pose = new Transform();

    void read(World world, Sounds owner, Sound sound) {
        Clock clock = world.clockOf(owner.entity());
        pitch = within(0, FASTEST, sound.pitch * owner.pitch * clock.multiplier());
        paused = pitch == 0 || clock.isPaused() || !world.isEnabled(owner.entity());
        pan = within(-1, 1, sound.pan);
        loop = sound.loop;
        positional = sound.positional;
        float buses = world.findSingleton(Audio.class)
                .map(audio -> audio.gain(sound.bus))
                .orElse(1f);
        gain = within(0, LOUDEST, sound.volume * owner.volume * buses * (positional ? locate(world, owner, sound) : 1));
    }

    /** Gives the share of the volume that the distance leaves. */
    private float locate(World world, Sounds owner, Sound sound) {
        View listener = View.of(world);
        Transforms.inWorld(world, owner.entity(), pose).position.sub(listener.eye, direction);
        listener.rotation.transformInverse(direction);
        float distance = direction.length();
        if (!direction.div(distance).isFinite()) {
            direction.set(0, 0, -1);
        }
        radius = distance == 0 ? WIDEST : within(0, WIDEST, sound.minDistance / distance);
        float counted = Math.min(distance, sound.maxDistance);
        return counted <= sound.minDistance ? 1 : sound.minDistance / counted;
    }

    private static float within(float least, float most, float value) {
        return Float.isNaN(value) ? 0 : Math.max(least, Math.min(most, value));
    }
}
