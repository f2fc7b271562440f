package dev.keel.render.internal.sprite;

import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.keel.gameplay.sprites.Rect;
import dev.keel.render.internal.font.DistanceField;
import dev.keel.render.internal.font.FontFile;
import dev.keel.render.internal.gl.Gpu;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A font file with the glyphs that have been used so far, packed row by row into sheets. */
final class OutlineFace implements Face, AutoCloseable {
    private static final int SIDE = 1024;

    private final Gpu gpu;
    private final FontFile font;
    private final Map<Integer, Optional<Glyph>> glyphs = new HashMap<>();
    private final List<Sheet> sheets = new ArrayList<>();
    private int x;
    private int y;
    private int rowHeight;

    OutlineFace(Gpu gpu, FontFile font) {
        this.gpu = gpu;
        this.font = font;
    }

    @Override
    public float ascent() {
        return font.ascent();
    }

    @Override
    public float lineHeight() {
        return font.lineHeight();
    }

    @Override
    public float kerning(int left, int right) {
        return font.kerning(left, right);
    }

    @Override
    public @Nullable Glyph glyph(int codePoint) {
        return glyphs.computeIfAbsent(
                        codePoint,
                        unused -> Optional.ofNullable(font.outline(codePoint)).map(this::pack))
                .orElse(null);
    }

    Glyph pack(FontFile.Outline outline) {
        DistanceField field = DistanceField.of(outline.shape());
        if (field == null) {
            return Glyph.blank(outline.advance());
        }
        Sheet sheet = roomFor(field);
        Image image = sheet.texture().getImage();
        ByteBuffer pixels = image.getData(0).clear();
        for (int row = 0; row < field.height; row++) {
            for (int column = 0; column < field.width; column++) {
                pixels.put((SIDE - 1 - y - row) * SIDE + x + column, field.at(column, row));
            }
        }
        image.setUpdateNeeded();
        Rect region = new Rect(x, y, field.width, field.height);
        x += field.width;
        rowHeight = Math.max(rowHeight, field.height);
        float em = DistanceField.PIXELS_PER_EM;
        Rect box = new Rect(field.left / em, field.top / em, field.width / em, field.height / em);
        return new Glyph(outline.advance(), sheet, box, region);
    }

    private Sheet roomFor(DistanceField field) {
        if (x + field.width > SIDE) {
            x = 0;
            y += rowHeight;
            rowHeight = 0;
        }
        if (sheets.isEmpty() || y + field.height > SIDE) {
            ByteBuffer blank = BufferUtils.createByteBuffer(SIDE * SIDE);
            Image image = new Image(Image.Format.Luminance8, SIDE, SIDE, blank, ColorSpace.Linear);
            sheets.add(new Sheet(new Texture2D(image), Sheet.Kind.DISTANCES));
            x = 0;
            y = 0;
            rowHeight = 0;
        }
        return sheets.get(sheets.size() - 1);
    }

    @Override
    public void close() {
        sheets.forEach(sheet -> gpu.release(sheet.texture()));
    }
}
