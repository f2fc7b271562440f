package dev.keel.render.internal;

import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.input.Screen;
import dev.keel.gameplay.screen.Viewport;
import dev.keel.gameplay.sprites.Rect;
import dev.keel.render.internal.frame.Frame;
import dev.keel.render.internal.frame.FrameView;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.render.internal.gl.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/** Works out the views of each frame from a world's cameras and viewports. */
final class Views {
    /** How many windows' widths a rectangle may reach. OpenGL would not draw a larger one in the right place. */
    private static final float FARTHEST = 8;

    private final RenderContext context;
    private final World world;
    private final Lens main;
    private final Map<Entity, Lens> lenses = new HashMap<>();

    Views(RenderContext context) {
        this.context = context;
        world = context.world;
        main = new Lens(context, null);
    }

    void beforeTick() {
        main.beforeTick();
        lenses.keySet().removeIf(camera -> !world.isAlive(camera));
        lenses.values().forEach(Lens::beforeTick);
    }

    /** In the order of drawing, but for those into textures, which all come first. */
    List<FrameView> of(Frame frame) {
        Vector2f window = new Vector2f(frame.size().width(), frame.size().height());
        window.div(Screen.of(world).settings().scaleAt(window.x, window.y));
        List<FrameView> views = new ArrayList<>();
        boolean windowIsTaken = false;
        for (Entity entity : Viewport.inOrder(world)) {
            Viewport viewport = world.read(entity, Viewport.class);
            windowIsTaken |= !viewport.drawsTexture();
            FrameView view = viewOf(entity, viewport, frame, window);
            if (view != null) {
                views.add(view);
            }
        }
        if (!windowIsTaken) {
            views.add(main.view(frame, new Viewport().area, window));
        }
        return views;
    }

    /** Null if it shows nothing. */
    private @Nullable FrameView viewOf(Entity entity, Viewport viewport, Frame frame, Vector2fc window) {
        Vector2fc whole =
                viewport.drawsTexture() ? new Vector2f(viewport.textureWidth, viewport.textureHeight) : window;
        Rect area = viewport.areaIn(whole);
        float reach = Math.max(Math.abs(area.x) + area.width, Math.abs(area.y) + area.height);
        if (!(area.width > 0 && area.height > 0 && reach <= FARTHEST)) {
            return null;
        }
        Entity camera = viewport.camera;
        Lens lens = camera == null || !world.isAlive(camera)
                ? main
                : lenses.computeIfAbsent(camera, unused -> new Lens(context, camera));
        FrameView view = lens.view(frame, area, whole);
        view.background = viewport.background;
        view.sky &= viewport.background == null;
        if (viewport.drawsTexture()) {
            Size size = new Size(viewport.textureWidth, viewport.textureHeight);
            view.target = new FrameView.Target(FrameView.Target.nameOf(entity), size);
        }
        return view;
    }
}
