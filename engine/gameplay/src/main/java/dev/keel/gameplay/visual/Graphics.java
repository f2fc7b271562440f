package dev.keel.gameplay.visual;

import dev.keel.ecs.World;
import dev.keel.reflect.Range;
import dev.keel.reflect.Reflect;
import dev.keel.scene.snapshot.Lasting;

/** What a game's options menu sets, as a singleton. A change shows in the next frame. */
@Reflect
public final class Graphics implements Lasting {
    /** How much looks are given up for speed. */
    public Quality quality = Quality.AUTO;

    /** Draws 3D views with this part of the quality's pixels each way, and stretches them. */
    @Range(min = 0.1, max = 1)
    public float resolution = 1;

    /** Off, no light casts any. */
    public boolean shadows = true;

    /** Off, edges are jagged at any quality. */
    public boolean antiAliasing = true;

    /** The world's settings, which are made if it has none. */
    public static Graphics of(World world) {
        return world.findSingleton(Graphics.class).orElseGet(() -> {
            Graphics graphics = new Graphics();
            world.setSingleton(graphics);
            return graphics;
        });
    }
}
