package dev.keel.render.internal;

import dev.keel.render.internal.debug.ColliderLayer;
import dev.keel.render.internal.debug.NoticeLayer;
import dev.keel.render.internal.debug.SkeletonLayer;
import dev.keel.render.internal.debug.TimingLayer;
import dev.keel.render.internal.frame.Layer;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.render.internal.shading.UserShader;
import dev.keel.render.internal.solid.MeshLayer;
import dev.keel.render.internal.sprite.SpriteLayer;
import java.util.ArrayList;
import java.util.List;

/** Everything that is drawn. */
final class Layers {
    private Layers() {}

    /** In the order in which they sync, and draw within a pass. */
    static List<Layer> of(RenderContext context) {
        UserShader.addLoader(context);
        List<Layer> layers = new ArrayList<>();
        layers.add(new MeshLayer(context));
        SpriteLayer sprites = new SpriteLayer(context);
        layers.add(sprites);
        layers.add(new ColliderLayer(context));
        layers.add(new SkeletonLayer(context));
        layers.add(new TimingLayer(context, sprites));
        layers.add(new NoticeLayer(context, sprites));

        return layers;
    }
}
