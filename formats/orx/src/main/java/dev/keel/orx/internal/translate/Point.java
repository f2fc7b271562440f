package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import dev.keel.orx.internal.ini.Spans;
import java.util.Locale;

/** A place or a size in the plane. */
record Point(double x, double y) {
    static final Point ZERO = new Point(0, 0);
    static final Point ONE = new Point(1, 1);

    static Point middleOf(Spans vector) {
        return new Point(vector.x().middle(), vector.y().middle());
    }

    /** The fractions of a box that words such as {@code top left} stand for. An axis that is not named is centred. */
    static Point ofWords(String text) {
        String words = text.toLowerCase(Locale.ROOT);
        return new Point(
                words.contains("left") ? 0 : words.contains("right") ? 1 : 0.5,
                words.contains("top") ? 0 : words.contains("bottom") ? 1 : 0.5);
    }

    boolean hasArea() {
        return x > 0 && y > 0;
    }

    Point plus(Point other) {
        return new Point(x + other.x, y + other.y);
    }

    Point minus(Point other) {
        return new Point(x - other.x, y - other.y);
    }

    Point times(Point other) {
        return new Point(x * other.x, y * other.y);
    }

    Point times(double factor) {
        return new Point(x * factor, y * factor);
    }

    Point over(Point other) {
        return new Point(x / other.x, y / other.y);
    }

    Point turned(double degrees) {
        double cos = StrictMath.cos(Math.toRadians(degrees));
        double sin = StrictMath.sin(Math.toRadians(degrees));
        return new Point(x * cos - y * sin, x * sin + y * cos);
    }

    Node node() {
        return Nodes.numbers(x, y);
    }
}
