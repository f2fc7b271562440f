package dev.keel.render.internal;

import com.jme3.math.ColorRGBA;
import com.jme3.texture.FrameBuffer;
import dev.keel.ecs.Entity;
import dev.keel.ecs.World;
import dev.keel.gameplay.visual.Color;
import dev.keel.gameplay.visual.Graphics;
import dev.keel.render.internal.frame.Effort;
import dev.keel.render.internal.frame.Frame;
import dev.keel.render.internal.frame.FrameView;
import dev.keel.render.internal.frame.Layer;
import dev.keel.render.internal.frame.Pass;
import dev.keel.render.internal.frame.Probe;
import dev.keel.render.internal.frame.Projection;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.render.internal.frame.Sight;
import dev.keel.render.internal.gl.Canvas;
import dev.keel.render.internal.gl.Gpu;
import dev.keel.render.internal.gl.Size;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** Makes frames of one world: runs its render phase, in which the layers catch up, and has them draw each view. */
public final class Painter implements AutoCloseable {
    private final Gpu gpu;
    private final RenderContext context;
    private final RenderPhase phase;
    private final Views cameras;
    private final List<Layer> layers;
    private List<FrameView> views = List.of();
    private @Nullable Canvas canvas;
    private @Nullable FrameView ownView;
    private boolean begun;
    private int drawCalls;

    public Painter(World world, Gpu gpu) {
        this.gpu = gpu;
        context = new RenderContext(world, gpu);
        phase = RenderPhase.of(world);
        cameras = new Views(context);
        layers = Layers.of(context);
    }

    /** Writes some words over every frame, until they are replaced by none. */
    public void setNotice(String notice) {
        context.notice = notice;
    }

    /** Draws one more layer, after the others, and closes it with them. */
    public void add(Layer layer) {
        layers.add(layer);
    }

    /** Puts a view on the screen in place of the game's own. Null goes back to those. */
    public void lookFrom(@Nullable FrameView view) {
        ownView = view;
    }

    private static List<FrameView> withOwnView(List<FrameView> ofGame, FrameView own) {
        return Stream.concat(ofGame.stream().filter(view -> view.target != null), Stream.of(own))
                .toList();
    }

    /** The last on the screen, of the frame that was last synced. */
    public Optional<FrameView> lastView() {
        return views.stream().filter(view -> view.target == null).reduce((earlier, later) -> later);
    }

    public void pick(Probe probe) {
        lastView().ifPresent(view -> layers.forEach(layer -> layer.pick(probe, view)));
    }

    public void enclose(Entity entity, Consumer<Matrix4fc> boxes) {
        lastView().ifPresent(view -> layers.forEach(layer -> layer.enclose(entity, view, boxes)));
    }

    /** Notes where everything is before a tick, for the frames that fall after it. */
    public void beforeTick() {
        context.poses.beforeTick();
        cameras.beforeTick();
        layers.forEach(Layer::beforeTick);
    }

    /** Runs the world's render phase. The first frame waits for every file, and so does a still. */
    public Frame sync(Size size, float alpha, float dt, boolean still) {
        Graphics settings = context.world.findSingleton(Graphics.class).orElseGet(Graphics::new);
        Frame frame = new Frame(size, alpha, dt, still || !begun, Effort.of(settings, gpu.isSoftware() && !still));
        begun = true;
        phase.run(context.world, dt, alpha, () -> {
            context.files.setWaiting(frame.whole());
            context.poses.show(alpha);
            views = ownView == null ? cameras.of(frame) : withOwnView(cameras.of(frame), ownView);
            context.targets.fit(views);
            layers.forEach(layer -> layer.sync(frame));
        });
        return frame;
    }

    /** Draws the frame that was last synced over the whole of a buffer. Null is the window. */
    public void paint(Frame frame, @Nullable FrameBuffer output) {
        long callsBefore = gpu.drawCalls();
        for (FrameView view : views) {
            FrameView.Target target = view.target;
            if (target != null) {
                draw(frame, view, context.targets.canvas(target.name()));
                context.targets.publish(target.name());
            }
        }
        List<FrameView> onScreen =
                views.stream().filter(view -> view.target == null).toList();
        // Flat pictures are cheap to draw, and would only be blurred.
        boolean deep = onScreen.stream().anyMatch(view -> view.projection instanceof Projection.Perspective);
        Effort effort = frame.effort();
        Canvas screen =
                Canvas.fitting(canvas, gpu, deep ? effort.resolution(frame.size()) : frame.size(), effort.samples());
        canvas = screen;
        gpu.clear(screen, ColorRGBA.Black);
        onScreen.forEach(view -> draw(frame, view, screen));
        screen.stretchOver(output, frame.size());

        gpu.aim(output, 0, 0, frame.size());
        gpu.renderer().clearBuffers(false, true, false);
        layers.forEach(layer -> layer.drawOverlay(frame));
        drawCalls = (int) (gpu.drawCalls() - callsBefore);
        gpu.endFrame();
    }

    /** As {@link #paint}, into an image. */
    public BufferedImage capture(Frame frame) {
        try (Canvas still = new Canvas(gpu, frame.size(), 1)) {
            paint(frame, still.target());
            return still.read();
        } finally {
            gpu.endFrame();
        }
    }

    /** Of the last frame, with those of its shadows. */
    public int drawCalls() {
        return drawCalls;
    }

    private void draw(Frame frame, FrameView view, Canvas target) {
        Size whole = target.size();
        FrameView.Area area = view.area;
        int left = Math.round(area.x() * whole.width());
        int top = Math.round(area.y() * whole.height());
        int right = Math.round((area.x() + area.width()) * whole.width());
        int bottom = Math.round((area.y() + area.height()) * whole.height());
        if (right <= left || bottom <= top) {
            return;
        }
        Sight sight = new Sight(frame, view, new Size(right - left, bottom - top));
        layers.forEach(layer -> layer.prepare(sight));

        gpu.aim(target.target(), left, whole.height() - bottom, sight.size);
        Color fill = view.background;
        if (fill != null) {
            gpu.renderer().setBackgroundColor(new ColorRGBA(fill.r, fill.g, fill.b, fill.a));
        }
        gpu.renderer().clearBuffers(fill != null, true, false);
        for (Pass pass : Pass.values()) {
            layers.forEach(layer -> layer.draw(pass, sight));
        }
    }

    @Override
    public void close() {
        layers.forEach(Layer::close);
        if (canvas != null) {
            canvas.close();
        }
        context.close();
        gpu.endFrame();
    }
}
