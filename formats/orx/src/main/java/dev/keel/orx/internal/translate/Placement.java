package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import dev.keel.orx.internal.ini.Reads;
import dev.keel.orx.internal.ini.Span;
import dev.keel.orx.internal.ini.Spans;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Where an object starts.
 *
 * @param own its box
 * @param space that of the camera or object that it is in, if any
 */
record Placement(Keys object, Box own, Optional<Box> space) {
    private static final Pattern WORDS = Pattern.compile("(?i)left|right|top|bottom|center");
    private static final Pattern OFFSET = Pattern.compile("[-+.({\\d]");
    private static final String PIVOT_MARK = "->";
    private static final int SPHERICAL_SAMPLES = 256;

    /** Whether it depends on the size of the object that makes it. */
    static boolean goesByParent(Keys object) {
        return object.first("ParentCamera").isEmpty()
                && (object.has("UseParentSpace")
                        || !stretch(object.word("Scale")).isEmpty()
                        || object.items("Position").stream().anyMatch(WORDS.asPredicate()));
    }

    /** The transform of a spawner or a camera, which have no size. */
    static Fields plain(Keys section) {
        return new Placement(section, Box.NONE, Optional.empty()).transform("frame scale");
    }

    Fields transform() {
        return transform("scale");
    }

    private Box parent() {
        return space.orElse(Box.NONE);
    }

    private Fields transform(String scaleDraw) {
        boolean relative = usesParent("position");
        List<Spans> positions = object.has("Position")
                ? object.items("Position").stream()
                        .map(item -> position(item, relative))
                        .toList()
                : sphericalPositions();
        return new Fields()
                .put("position", Nodes.pick(positions, Nodes::vector))
                .put("rotation", Nodes.pick(object.numbers("Rotation"), Nodes::rotation))
                .put("scale", Nodes.pick(object.items("Scale"), item -> scaleNode(item, scaleDraw)));
    }

    /** Of a lone number, X and Y are drawn as one. */
    private Node scaleNode(String item, String draw) {
        Spans scale = scale(item, usesParent("scale"));
        return Reads.vector(item).isPresent()
                ? Nodes.vector(scale)
                : Nodes.list(Nodes.range(scale.x(), draw), Nodes.range(scale.y(), draw), Nodes.number(1));
    }

    private boolean usesParent(String aspect) {
        String word = object.word("UseParentSpace");
        if (space.isEmpty()) {
            return false;
        }
        return word.isEmpty()
                ? object.first("ParentCamera").isPresent()
                : Appearance.names(word, aspect) || Reads.flag(word).orElse(false);
    }

    private Spans position(String item, boolean relative) {
        int mark = item.indexOf(PIVOT_MARK);
        String place = mark < 0 ? item : item.substring(mark + PIVOT_MARK.length());
        Point start = mark < 0 ? Point.ZERO : shiftToPivot(item.substring(0, mark));
        if (WORDS.matcher(place).find()) {
            start = start.plus(parent().at(Point.ofWords(place)));
            Matcher offset = OFFSET.matcher(place);
            place = offset.find() ? place.substring(offset.start()) : "0";
        }
        String numbers = place;
        Optional<Spans> offset =
                Reads.vector(numbers).or(() -> Reads.number(numbers).map(z -> new Spans(Span.ZERO, Span.ZERO, z)));
        if (offset.isEmpty() && !numbers.isBlank()) {
            object.remark("Position", "Position is not a vector, a number or an alignment, so it is ignored");
        }
        Spans given = offset.orElse(Spans.ZERO);
        return (relative ? given.times(parent().size().x(), parent().size().y(), parent().depth()) : given)
                .plus(start.x(), start.y(), 0);
    }

    /** How far the object must move for another of its points to be where its pivot would. */
    private Point shiftToPivot(String other) {
        return own.pivot()
                .minus(Pivot.parse(other, own.size()).in(own.size()))
                .times(typicalScale())
                .turned(object.typical("Rotation"));
    }

    /** The middle of what it may be. */
    Point typicalScale() {
        return object.first("Scale")
                .map(item -> Point.middleOf(scale(item, usesParent("scale"))))
                .orElse(Point.ONE);
    }

    private Spans scale(String item, boolean relative) {
        Point toParent = parent().size().over(own.size().hasArea() ? own.size() : Point.ONE);
        String stretch = stretch(item.toLowerCase(Locale.ROOT));
        if (!stretch.isEmpty()) {
            double factor =
                    stretch.equals("fit") ? Math.min(toParent.x(), toParent.y()) : Math.max(toParent.x(), toParent.y());
            return Spans.of(factor, factor, 1);
        }
        Spans given = Reads.vector(item).orElseGet(() -> {
            Span all = Reads.number(item).orElse(Span.ZERO);
            return new Spans(all, all, all);
        });
        if (!relative) {
            return new Spans(given.x(), given.y(), Span.of(1));
        }
        // An axis that is 0 follows the other, and so keeps the graphic's shape.
        Span x = given.x().times(toParent.x());
        Span y = given.y().times(toParent.y());
        return new Spans(x.equals(Span.ZERO) ? y : x, y.equals(Span.ZERO) ? x : y, Span.of(1));
    }

    private static String stretch(String word) {
        return word.equals("fit") || word.equals("fill") ? word : "";
    }

    /** A range of radii and angles is no box, so it becomes points that are spread evenly through it. */
    private List<Spans> sphericalPositions() {
        List<Spans> ranges = object.vectors("SphericalPosition");
        boolean fixed = ranges.stream().allMatch(Spans::isFixed);
        int each = fixed ? 1 : Math.max(1, SPHERICAL_SAMPLES / ranges.size());
        return ranges.stream()
                .flatMap(range -> IntStream.range(0, each).mapToObj(i -> {
                    double radius = range.x().at((i * 0.618034 + 0.5) % 1);
                    double tilt = Math.toRadians(range.z().at((i * 0.414214 + 0.5) % 1));
                    Point flat = new Point(radius * StrictMath.sin(tilt), 0)
                            .turned(range.y().at((i + 0.5) / each));
                    return Spans.of(flat.x(), flat.y(), radius * StrictMath.cos(tilt));
                }))
                .toList();
    }
}
