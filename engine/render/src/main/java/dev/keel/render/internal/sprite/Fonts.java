package dev.keel.render.internal.sprite;

import dev.keel.gameplay.sprites.BitmapFont;
import dev.keel.gameplay.sprites.BlendMode;
import dev.keel.gameplay.sprites.Text;
import dev.keel.reflect.Problem;
import dev.keel.render.internal.font.FontFile;
import dev.keel.render.internal.font.SystemFonts;
import dev.keel.render.internal.frame.RenderContext;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds each text its font, and each character a glyph: in that font, a built-in one, or one of the machine's. */
final class Fonts implements AutoCloseable {
    private final RenderContext context;
    private final Sheets sheets;
    private final SystemFonts system = new SystemFonts();
    private final Map<FontFile, OutlineFace> otherFaces = new HashMap<>();
    private final Map<Integer, Glyph> substitutes = new HashMap<>();
    private @Nullable OutlineFace builtIn;
    private @Nullable FontFile chinese;
    private @Nullable Glyph emptyBox;

    /** The font to lay a text out in, and whether it stands in for a file that cannot be used. */
    record Choice(Face face, boolean isPlaceholder) {}

    private record Loaded(@Nullable OutlineFace face) implements AutoCloseable {
        @Override
        public void close() {
            if (face != null) {
                face.close();
            }
        }
    }

    Fonts(RenderContext context, Sheets sheets) {
        this.context = context;
        this.sheets = sheets;
        context.files.addLoader(
                Loaded.class,
                new Loaded(null),
                file -> new Loaded(new OutlineFace(context.gpu, FontFile.read(file.path()))));
    }

    /** Null while a file loads. */
    @Nullable
    Choice of(Text text) {
        if (text.bitmapFont != null) {
            return bitmap(text.bitmapFont);
        }
        if (text.font == null) {
            return new Choice(builtIn(), false);
        }
        if (!context.files.isReady(text.font, Loaded.class)) {
            return null;
        }
        return context.files
                .find(text.font, Loaded.class)
                .map(Loaded::face)
                .map(face -> new Choice(face, false))
                .orElseGet(() -> new Choice(builtIn(), true));
    }

    private @Nullable Choice bitmap(BitmapFont font) {
        Sheet sheet = sheets.of(font.texture, BlendMode.ALPHA);
        if (sheet == null) {
            return null;
        }
        boolean usable = font.texture != null && sheet.kind() != Sheet.Kind.PLACEHOLDER;
        return new Choice(usable ? new BitmapFace(font, sheet) : builtIn(), !usable);
    }

    /** A character that no font has is an empty box. */
    Glyph glyph(Face face, int codePoint) {
        Glyph own = face.glyph(codePoint);
        return own == null ? substitutes.computeIfAbsent(codePoint, this::substitute) : own;
    }

    private Glyph substitute(int codePoint) {
        Glyph glyph = builtIn().glyph(codePoint);
        FontFile font = glyph == null ? fontWith(codePoint) : null;
        if (font != null) {
            glyph = otherFaces
                    .computeIfAbsent(font, unused -> new OutlineFace(context.gpu, font))
                    .glyph(codePoint);
        }
        return glyph == null ? emptyBox(codePoint) : glyph;
    }

    private @Nullable FontFile fontWith(int codePoint) {
        if (chinese == null) {
            chinese = FontFile.chinese();
        }
        return chinese.has(codePoint) ? chinese : system.with(codePoint);
    }

    private Glyph emptyBox(int codePoint) {
        if (emptyBox == null) {
            Area frame = new Area(new Rectangle2D.Float(0.1f, -0.75f, 0.55f, 0.75f));
            frame.subtract(new Area(new Rectangle2D.Float(0.17f, -0.68f, 0.41f, 0.61f)));
            emptyBox = builtIn().pack(new FontFile.Outline(frame, 0.75f));
            context.world.report(
                    Problem.warning("no font has '%s' (U+%04X), so it and others like it are drawn as boxes"
                                    .formatted(Character.toString(codePoint), codePoint))
                            .withFix("put a font that has it in the project, and name it in Text.font"));
        }
        return emptyBox;
    }

    private OutlineFace builtIn() {
        if (builtIn == null) {
            builtIn = new OutlineFace(context.gpu, FontFile.latin());
        }
        return builtIn;
    }

    @Override
    public void close() {
        otherFaces.values().forEach(OutlineFace::close);
        if (builtIn != null) {
            builtIn.close();
        }
    }
}
