package dev.keel.render.internal.sprite;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.sprites.SpriteShader;
import dev.keel.render.internal.shading.Parameters;
import dev.keel.scene.Asset;
import org.jspecify.annotations.Nullable;

/**
 * A user's shader on an item. Items whose shadings are equal can share a draw call.
 *
 * @param owner if each object may have parameters of its own
 */
record Shading(Asset shader, String parameters, @Nullable Entity owner) {
    static @Nullable Shading of(World world, Entity entity) {
        SpriteShader own = world.has(entity, SpriteShader.class) ? world.read(entity, SpriteShader.class) : null;
        if (own == null || own.shader == null) {
            return null;
        }
        return new Shading(
                own.shader, own.parameters, Parameters.areOfEachObject(world, own.parameters) ? entity : null);
    }
}
