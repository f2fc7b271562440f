package dev.keel.render.internal.sprite;

import dev.keel.gameplay.sprites.BlendMode;
import dev.keel.gameplay.sprites.Rect;
import dev.keel.gameplay.sprites.Sprite;
import dev.keel.gameplay.sprites.Text;
import dev.keel.gameplay.visual.Color;
import dev.keel.render.internal.assets.AssetFiles;
import dev.keel.render.internal.frame.RenderContext;
import dev.keel.scene.Transform;
import java.util.Objects;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;

/** Turns sprites and texts into the quads of their items. */
final class Composer implements AutoCloseable {
    private static final Vector2fc ONCE = new Vector2f(1);
    private static final Rect WHOLE = new Rect();
    private static final Color WHITE = new Color();
    private static final Color MAGENTA = new Color(1, 0, 1);

    /** The side of a placeholder whose sprite gives no size, in pixels. */
    private static final float PLACEHOLDER_SIDE = 32;

    final Quads quads;
    final Plane inWorld = new Plane();
    final Plane onScreen = new Plane();
    final Sheets sheets;

    private final Fonts fonts;
    private final AssetFiles files;
    private final Rect box = new Rect();
    private final Rect region = new Rect();
    private final Vector3f position = new Vector3f();
    private final Vector3f xAxis = new Vector3f();
    private final Vector3f yAxis = new Vector3f();

    Composer(RenderContext context) {
        files = context.files;
        quads = new Quads(context.gpu);
        sheets = new Sheets(context);
        fonts = new Fonts(context, sheets);
    }

    /** Returns false if it has to be a placeholder. */
    boolean compose(Item item, Sprite sprite, Sheet wanted, Mount mount) {
        wanted.clip(sprite.region, region);
        // A region that misses its picture is a mistake that should be seen.
        boolean usable = wanted.kind() != Sheet.Kind.PLACEHOLDER && region.width > 0 && region.height > 0;
        if (!usable) {
            region.width = sprite.region.width > 0 ? sprite.region.width : PLACEHOLDER_SIDE;
            region.height = sprite.region.height > 0 ? sprite.region.height : PLACEHOLDER_SIDE;
        }
        Vector2f size = sprite.size;
        float unitsAcross = size.x != 0 ? size.x / region.width : size.y != 0 ? size.y / region.height : 1;
        float unitsDown = size.y != 0 ? size.y / region.height : unitsAcross;
        Vector2f pivot = mount.pivot(sprite.pivot);
        boolean mirrorsInPlace = mount.screen() != null;
        box.width = region.width * unitsAcross;
        box.height = region.height * unitsDown;
        box.x = -pivot.x * box.width - sprite.pivotPixels.x * unitsAcross;
        box.y = -pivot.y * box.height - sprite.pivotPixels.y * unitsDown;
        if (sprite.flipX) {
            box.x = mirrorsInPlace ? box.x + box.width : -box.x;
            box.width = -box.width;
        }
        if (sprite.flipY) {
            box.y = mirrorsInPlace ? box.y + box.height : -box.y;
            box.height = -box.height;
        }
        arrange(item, mount, sprite.group, usable ? sprite.blend : BlendMode.ALPHA, 1);
        if (usable) {
            item.setSheet(0, wanted);
            int flags = mount.flags() | flagsOf(sprite.blend) | (sprite.smooth ? Quads.SMOOTH : 0);
            quads.paint(item.slots[0], box, region, sprite.color, sprite.alpha, sprite.repeat, flags);
        } else {
            Sheet chequer = sheets.placeholder();
            item.setSheet(0, chequer);
            quads.paint(item.slots[0], box, chequer.clip(WHOLE, region), WHITE, sprite.alpha, ONCE, mount.flags());
        }
        return usable;
    }

    /** Returns false, and leaves the item as it was, while the font loads. */
    boolean compose(Item item, Text text, Mount mount) {
        TextLayout layout = item.layout;
        if (layout == null || item.reloadsAtLayout != files.reloads() || !layout.fits(text)) {
            Fonts.Choice font = fonts.of(text);
            if (font == null) {
                return false;
            }
            layout = new TextLayout(text, font, fonts);
            item.layout = layout;
            item.reloadsAtLayout = files.reloads();
        }
        int count = layout.glyphs.size();
        arrange(item, mount, text.group, text.blend, text.outline == null ? count : 2 * count);
        int flags = mount.flags() | (flagsOf(text.blend) & ~Quads.OPAQUE);
        // All edges go first, so that none covers its neighbour's letter.
        if (text.outline != null) {
            write(item, 0, layout, text, mount, text.outline, flags | Quads.OUTLINE);
        }
        Color color = layout.font.isPlaceholder() ? MAGENTA : text.color;
        write(item, item.slots.length - count, layout, text, mount, color, flags);
        return true;
    }

    private void write(Item item, int first, TextLayout layout, Text text, Mount mount, Color color, int flags) {
        Vector2f pivot = mount.pivot(text.pivot);
        float left = -pivot.x * layout.width * text.size - text.pivotOffset.x;
        float top = -pivot.y * layout.height * text.size - text.pivotOffset.y;
        if (mount.screen() != null) {
            // A baseline between two rows of pixels is blurred.
            float ascent = layout.font.face().ascent() * text.size;
            top = layout.font.face() instanceof OutlineFace ? Math.round(top + ascent) - ascent : Math.round(top);
            left = Math.round(left);
        }
        int smooth = layout.font.face().isSmooth() ? Quads.SMOOTH : 0;
        for (int i = 0; i < layout.glyphs.size(); i++) {
            TextLayout.Placed placed = layout.glyphs.get(i);
            Glyph glyph = placed.glyph();
            Sheet sheet = Objects.requireNonNull(glyph.sheet());
            box.x = left + (placed.x() + glyph.box().x) * text.size;
            box.y = top + (placed.y() + glyph.box().y) * text.size;
            box.width = glyph.box().width * text.size;
            box.height = glyph.box().height * text.size;
            boolean distances = sheet.kind() == Sheet.Kind.DISTANCES;
            float alpha = distances || (flags & Quads.OUTLINE) == 0 ? text.alpha : 0;
            item.setSheet(first + i, sheet);
            quads.paint(
                    item.slots[first + i],
                    box,
                    glyph.region(),
                    color,
                    alpha,
                    ONCE,
                    flags | (distances ? Quads.DISTANCES : smooth));
        }
    }

    private void arrange(Item item, Mount mount, String group, BlendMode blend, int quadCount) {
        item.arrange(mount.screen() == null ? inWorld : onScreen, group, blend, mount.shading(), quadCount);
    }

    static int flagsOf(BlendMode blend) {
        return blend == BlendMode.ADD ? Quads.ADDS : blend == BlendMode.NONE ? Quads.OPAQUE : 0;
    }

    void place(Item item, Transform pose, Mount mount) {
        mount.resolve(pose, position, xAxis, yAxis);
        item.place(position, xAxis, yAxis, mount.follow());
    }

    @Override
    public void close() {
        fonts.close();
        sheets.close();
        quads.close();
    }
}
