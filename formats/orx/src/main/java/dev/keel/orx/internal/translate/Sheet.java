package dev.keel.orx.internal.translate;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Walks over the cells of a sprite sheet. Its own coordinates are along a row and across the rows, from where it starts. */
final class Sheet {
    private static final double SLACK = 1e-3;

    private final Point origin;
    private final Point size;
    private final boolean rowsAreUpright;
    private final boolean leftwards;
    private final boolean upwards;
    private Point next = Point.ZERO;
    private double rowThickness;

    /** @param directions that of a row, then that from row to row; anything else is right, then down */
    Sheet(Point origin, Point size, List<String> directions) {
        String both = String.join(" ", directions).toLowerCase(Locale.ROOT);
        boolean valid = both.matches("(left|right) (up|down)|(up|down) (left|right)");
        this.origin = origin;
        this.size = size;
        rowsAreUpright = valid && (both.startsWith("up") || both.startsWith("down"));
        leftwards = valid && both.contains("left");
        upwards = valid && both.contains("up");
    }

    /** The top left corner of the next cell; empty once the sheet is used up. */
    Optional<Point> take(Point cell) {
        Point step = swapped(cell);
        Point extent = swapped(size);
        if (next.x() + step.x() > extent.x() + SLACK) {
            next = new Point(0, next.y() + rowThickness);
            rowThickness = 0;
        }
        if (!cell.hasArea() || next.y() + step.y() > extent.y() + SLACK) {
            return Optional.empty();
        }
        Point corner = origin.plus(mirrored(swapped(next), cell));
        next = next.plus(new Point(step.x(), 0));
        rowThickness = Math.max(rowThickness, step.y());
        return Optional.of(corner);
    }

    void moveTo(int index, Point cell) {
        Point step = swapped(cell);
        int inRow = Math.max(1, (int) (swapped(size).x() / step.x() + SLACK));
        next = step.times(new Point(Math.max(0, index) % inRow, Math.floorDiv(Math.max(0, index), inRow)));
    }

    void moveTo(Point corner, Point cell) {
        next = swapped(mirrored(corner.minus(origin), cell));
    }

    private Point swapped(Point point) {
        return rowsAreUpright ? new Point(point.y(), point.x()) : point;
    }

    private Point mirrored(Point corner, Point cell) {
        Point opposite = size.minus(corner).minus(cell);
        return new Point(leftwards ? opposite.x() : corner.x(), upwards ? opposite.y() : corner.y());
    }
}
