package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import dev.keel.orx.internal.ini.Reads;
import dev.keel.orx.internal.ini.Span;
import dev.keel.orx.internal.ini.Spans;
import java.util.Arrays;
import java.util.Optional;

/**
 * The font of a text.
 *
 * @param fields what a {@code Text} needs to show it
 * @param letter the size of an average letter
 */
record Typeface(Node.Mapping fields, Point letter) {
    private static final Point BUILT_IN = new Point(8, 14);
    private static final double TRUE_TYPE_SIZE = 32;
    private static final double WIDTH_BY_HEIGHT = 0.55;

    static Typeface of(Keys text) {
        Optional<Keys> font = text.first("Font")
                .map(name -> text.localised(name, "Text"))
                .filter(name -> !name.equals("default"))
                .flatMap(name -> text.named(name, "Font"));
        return font.flatMap(keys -> trueType(keys).or(() -> bitmap(keys)))
                .orElseGet(() -> sized(new Fields(), BUILT_IN));
    }

    private static Typeface sized(Fields fields, Point letter) {
        return new Typeface(fields.put("size", Math.max(0, letter.y())).node(), letter);
    }

    private static Optional<Typeface> trueType(Keys font) {
        return font.first("Typeface").map(file -> {
            Resources resources = font.source().resources();
            String group = resources.find("Font", file).isPresent() ? "Font" : "Texture";
            double height = font.first("CharacterSize")
                    .flatMap(item -> Reads.vector(item).map(Spans::y).or(() -> Reads.number(item)))
                    .map(Span::middle)
                    .orElse(TRUE_TYPE_SIZE);
            return sized(
                    new Fields().put("font", resources.path(group, file, font.locationOf("Typeface"))),
                    new Point(height * WIDTH_BY_HEIGHT, height));
        });
    }

    private static Optional<Typeface> bitmap(Keys font) {
        return font.first("Texture").map(texture -> {
            Optional<Point> cell = font.point("CharacterSize");
            double[] widths = cell.isPresent()
                    ? new double[0]
                    : font.numbers("CharacterWidthList").stream()
                            .mapToDouble(Span::middle)
                            .toArray();
            Point letter = cell.orElseGet(
                    () -> new Point(Arrays.stream(widths).average().orElse(0), font.number("CharacterHeight", 0)));
            Point origin = font.point("TextureOrigin").orElse(Point.ZERO);
            Fields bitmap = new Fields()
                    .put("texture", font.source().resources().path("Texture", texture, font.locationOf("Texture")))
                    .put(
                            "region",
                            Appearance.region(origin, font.point("TextureSize").orElse(Point.ZERO)))
                    .put("characters", String.join("#", font.items("CharacterList")))
                    .put("characterSize", letter.node())
                    .put("widths", Nodes.numbers(widths))
                    .put("spacing", font.point("CharacterSpacing").map(Point::node))
                    .putIf("smooth", Appearance.isSmoothByDefault(font.source()));
            return sized(new Fields().put("bitmapFont", bitmap), letter);
        });
    }

    /** Exact if all its letters are equally wide. */
    Point measure(String string) {
        int longest = string.lines()
                .mapToInt(line -> line.codePointCount(0, line.length()))
                .max()
                .orElse(0);
        return letter.times(
                new Point(longest, (double) Math.max(1, string.lines().count())));
    }
}
