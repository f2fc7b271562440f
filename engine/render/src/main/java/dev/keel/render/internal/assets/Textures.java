package dev.keel.render.internal.assets;

import com.jme3.texture.Texture;
import dev.keel.render.internal.gl.Gpu;
import dev.keel.scene.Asset;
import java.util.Optional;

/**
 * A project's pictures as textures, each uploaded once and deleted when its asset is unloaded.
 *
 * <p>They hold sRGB values as stored and straight alpha, start at the bottom left, repeat and have mipmaps. For another
 * filter or wrap, {@code clone()} one: the copy shares its pixels.
 */
public final class Textures implements AutoCloseable {
    private final AssetFiles files;
    private final Loaded chequer;

    private record Loaded(Gpu gpu, Texture texture) implements AutoCloseable {
        @Override
        public void close() {
            gpu.release(texture);
        }
    }

    public Textures(AssetFiles files, Gpu gpu) {
        this.files = files;
        chequer = new Loaded(gpu, Picture.CHEQUER.toTexture());
        chequer.texture.setMagFilter(Texture.MagFilter.Nearest);
        files.addLoader(Picture.class, Picture.CHEQUER, file -> Picture.read(file.path()));
        files.addLoader(
                Loaded.class,
                chequer,
                file -> new Loaded(gpu, Picture.read(file.path()).toTexture()));
    }

    /** Starts to load, and tells whether this frame should take the texture. */
    public boolean isReady(Asset file) {
        return files.isReady(file, Loaded.class);
    }

    /** Waits for the texture. Empty, after one warning, if the file is missing or of no use. */
    public Optional<Texture> find(Asset file) {
        return files.find(file, Loaded.class).map(Loaded::texture);
    }

    /** As {@link #find}, with the placeholder for a file that cannot be used. */
    public Texture get(Asset file) {
        return find(file).orElse(placeholder());
    }

    /** Two by two pixels of magenta and charcoal. */
    public Texture placeholder() {
        return chequer.texture;
    }

    @Override
    public void close() {
        chequer.close();
    }
}
