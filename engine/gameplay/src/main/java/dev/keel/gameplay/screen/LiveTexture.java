package dev.keel.gameplay.screen;

import dev.keel.ecs.Entity;
import dev.keel.reflect.Component;
import org.jspecify.annotations.Nullable;

/** Gives an object's sprite or mesh the texture that a {@link Viewport} draws, in place of its own. */
@Component
public final class LiveTexture {
    /** An object whose viewport has a texture's width and height. */
    public @Nullable Entity viewport;

    public LiveTexture() {}

    /** Shows what this object's viewport draws. */
    public LiveTexture(Entity viewport) {
        this.viewport = viewport;
    }
}
