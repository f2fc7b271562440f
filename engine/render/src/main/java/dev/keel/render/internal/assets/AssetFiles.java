package dev.keel.render.internal.assets;

import dev.keel.ecs.World;
import dev.keel.reflect.Location;
import dev.keel.reflect.Problem;
import dev.keel.reflect.ProblemException;
import dev.keel.reflect.Signal;
import dev.keel.scene.Asset;
import dev.keel.scene.AssetLoader;
import dev.keel.scene.Assets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A world's {@link Assets} as a frame sees them, with loaders that last as long as one graphics context draws it. */
public final class AssetFiles implements AutoCloseable {
    private final Assets assets;
    private final List<Class<?>> loaded = new ArrayList<>();
    private boolean waits;
    private int reloads;
    private final Signal.Listener<Set<Asset>> counter = unused -> reloads++;

    public AssetFiles(World world) {
        assets = Assets.of(world);
        assets.reloaded().connect(counter);
    }

    /** Changes whenever a file has been loaded again. */
    public int reloads() {
        return reloads;
    }

    /** A value that holds OpenGL objects should be {@link AutoCloseable}, and release them when it is unloaded. */
    public <T> void addLoader(Class<T> type, T placeholder, AssetLoader<T> loader) {
        loaded.add(type);
        assets.addLoader(type, placeholder, file -> {
            try {
                return loader.load(file);
            } catch (BadFileException e) {
                throw new ProblemException(Problem.error(String.valueOf(e.getMessage()))
                        .at(new Location(file.asset().path(), e.line, e.column)));
            }
        });
    }

    /** Says whether the frame being made waits for every file. Otherwise a thing appears once its files have loaded. */
    public void setWaiting(boolean waits) {
        this.waits = waits;
    }

    /** Starts to load, and tells whether this frame should take the value. */
    public boolean isReady(Asset file, Class<?> type) {
        return assets.isReady(file, type) || waits;
    }

    /** Waits for the value. Empty, after one warning, if the file is missing or of no use. */
    public <T> Optional<T> find(Asset file, Class<T> type) {
        return assets.find(file, type);
    }

    /** What was sent to this graphics context would be of no use in the next one. */
    @Override
    public void close() {
        loaded.forEach(assets::removeLoader);
        assets.reloaded().disconnect(counter);
    }
}
