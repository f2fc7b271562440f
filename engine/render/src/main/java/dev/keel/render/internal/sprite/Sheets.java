package dev.keel.render.internal.sprite;

import com.jme3.texture.Texture;
import dev.keel.ecs.Entity;
import dev.keel.gameplay.sprites.BlendMode;
import dev.keel.render.internal.assets.Picture;
import dev.keel.render.internal.frame.FrameView;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.render.internal.gl.Gpu;
import dev.keel.scene.Asset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The pictures of sprites. Their colours are multiplied by their opacity, so that clear pixels add no fringe. */
final class Sheets implements AutoCloseable {
    private static final int DOT_SIDE = 64;

    private final RenderContext context;
    private final Loaded white;
    private final Loaded dot;
    private final Sheet placeholder;

    /** What this frame has asked for. The world's assets decide how long a picture lives. */
    private final Map<Asset, Sheet> recent = new HashMap<>();

    private record Loaded(Gpu gpu, Sheet sheet) implements AutoCloseable {
        @Override
        public void close() {
            gpu.release(sheet.texture());
        }
    }

    Sheets(RenderContext context) {
        this.context = context;
        white = load(new Picture(1, 1, new int[] {0xFFFFFFFF}));
        dot = load(softDot());
        placeholder = new Sheet(context.textures.placeholder(), Sheet.Kind.PLACEHOLDER);
        context.files.addLoader(Loaded.class, white, file -> load(Picture.read(file.path())));
    }

    private static Picture softDot() {
        int[] pixels = new int[DOT_SIDE * DOT_SIDE];
        double radius = DOT_SIDE / 2.0;
        for (int y = 0; y < DOT_SIDE; y++) {
            for (int x = 0; x < DOT_SIDE; x++) {
                double inside = Math.max(0, 1 - Math.hypot(x + 0.5 - radius, y + 0.5 - radius) / radius);
                int alpha = (int) Math.round(255 * inside * inside * (3 - 2 * inside));
                pixels[y * DOT_SIDE + x] = alpha << 24 | 0xFFFFFF;
            }
        }
        return new Picture(DOT_SIDE, DOT_SIDE, pixels);
    }

    private Loaded load(Picture picture) {
        int[] pixels = picture.pixels();
        Arrays.setAll(pixels, i -> premultiply(pixels[i]));
        return new Loaded(context.gpu, new Sheet(picture.toTexture(), Sheet.Kind.PICTURE));
    }

    private static int premultiply(int pixel) {
        int alpha = pixel >>> 24;
        int result = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            result |= ((((pixel >> shift) & 0xFF) * alpha + 127) / 255) << shift;
        }
        return result;
    }

    void beginFrame() {
        recent.clear();
    }

    /** Null while it loads. */
    @Nullable
    Sheet of(@Nullable Asset file, BlendMode blend) {
        if (file == null) {
            return white.sheet();
        }
        if (blend == BlendMode.NONE || blend == BlendMode.PREMULTIPLIED) {
            return context.textures.isReady(file)
                    ? asItIs(context.textures.find(file).orElse(null))
                    : null;
        }
        Sheet sheet = recent.get(file);
        if (sheet == null && context.files.isReady(file, Loaded.class)) {
            sheet = context.files.find(file, Loaded.class).map(Loaded::sheet).orElse(placeholder);
            recent.put(file, sheet);
        }
        return sheet;
    }

    /** What a viewport draws, or the placeholder if it draws into no texture. */
    Sheet live(@Nullable Entity viewport) {
        return asItIs(viewport == null ? null : context.targets.texture(FrameView.Target.nameOf(viewport)));
    }

    /** For particles with no picture. */
    Sheet dot() {
        return dot.sheet();
    }

    Sheet placeholder() {
        return placeholder;
    }

    private Sheet asItIs(@Nullable Texture texture) {
        return texture == null ? placeholder : new Sheet(texture, Sheet.Kind.PICTURE);
    }

    @Override
    public void close() {
        white.close();
        dot.close();
    }
}
