package dev.keel.render.internal.sprite;

import dev.keel.gameplay.sprites.BitmapFont;
import dev.keel.gameplay.sprites.Rect;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A {@link BitmapFont} cut out of its picture. An em is the height of a letter. */
final class BitmapFace implements Face {
    /** Where the baseline is taken to be, for the letters that another font has to supply. */
    private static final float ASCENT = 0.8f;

    private final Map<Integer, Glyph> glyphs = new HashMap<>();
    private final boolean smooth;

    BitmapFace(BitmapFont font, Sheet sheet) {
        smooth = font.smooth;
        Rect area = sheet.clip(font.region, new Rect());
        float height = font.characterSize.y;
        float x = 0;
        float y = 0;
        int[] characters = font.characters.codePoints().toArray();
        for (int i = 0; i < characters.length && height > 0; i++) {
            float width = i < font.widths.size() ? font.widths.get(i) : font.characterSize.x;
            if (x > 0 && x + width > area.width) {
                x = 0;
                y += height + font.spacing.y;
            }
            if (width > 0 && y + height <= area.height) {
                Rect box = new Rect(0, -ASCENT, width / height, 1);
                Rect region = new Rect(area.x + x, area.y + y, width, height);
                glyphs.putIfAbsent(characters[i], new Glyph(box.width, sheet, box, region));
            }
            x += width + font.spacing.x;
        }
        glyphs.putIfAbsent((int) ' ', Glyph.blank(height > 0 ? font.characterSize.x / height : 0));
    }

    @Override
    public float ascent() {
        return ASCENT;
    }

    @Override
    public float lineHeight() {
        return 1;
    }

    @Override
    public @Nullable Glyph glyph(int codePoint) {
        return glyphs.get(codePoint);
    }

    @Override
    public boolean isSmooth() {
        return smooth;
    }
}
