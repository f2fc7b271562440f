package dev.keel.render.internal.sound;

import dev.keel.ecs.Query;
import dev.keel.ecs.World;
import dev.keel.gameplay.sound.Sound;
import dev.keel.gameplay.sound.Sounds;
import dev.keel.reflect.Problem;
import dev.keel.reflect.Signal;
import dev.keel.scene.Asset;
import dev.keel.scene.Assets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays a world's sounds aloud. The device is opened when the world first has one. One can be in use at a time. */
public final class Playback implements AutoCloseable {
    private static final int MOST_HEARD = 128;
    private static final Comparator<Voice> BY_IMPORTANCE = Comparator.<Voice, Boolean>comparing(
                    voice -> voice.mix.paused)
            .thenComparing(voice -> !voice.sound.music)
            .thenComparingDouble(voice -> -voice.mix.gain);

    private final World world;
    private final Supplier<Optional<Speakers>> devices;
    private final Query everything;
    private final Signal.Listener<Set<Asset>> onReload = this::reopen;
    private final IdentityHashMap<Sound, Voice> voices = new IdentityHashMap<>();
    private final List<Voice> wanted = new ArrayList<>();
    private @Nullable Mixer mixer;
    private boolean silent;
    private long ticks;

    public Playback(World world) {
        this(world, Speakers::open);
    }

    Playback(World world, Supplier<Optional<Speakers>> devices) {
        this.world = world;
        this.devices = devices;
        everything = world.query().includeDisabled();
        Assets.of(world).reloaded().connect(onReload);
    }

    /** The next tick gives each of these sounds a new voice, which goes on from the same time. */
    private void reopen(Set<Asset> files) {
        List<Sound> stale = voices.keySet().stream()
                .filter(sound -> files.contains(sound.file))
                .toList();
        stale.forEach(sound -> voices.remove(sound).release());
    }

    /** Catches up with the world. Call it after every tick, since a sound may be over before the next frame. */
    public void follow() {
        if (silent) {
            return;
        }
        List<Sounds> owners = new ArrayList<>();
        everything.forEach((Sounds owner) -> owners.add(owner));
        if (mixer != null && !mixer.isConnected()) {
            disconnect();
        }
        if (mixer == null && !owners.isEmpty()) {
            connect();
        }
        if (mixer != null) {
            followSounds(mixer, owners);
            shareChannels();
            mixer.tidy();
        }
    }

    private void connect() {
        mixer = devices.get().map(speakers -> new Mixer(world, speakers)).orElse(null);
        if (mixer == null) {
            silent = true;
            world.report(Problem.warning("no audio device could be opened, so the game runs silent"));
        }
    }

    private void followSounds(Mixer mixer, List<Sounds> owners) {
        ticks++;
        wanted.clear();
        for (Sounds owner : owners) {
            for (Sound sound : owner.list) {
                Voice voice = voices.computeIfAbsent(sound, unused -> new Voice(world, mixer, sound));
                if (voice.seen != ticks && voice.follow(owner)) {
                    wanted.add(voice);
                }
                voice.seen = ticks;
            }
        }
        voices.values().removeIf(voice -> {
            if (voice.seen != ticks) {
                voice.release();
            }
            return voice.seen != ticks;
        });
    }

    private void shareChannels() {
        if (wanted.size() > MOST_HEARD) {
            wanted.sort(BY_IMPORTANCE);
            List<Voice> unheard = wanted.subList(MOST_HEARD, wanted.size());
            unheard.forEach(Voice::release);
            unheard.clear();
        }
        wanted.forEach(Voice::sound);
    }

    @Override
    public void close() {
        Assets.of(world).reloaded().disconnect(onReload);
        disconnect();
    }

    private void disconnect() {
        voices.values().forEach(Voice::release);
        voices.clear();
        if (mixer != null) {
            mixer.close();
            mixer = null;
        }
    }
}
