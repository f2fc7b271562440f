package dev.keel.orx.internal.translate;

import dev.keel.orx.internal.ini.Spans;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One way that an object can look: a picture, a text or nothing.
 *
 * @param graphic the section with its keys; the object itself if it has no graphic
 * @param content a texture's name, or what a text says
 * @param origin where it starts in its texture
 * @param animations those that it plays
 */
record Look(
        Kind kind,
        Keys graphic,
        String content,
        Optional<Typeface> typeface,
        Point origin,
        Box box,
        Pivot pivot,
        Optional<AnimationSet> animations) {
    /** The texture that Orx has built in. */
    static final String PIXEL = "pixel";

    private static final String TRANSPARENT = "transparent";
    private static final int MOST_CHOICES = 4096;

    enum Kind {
        NONE,
        SPRITE,
        TEXT
    }

    /** Equally likely choices. */
    static List<Look> choicesOf(Keys object) {
        List<Optional<AnimationSet>> sets = AnimationSet.choicesOf(object);
        return (sets.isEmpty() ? List.of(Optional.<AnimationSet>empty()) : sets)
                .stream()
                        .flatMap(set -> choicesOf(object, set.flatMap(AnimationSet::firstFrame)).stream()
                                .limit(MOST_CHOICES / Math.max(1, sets.size()))
                                .map(look -> set.isEmpty() ? look : look.playing(set)))
                        .toList();
    }

    private Look playing(Optional<AnimationSet> set) {
        return new Look(kind, graphic, content, typeface, origin, box, pivot, set);
    }

    /** Without a graphic it looks like the first frame of its animations, if it has any. */
    private static List<Look> choicesOf(Keys object, Optional<Frame> firstFrame) {
        Look bare = firstFrame
                .map(frame -> sprite(object, frame.keys(), frame.texture(), frame.origin(), frame.size()))
                .orElseGet(() -> of(Kind.NONE, object, object, "", Optional.empty(), Point.ZERO, Point.ZERO));
        return evenly(
                object.choices("Graphic").stream()
                        .limit(MOST_CHOICES)
                        .map(graphic ->
                                graphic.map(keys -> ofGraphic(object, keys)).orElse(List.of()))
                        .toList(),
                bare);
    }

    /** Repeats the looks of each choice, so that the choices stay equally likely however many looks each has. */
    private static List<Look> evenly(List<List<Look>> choices, Look bare) {
        List<List<Look>> filled = (choices.isEmpty() ? List.of(List.<Look>of()) : choices)
                .stream().map(looks -> looks.isEmpty() ? List.of(bare) : looks).toList();
        int room = Math.max(1, MOST_CHOICES / filled.size());
        int each = 1;
        for (List<Look> looks : filled) {
            each = Math.min(
                    room,
                    each
                            / BigInteger.valueOf(each)
                                    .gcd(BigInteger.valueOf(looks.size()))
                                    .intValue()
                            * looks.size());
        }
        int count = each;
        return filled.stream()
                .flatMap(looks -> IntStream.range(0, count).mapToObj(i -> looks.get(i % looks.size())))
                .toList();
    }

    private static List<Look> ofGraphic(Keys object, Keys graphic) {
        Source source = graphic.source();
        List<Look> looks = new ArrayList<>();
        if (graphic.first("Texture").isPresent()) {
            List<Spans> origins = graphic.vectors("TextureOrigin");
            for (String item : graphic.items("Texture")) {
                String texture = graphic.localised(item, "Texture");
                for (Point origin : cornersOf(origins)) {
                    Point size = graphic.point("TextureSize").orElseGet(() -> restOf(source, texture, origin));
                    looks.add(sprite(object, graphic, texture, origin, size));
                    if (looks.size() >= MOST_CHOICES) {
                        return looks;
                    }
                }
            }
            return looks;
        }
        return graphic.sections("Text").stream()
                .flatMap(text -> {
                    Typeface typeface = Typeface.of(text);
                    return (text.has("String") ? text.items("String") : List.of(""))
                            .stream()
                                    .map(string -> text.localised(string, "Text"))
                                    .map(string -> of(
                                            Kind.TEXT,
                                            object,
                                            graphic,
                                            string,
                                            Optional.of(typeface),
                                            Point.ZERO,
                                            typeface.measure(string)));
                })
                .limit(MOST_CHOICES)
                .toList();
    }

    /** A list or a stepped range picks a cell of a sheet. */
    private static List<Point> cornersOf(List<Spans> origins) {
        return origins.isEmpty()
                ? List.of(Point.ZERO)
                : origins.stream()
                        .flatMap(origin -> origin.x().samples().stream()
                                .flatMap(x -> origin.y().samples().stream().map(y -> new Point(x, y))))
                        .limit(MOST_CHOICES)
                        .toList();
    }

    /** The size of a texture from a corner on; zero if it is not known. */
    static Point restOf(Source source, String texture, Point origin) {
        return texture.equals(PIXEL) || texture.equals(TRANSPARENT)
                ? Point.ONE
                : source.resources()
                        .sizeOf(texture)
                        .map(size -> size.minus(origin))
                        .filter(Point::hasArea)
                        .orElse(Point.ZERO);
    }

    private static Look sprite(Keys object, Keys graphic, String texture, Point origin, Point size) {
        return of(
                texture.equals(TRANSPARENT) ? Kind.NONE : Kind.SPRITE,
                object,
                graphic,
                texture,
                Optional.empty(),
                object.point("Origin").orElse(origin),
                size);
    }

    private static Look of(
            Kind kind,
            Keys object,
            Keys graphic,
            String content,
            Optional<Typeface> typeface,
            Point origin,
            Point natural) {
        Point size = object.point("Size")
                .map(given ->
                        new Point(given.x() > 0 ? given.x() : natural.x(), given.y() > 0 ? given.y() : natural.y()))
                .orElse(natural);
        Pivot pivot = Pivot.of(object, size).or(() -> Pivot.of(graphic, size)).orElse(Pivot.TOP_LEFT);
        return new Look(
                kind, graphic, content, typeface, origin, new Box(size, pivot.in(size), 0), pivot, Optional.empty());
    }

    /** The component that draws it. */
    String component() {
        return kind == Kind.TEXT ? "Text" : "Sprite";
    }
}
