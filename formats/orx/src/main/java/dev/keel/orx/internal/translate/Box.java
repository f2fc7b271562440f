package dev.keel.orx.internal.translate;

/**
 * The extent of an object or of a camera's view, before its scale.
 *
 * @param pivot from its top left corner
 */
record Box(Point size, Point pivot, double depth) {
    static final Box NONE = new Box(Point.ZERO, Point.ZERO, 0);

    /** The point at these fractions of it, from its pivot. */
    Point at(Point fractions) {
        return size.times(fractions).minus(pivot);
    }
}
