package dev.keel.render.internal.font;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A glyph as each pixel's distance from its edge, from which it can be drawn sharply at any size. */
public final class DistanceField {
    public static final int PIXELS_PER_EM = 64;

    /** The distance in pixels at which values reach 0 outside and 255 inside. The shaders have the same number. */
    private static final int REACH = 8;

    private static final int LARGEST_EMS = 8;
    private static final int MOST_EDGES = 10_000;
    private static final double FLATNESS = 0.05;

    /** Of the top left corner, in pixels from the pen. */
    public final int left;

    public final int top;
    public final int width;
    public final int height;
    private final float[] distances;

    private DistanceField(Area area) {
        Rectangle2D bounds = area.getBounds2D();
        left = (int) Math.floor(bounds.getMinX()) - REACH;
        top = (int) Math.floor(bounds.getMinY()) - REACH;
        width = (int) Math.ceil(bounds.getMaxX()) + REACH - left;
        height = (int) Math.ceil(bounds.getMaxY()) + REACH - top;
        distances = new float[width * height];
        Arrays.fill(distances, REACH * REACH);
        boolean[] crossings = new boolean[distances.length];
        // In these coordinates the middle of each pixel is a whole number.
        for (Line2D edge : edgesOf(area, AffineTransform.getTranslateInstance(-left - 0.5, -top - 0.5))) {
            measure(edge);
            markCrossings(edge, crossings);
        }
        boolean inside = false;
        for (int i = 0; i < distances.length; i++) {
            inside ^= crossings[i];
            distances[i] = (float) Math.sqrt(distances[i]) * (inside ? 1 : -1);
        }
    }

    /** Takes a shape in ems. Null for a blank one, and for one too large or intricate to be a letter. */
    public static @Nullable DistanceField of(Shape shape) {
        double limit = LARGEST_EMS / 2.0;
        if (!new Rectangle2D.Double(-limit, -limit, 2 * limit, 2 * limit).contains(shape.getBounds2D())) {
            return null;
        }
        AffineTransform toPixels = AffineTransform.getScaleInstance(PIXELS_PER_EM, PIXELS_PER_EM);
        if (edgesOf(shape, toPixels).size() > MOST_EDGES) {
            return null;
        }
        Path2D polygon = new Path2D.Double(Path2D.WIND_NON_ZERO);
        polygon.append(shape.getPathIterator(toPixels, FLATNESS), false);
        // Strokes may overlap, and an area has no edges inside it.
        Area area = new Area(polygon);
        return area.isEmpty() ? null : new DistanceField(area);
    }

    /** From 0 to 255, with the edge halfway. */
    public byte at(int x, int y) {
        return (byte) Math.round(127.5f * (1 + distances[y * width + x] / REACH));
    }

    private static List<Line2D> edgesOf(Shape shape, AffineTransform transform) {
        List<Line2D> edges = new ArrayList<>();
        double[] start = new double[2];
        double[] pen = new double[2];
        double[] point = new double[6];
        for (PathIterator path = shape.getPathIterator(transform, FLATNESS); !path.isDone(); path.next()) {
            int kind = path.currentSegment(point);
            double[] end = kind == PathIterator.SEG_CLOSE ? start : point;
            if (kind == PathIterator.SEG_MOVETO) {
                System.arraycopy(point, 0, start, 0, 2);
            } else if (pen[0] != end[0] || pen[1] != end[1]) {
                edges.add(new Line2D.Double(pen[0], pen[1], end[0], end[1]));
            }
            System.arraycopy(end, 0, pen, 0, 2);
        }
        return edges;
    }

    /** Lowers the squared distances of the pixels within reach of an edge. */
    private void measure(Line2D edge) {
        Rectangle2D bounds = edge.getBounds2D();
        int right = Math.min(width - 1, (int) bounds.getMaxX() + REACH);
        int bottom = Math.min(height - 1, (int) bounds.getMaxY() + REACH);
        for (int y = Math.max(0, (int) bounds.getMinY() - REACH); y <= bottom; y++) {
            for (int x = Math.max(0, (int) bounds.getMinX() - REACH); x <= right; x++) {
                distances[y * width + x] = Math.min(distances[y * width + x], (float) edge.ptSegDistSq(x, y));
            }
        }
    }

    /** In each row that the edge crosses, toggles the first pixel to its right. */
    private void markCrossings(Line2D edge, boolean[] crossings) {
        double slope = (edge.getX2() - edge.getX1()) / (edge.getY2() - edge.getY1());
        double lowest = Math.max(edge.getY1(), edge.getY2());
        for (int y = (int) Math.ceil(Math.min(edge.getY1(), edge.getY2())); y < lowest; y++) {
            crossings[y * width + (int) Math.ceil(edge.getX1() + slope * (y - edge.getY1()))] ^= true;
        }
    }
}
