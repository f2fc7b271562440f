package dev.keel.render.internal.sprite;

import dev.keel.gameplay.sprites.BitmapFont;
import dev.keel.gameplay.sprites.Text;
import dev.keel.reflect.Values;
import dev.keel.scene.Asset;
import java.text.BreakIterator;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A text broken into lines, with a place for each glyph. Lengths are in ems from its top left. */
final class TextLayout {
    /** More would take seconds, and could not be read. */
    private static final int MOST_CHARACTERS = 100_000;

    private static final String TAB = "    ";

    /** Lets a line fit that is as wide as allowed but for rounding. */
    private static final float SLACK = 1e-4f;

    /** Those that are not blank, each at its pen's position. */
    final List<Placed> glyphs = new ArrayList<>();

    final Fonts.Choice font;
    final float width;
    final float height;

    private final Fonts fonts;
    private final Source source;
    private final @Nullable BitmapFont bitmapFont;
    private final List<Line> lines = new ArrayList<>();

    record Placed(Glyph glyph, float x, float y) {}

    private record Line(String characters, float width) {}

    /** All of a text that decides its layout. */
    private record Source(String string, @Nullable Asset font, float wrap, Text.Align align, float lineSpacing) {
        Source(Text text) {
            this(
                    text.string,
                    text.font,
                    text.wrapWidth > 0 ? text.wrapWidth / text.size : 0,
                    text.align,
                    text.lineSpacing);
        }
    }

    TextLayout(Text text, Fonts.Choice font, Fonts fonts) {
        this.font = font;
        this.fonts = fonts;
        source = new Source(text);
        bitmapFont = text.bitmapFont == null ? null : Values.copy(text.bitmapFont);
        for (String paragraph : printable(text.string).split("\n", -1)) {
            breakUp(paragraph);
        }
        width = (float) lines.stream().mapToDouble(Line::width).max().orElse(0);
        float pitch = font.face().lineHeight() * text.lineSpacing;
        height = font.face().lineHeight() + pitch * (lines.size() - 1);
        float share = text.align == Text.Align.CENTER ? 0.5f : text.align == Text.Align.RIGHT ? 1 : 0;
        for (int i = 0; i < lines.size(); i++) {
            place(
                    lines.get(i).characters(),
                    (width - lines.get(i).width()) * share,
                    font.face().ascent() + i * pitch);
        }
    }

    /** Whether laying this text out would give the same. */
    boolean fits(Text text) {
        BitmapFont other = text.bitmapFont;
        boolean sameLetters =
                other == null ? bitmapFont == null : bitmapFont != null && Values.equal(bitmapFont, other);
        return sameLetters && source.equals(new Source(text));
    }

    private static String printable(@Nullable String string) {
        String head = string == null ? "" : string.substring(0, Math.min(string.length(), MOST_CHARACTERS));
        StringBuilder result = new StringBuilder();
        Normalizer.normalize(head.replace("\t", TAB), Normalizer.Form.NFC)
                .codePoints()
                .filter(TextLayout::isPrintable)
                .forEach(result::appendCodePoint);
        return result.toString();
    }

    private static boolean isPrintable(int codePoint) {
        int type = Character.getType(codePoint);
        boolean selectsVariant = codePoint >= 0xFE00 && codePoint <= 0xFE0F;
        return codePoint == '\n' || (type != Character.CONTROL && type != Character.FORMAT && !selectsVariant);
    }

    private void breakUp(String paragraph) {
        int start = 0;
        BreakIterator breaks = source.wrap() > 0 ? BreakIterator.getLineInstance(Locale.ROOT) : null;
        if (breaks != null) {
            breaks.setText(paragraph);
            int lastBreak = 0;
            int nextBreak = breaks.next();
            float pen = 0;
            for (int i = 0; i < paragraph.length(); i += Character.charCount(paragraph.codePointAt(i))) {
                while (nextBreak != BreakIterator.DONE && nextBreak <= i) {
                    lastBreak = nextBreak;
                    nextBreak = breaks.next();
                }
                pen += advance(paragraph, i);
                if (pen > source.wrap() + SLACK && i > start && paragraph.charAt(i) != ' ') {
                    // A word that is wider than a line is cut where it must be.
                    int end = lastBreak > start ? lastBreak : i;
                    addLine(paragraph.substring(start, end).stripTrailing());
                    start = end;
                    pen = measure(paragraph.substring(start, i)) + advance(paragraph, i);
                }
            }
        }
        addLine(paragraph.substring(start));
    }

    private void addLine(String characters) {
        lines.add(new Line(characters, measure(characters)));
    }

    private float measure(String characters) {
        float pen = 0;
        for (int i = 0; i < characters.length(); i += Character.charCount(characters.codePointAt(i))) {
            pen += advance(characters, i);
        }
        return pen;
    }

    private void place(String characters, float left, float baseline) {
        float pen = left;
        for (int i = 0; i < characters.length(); i += Character.charCount(characters.codePointAt(i))) {
            Glyph glyph = fonts.glyph(font.face(), characters.codePointAt(i));
            if (glyph.sheet() != null) {
                glyphs.add(new Placed(glyph, pen, baseline));
            }
            pen += advance(characters, i);
        }
    }

    private float advance(String characters, int index) {
        int codePoint = characters.codePointAt(index);
        int next = index + Character.charCount(codePoint);
        float kerning = next < characters.length() ? font.face().kerning(codePoint, characters.codePointAt(next)) : 0;
        return fonts.glyph(font.face(), codePoint).advance() + kerning;
    }
}
