package dev.keel.gameplay.internal.sound;

import dev.keel.ecs.World;
import dev.keel.reflect.ProblemException;
import dev.keel.scene.Asset;
import dev.keel.scene.Assets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What the headers of a sound's file say. Nothing is decoded to find it out.
 *
 * @param rate frames a second
 * @param frames how many samples each channel has
 */
public record SoundFile(Path path, Format format, int channels, int rate, long frames) {
    private static final SoundFile SILENCE = new SoundFile(Path.of(""), Format.WAV, 1, 1, 0);

    /** How the samples are stored. The file's content decides, not its name. */
    public enum Format {
        WAV,
        OGG_VORBIS
    }

    /** Empty, after one warning, if the file is missing or of no use. */
    public static Optional<SoundFile> of(World world, Asset file) {
        Assets assets = Assets.of(world);
        if (!assets.hasLoader(SoundFile.class)) {
            assets.addLoader(SoundFile.class, SILENCE, found -> read(found.path()));
        }
        return assets.find(file, SoundFile.class);
    }

    /**
     * Reads a file on any thread.
     *
     * @throws ProblemException if it is of no use
     */
    public static SoundFile read(Path path) throws IOException {
        return SoundHeaders.read(path);
    }

    /** Its length at a pitch of 1. */
    public double seconds() {
        return (double) frames / rate;
    }
}
