package dev.keel.render.internal.frame;

import dev.keel.ecs.World;
import dev.keel.render.internal.assets.AssetFiles;
import dev.keel.render.internal.assets.Textures;
import dev.keel.render.internal.gl.Gpu;

/** What the layers of one world share. */
public final class RenderContext implements AutoCloseable {
    public final World world;
    public final Gpu gpu;
    public final AssetFiles files;
    public final Textures textures;
    public final Targets targets;
    public final Poses poses;

    /** Words for the developer, over the game. */
    public String notice = "";

    public RenderContext(World world, Gpu gpu) {
        this.world = world;
        this.gpu = gpu;
        files = new AssetFiles(world);
        textures = new Textures(files, gpu);
        targets = new Targets(gpu);
        poses = new Poses(world);
    }

    @Override
    public void close() {
        targets.close();
        textures.close();
        files.close();
    }
}
