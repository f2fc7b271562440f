package dev.keel.render.internal.sprite;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.screen.Anchor;
import dev.keel.gameplay.screen.OnScreen;
import dev.keel.gameplay.sprites.Billboard;
import dev.keel.gameplay.sprites.Parallax;
import dev.keel.scene.Transform;
import java.util.Objects;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The parts beside a sprite or text that say where and how it is drawn. */
record Mount(
        @Nullable OnScreen screen,
        @Nullable Parallax parallax,
        boolean billboard,
        @Nullable Shading shading) {
    static final Mount PLAIN = new Mount(null, null, false, null);

    static Mount of(World world, Entity entity) {
        return new Mount(
                world.has(entity, OnScreen.class) ? world.read(entity, OnScreen.class) : null,
                world.has(entity, Parallax.class) ? world.read(entity, Parallax.class) : null,
                world.has(entity, Billboard.class),
                Shading.of(world, entity));
    }

    int flags() {
        if (screen != null) {
            return 0;
        }
        int flags = billboard ? Quads.BILLBOARD : 0;
        if (parallax != null) {
            flags |= parallax.xByDepth ? Quads.X_BY_DEPTH : 0;
            flags |= parallax.yByDepth ? Quads.Y_BY_DEPTH : 0;
            flags |= parallax.scaleByDepth ? Quads.SCALE_BY_DEPTH : 0;
        }
        return flags;
    }

    /** The pivot that counts, given the sprite's or text's own. */
    Vector2f pivot(Vector2f own) {
        return screen == null
                ? own
                : new Vector2f(anchor(screen).across(), anchor(screen).down());
    }

    Vector2f follow() {
        return screen != null ? pivot(new Vector2f()) : parallax != null ? parallax.factor : new Vector2f(1);
    }

    private static Anchor anchor(OnScreen screen) {
        return Objects.requireNonNullElse(screen.anchor, Anchor.TOP_LEFT);
    }

    /** Puts into {@code position} and the axes what quads need of a pose. On the screen, Z is the order. */
    void resolve(Transform pose, Vector3f position, Vector3f xAxis, Vector3f yAxis) {
        xAxis.set(pose.scale.x, 0, 0);
        yAxis.set(0, pose.scale.y, 0);
        if (screen != null) {
            float turn = 2 * (float) Math.atan2(pose.rotation.z, pose.rotation.w);
            xAxis.rotateZ(turn);
            yAxis.rotateZ(turn);
            position.set(
                    anchor(screen).across() == 1 ? -screen.offset.x : screen.offset.x,
                    anchor(screen).down() == 1 ? -screen.offset.y : screen.offset.y,
                    screen.order);
            return;
        }
        position.set(pose.position);
        if (!billboard) {
            pose.rotation.transformUnit(xAxis);
            pose.rotation.transformUnit(yAxis);
        }
    }
}
