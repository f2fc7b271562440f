package dev.keel.render.internal.font;

import dev.keel.render.internal.assets.BadFileException;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.fontbox.cff.CFFCIDFont;
import org.apache.fontbox.cff.CFFFont;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.HorizontalHeaderTable;
import org.apache.fontbox.ttf.KerningSubtable;
import org.apache.fontbox.ttf.KerningTable;
import org.apache.fontbox.ttf.OTFParser;
import org.apache.fontbox.ttf.OpenTypeFont;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeCollection;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A TrueType or OpenType font. Lengths are in ems, and Y points down from the baseline.
 *
 * <p>The JDK's own font classes are not used: they are native code, and fail on a machine that has no fonts.
 */
public final class FontFile {
    private static final String LATIN = "com/formdev/flatlaf/fonts/inter/Inter-Regular.otf";
    private static final String CHINESE = "dev/keel/render/font/NotoSansSC-Common.otf";
    private static final long LARGEST_MEGABYTES = 128;

    private static final int COLLECTION_TAG = 0x74746366;
    private static final int OPEN_TYPE_TAG = 0x4F54544F;
    private static final int COUNT_AT = 8;

    // Held, because a logger that nothing refers to is collected and forgets its level.
    private static final Logger PARSER_LOG = Logger.getLogger("org.apache.fontbox");

    static {
        if (PARSER_LOG.getLevel() == null) {
            PARSER_LOG.setLevel(Level.OFF);
        }
    }

    private final TrueTypeFont font;
    private final CmapLookup glyphs;
    private final @Nullable KerningSubtable kerning;
    private final float emsPerUnit;
    private final float ascent;
    private final float lineHeight;

    /** A glyph's shape, and how far it moves the pen. */
    public record Outline(Shape shape, float advance) {}

    private FontFile(TrueTypeFont font) throws IOException {
        this.font = font;
        font.setEnableGsub(false);
        glyphs = font.getUnicodeCmapLookup(false);
        KerningTable pairs = font.getKerning();
        kerning = pairs == null ? null : pairs.getHorizontalKerningSubtable();
        HorizontalHeaderTable lines = font.getHorizontalHeader();
        if (font.getUnitsPerEm() <= 0 || font.getNumberOfGlyphs() <= 0) {
            throw new IOException("no glyphs");
        }
        emsPerUnit = 1f / font.getUnitsPerEm();
        float height = (lines.getAscender() - lines.getDescender() + lines.getLineGap()) * emsPerUnit;
        ascent = height > 0 ? (lines.getAscender() + lines.getLineGap() / 2f) * emsPerUnit : 1;
        lineHeight = height > 0 ? height : 1.25f;
        // Fails here for a font of bitmaps alone, or of outlines in a form that cannot be read.
        shapeOf(0);
    }

    /** Comes with the renderer, and also has Greek and Cyrillic. */
    public static FontFile latin() {
        return resource(LATIN);
    }

    /** Comes with the renderer, and has the common characters, simplified and traditional, and kana. */
    public static FontFile chinese() {
        return resource(CHINESE);
    }

    /** The files of those two. */
    public static List<byte[]> builtIn() {
        return List.of(bytesOf(LATIN), bytesOf(CHINESE));
    }

    private static FontFile resource(String name) {
        try {
            return parse(bytesOf(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] bytesOf(String name) {
        try (InputStream bytes = FontFile.class.getClassLoader().getResourceAsStream(name)) {
            return Objects.requireNonNull(bytes, name).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Of a collection, the first font. */
    public static FontFile read(Path file) throws IOException {
        if (Files.size(file) > LARGEST_MEGABYTES << 20) {
            throw new BadFileException("the font is larger than " + LARGEST_MEGABYTES + " MB");
        }
        return parse(Files.readAllBytes(file));
    }

    private static FontFile parse(byte[] bytes) throws BadFileException {
        try {
            int tag = ByteBuffer.wrap(bytes).getInt();
            if (tag == COLLECTION_TAG) {
                return new FontFile(firstOf(bytes));
            }
            TTFParser parser = tag == OPEN_TYPE_TAG ? new OTFParser() : new TTFParser();
            return new FontFile(parser.parse(new RandomAccessReadBuffer(bytes)));
        } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError e) {
            // The parser takes a damaged length at its word, and may ask for one vast array.
            throw new BadFileException("the file is damaged, or is not a TrueType or OpenType font with outlines");
        }
    }

    /** The parser reads every font of a collection, which takes seconds, so the header is made to list just one. */
    private static TrueTypeFont firstOf(byte[] bytes) throws IOException {
        ByteBuffer.wrap(bytes).putInt(COUNT_AT, 1);
        List<TrueTypeFont> fonts = new ArrayList<>();
        new TrueTypeCollection(new ByteArrayInputStream(bytes)).processAllFonts(fonts::add);
        return fonts.get(0);
    }

    /** From the top of a line to its baseline. */
    public float ascent() {
        return ascent;
    }

    public float lineHeight() {
        return lineHeight;
    }

    public boolean has(int codePoint) {
        return glyphs.getGlyphId(codePoint) != 0;
    }

    /** Null if the font lacks it, or its glyph is damaged. */
    public @Nullable Outline outline(int codePoint) {
        int glyph = glyphs.getGlyphId(codePoint);
        try {
            return glyph == 0 ? null : new Outline(shapeOf(glyph), font.getAdvanceWidth(glyph) * emsPerUnit);
        } catch (IOException | RuntimeException | StackOverflowError e) {
            return null;
        }
    }

    /** What to add to the distance between two neighbours. */
    public float kerning(int left, int right) {
        return kerning == null ? 0 : kerning.getKerning(glyphs.getGlyphId(left), glyphs.getGlyphId(right)) * emsPerUnit;
    }

    private Shape shapeOf(int glyph) throws IOException {
        Shape units;
        if (font instanceof OpenTypeFont openType && openType.isPostScript()) {
            CFFFont outlines = openType.getCFF().getFont();
            // Chinese, Japanese and Korean fonts have a second numbering of their glyphs.
            int key = outlines instanceof CFFCIDFont ? outlines.getCharset().getCIDForGID(glyph) : glyph;
            units = outlines.getType2CharString(key).getPath();
        } else {
            GlyphData data = font.getGlyph().getGlyph(glyph);
            units = data == null ? new Path2D.Float() : data.getPath();
        }
        return AffineTransform.getScaleInstance(emsPerUnit, -emsPerUnit).createTransformedShape(units);
    }
}
