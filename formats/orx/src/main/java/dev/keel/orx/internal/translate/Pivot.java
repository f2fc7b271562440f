package dev.keel.orx.internal.translate;

import dev.keel.orx.internal.ini.Reads;
import dev.keel.orx.internal.ini.Spans;
import java.util.Locale;
import java.util.Optional;

/** A point of a graphic: fractions of its size, and then pixels. */
record Pivot(Point fractions, Point pixels) {
    static final Pivot TOP_LEFT = new Pivot(Point.ZERO, Point.ZERO);

    static Optional<Pivot> of(Keys section, Point size) {
        return section.first("Pivot").map(item -> parse(item, size));
    }

    static Pivot parse(String item, Point size) {
        Optional<Spans> vector = Reads.vector(item);
        if (vector.isPresent()) {
            return new Pivot(Point.ZERO, Point.middleOf(vector.get()));
        }
        String words = item.toLowerCase(Locale.ROOT);
        Point fractions = Point.ofWords(words);
        Point exact = size.times(fractions);
        Point whole = words.contains("truncate")
                ? new Point(Math.floor(exact.x()), Math.floor(exact.y()))
                : words.contains("round") ? new Point(Math.floor(exact.x() + 0.5), Math.floor(exact.y() + 0.5)) : exact;
        return new Pivot(fractions, whole.minus(exact));
    }

    Point in(Point size) {
        return size.times(fractions).plus(pixels);
    }
}
