package dev.keel.render.internal.sound;

import dev.keel.ecs.World;
import dev.keel.gameplay.internal.sound.SoundFile;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.render.internal.assets.AssetFiles;
import dev.keel.render.internal.assets.BadFileException;
import dev.keel.scene.Asset;
import dev.keel.scene.Assets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Makes channels of a world's files on one device, and keeps those that are left to ring out. */
final class Mixer implements AutoCloseable {
    private static final int MOST_RINGING = 64;

    private final World world;
    private final Speakers speakers;
    private final AssetFiles files;
    private final Deque<Channel> ringing = new ArrayDeque<>();
    private final Set<Path> failed = ConcurrentHashMap.newKeySet();
    private final Queue<Problem> warnings = new ConcurrentLinkedQueue<>();

    Mixer(World world, Speakers speakers) {
        this.world = world;
        this.speakers = speakers;
        files = new AssetFiles(world);
        files.addLoader(Clip.class, Clip.SILENCE, file -> Clip.load(file.path()));
    }

    /** Starts to decode what is to be played whole. Null, after one warning, if the file is of no use. */
    @Nullable
    SoundFile prepare(Asset asset, boolean music) {
        SoundFile file = SoundFile.of(world, asset).orElse(null);
        if (file != null && !isStreamed(file, music)) {
            Assets.of(world).preload(asset, Clip.class);
        }
        return file;
    }

    /** The start is in seconds. Null if the file is of no use, or ends before the start. */
    @Nullable
    Channel open(Asset asset, boolean music, double start, boolean loop) {
        SoundFile file = SoundFile.of(world, asset).orElse(null);
        if (file == null || !(start < file.seconds())) {
            return null;
        }
        long frame = (long) (start * file.rate());
        if (!isStreamed(file, music)) {
            return files.find(asset, Clip.class)
                    .map(clip -> new ClipChannel(file, clip, frame))
                    .orElse(null);
        }
        StreamChannel stream = new StreamChannel(file, frame, loop, failure -> warn(asset, file, failure));
        speakers.streamer.add(stream);
        return stream;
    }

    private static boolean isStreamed(SoundFile file, boolean music) {
        return music || !Clip.fits(file);
    }

    private void warn(Asset asset, SoundFile file, IOException failure) {
        if (failed.add(file.path())) {
            String cause = failure instanceof BadFileException ? failure.getMessage() : "the file cannot be read";
            warnings.add(Problem.warning(cause + "; the rest of it is silent").at(Location.of(asset.path())));
        }
    }

    void letRingOut(Channel channel) {
        ringing.add(channel);
        if (ringing.size() > MOST_RINGING) {
            ringing.remove().close();
        }
    }

    /** Frees what has rung out, and reports what the streams have run into. */
    void tidy() {
        ringing.removeIf(channel -> {
            boolean ended = channel.hasEnded();
            if (ended) {
                channel.close();
            }
            return ended;
        });
        while (!warnings.isEmpty()) {
            world.report(warnings.remove());
        }
    }

    boolean isConnected() {
        return speakers.isConnected();
    }

    /** Its other channels must have been closed. */
    @Override
    public void close() {
        ringing.forEach(Channel::close);
        files.close();
        speakers.close();
    }
}
