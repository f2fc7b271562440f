package dev.keel.render.internal.frame;

import com.jme3.math.ColorRGBA;
import com.jme3.texture.Texture;
import dev.keel.render.internal.gl.Canvas;
import dev.keel.render.internal.gl.Gpu;
import dev.keel.render.internal.gl.Size;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The textures that views draw into, by name. One lasts for as long as each frame has a view that names it. */
public final class Targets implements AutoCloseable {
    private static final int LONGEST_SIDE = 4096;

    private final Gpu gpu;
    private final Map<String, Pair> pairs = new HashMap<>();

    /** Two canvases, so that a view may see its own texture: it is drawn in one, and then copied to the other. */
    private record Pair(Canvas drawn, Canvas shown) {
        void close() {
            drawn.close();
            shown.close();
        }
    }

    Targets(Gpu gpu) {
        this.gpu = gpu;
    }

    /** Null if no view of this frame draws into it. It starts at the bottom left. Ask anew in each frame. */
    public @Nullable Texture texture(String name) {
        Pair pair = pairs.get(name);
        return pair == null ? null : pair.shown.texture();
    }

    /** Makes and drops textures to match a frame's views. */
    public void fit(List<FrameView> views) {
        Map<String, Size> wanted = new LinkedHashMap<>();
        for (FrameView view : views) {
            if (view.target != null) {
                wanted.putIfAbsent(view.target.name(), limited(view.target.size()));
            }
        }
        pairs.entrySet().removeIf(entry -> {
            boolean unwanted = !entry.getValue().drawn.size().equals(wanted.get(entry.getKey()));
            if (unwanted) {
                entry.getValue().close();
            }
            return unwanted;
        });
        wanted.forEach((name, size) -> pairs.computeIfAbsent(name, unused -> new Pair(blank(size), blank(size))));
    }

    public Canvas canvas(String name) {
        return Objects.requireNonNull(pairs.get(name)).drawn;
    }

    /** Lets what has been drawn be seen. */
    public void publish(String name) {
        Pair pair = Objects.requireNonNull(pairs.get(name));
        pair.drawn.stretchOver(pair.shown.target(), pair.shown.size());
    }

    private Canvas blank(Size size) {
        Canvas canvas = new Canvas(gpu, size, 1);
        gpu.clear(canvas, ColorRGBA.BlackNoAlpha);
        return canvas;
    }

    private static Size limited(Size size) {
        return new Size(
                Math.max(1, Math.min(LONGEST_SIDE, size.width())), Math.max(1, Math.min(LONGEST_SIDE, size.height())));
    }

    @Override
    public void close() {
        fit(List.of());
    }
}
