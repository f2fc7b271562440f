package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import dev.keel.orx.internal.ini.Reads;
import dev.keel.orx.internal.ini.Span;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One part of a body, as shapes that have some depth.
 *
 * @param box the object's, which a part fills unless it says otherwise
 */
record BodyPart(Keys part, Box box, double halfDepth) {
    private static final double HALF_AN_EDGE = 0.5;

    List<Node> shapes() {
        List<Point> vertices = vertices();
        return switch (part.word("Type")) {
            case "sphere" -> radius() > 0 ? List.of(ball(point("Center", 0.5), radius())) : List.of();
            case "box" -> {
                Point middle = point("TopLeft", 0).plus(point("BottomRight", 1)).times(0.5);
                yield size().hasArea() ? List.of(slab(middle, 0, size().times(0.5))) : List.of();
            }
            case "mesh", "polygon" -> vertices.size() < 3 ? List.of() : List.of(prism(vertices));
            case "edge", "chain" ->
                IntStream.range(0, vertices.size() - (part.flag("Loop", false) ? 0 : 1))
                        .mapToObj(i -> edge(vertices.get(i), vertices.get((i + 1) % vertices.size())))
                        .toList();
            default -> {
                part.remark("Type", "[" + part.name() + "] has no Type that a body's part can have, so it is skipped");
                yield List.of();
            }
        };
    }

    /** In square pixels. */
    double densityTimesArea() {
        List<Point> vertices = vertices();
        double area = switch (part.word("Type")) {
            case "sphere" -> Math.PI * radius() * radius();
            case "box" -> size().x() * size().y();
            case "mesh", "polygon" ->
                IntStream.range(0, vertices.size())
                        .mapToDouble(i -> {
                            Point next = vertices.get((i + 1) % vertices.size());
                            return (vertices.get(i).x() * next.y()
                                            - vertices.get(i).y() * next.x())
                                    / 2;
                        })
                        .sum();
            default -> 0;
        };
        return Math.abs(area) * Math.max(0, part.number("Density", 1));
    }

    private List<Point> vertices() {
        return part.vectors("VertexList").stream().map(Point::middleOf).toList();
    }

    /** What is no vector, such as {@code full}, is this far across and down the object. */
    private Point point(String key, double fraction) {
        return part.first(key).flatMap(Reads::vector).map(Point::middleOf).orElse(box.at(Point.ONE.times(fraction)));
    }

    private Point size() {
        Point diagonal = point("BottomRight", 1).minus(point("TopLeft", 0));
        return new Point(Math.abs(diagonal.x()), Math.abs(diagonal.y()));
    }

    private double radius() {
        return part.first("Radius")
                .flatMap(Reads::number)
                .map(Span::middle)
                .orElse(Math.max(box.size().x(), box.size().y()) / 2);
    }

    static Node ball(Point middle, double radius) {
        return shape(middle, 0, geometry("Sphere").put("radius", radius));
    }

    private Node prism(List<Point> vertices) {
        List<Node> points = vertices.stream()
                .flatMap(at -> Stream.of(-halfDepth, halfDepth).map(z -> Nodes.numbers(at.x(), at.y(), z)))
                .toList();
        return shape(Point.ZERO, 0, geometry("ConvexHull").put("points", points));
    }

    private Node edge(Point from, Point to) {
        Point along = to.minus(from);
        return slab(
                from.plus(to).times(0.5),
                Math.toDegrees(StrictMath.atan2(along.y(), along.x())),
                new Point(Math.max(HALF_AN_EDGE, Math.hypot(along.x(), along.y()) / 2), HALF_AN_EDGE));
    }

    private Node slab(Point middle, double degrees, Point half) {
        return shape(middle, degrees, geometry("Box").put("halfExtents", Nodes.numbers(half.x(), half.y(), halfDepth)));
    }

    private static Fields geometry(String type) {
        return new Fields().put("$type", type);
    }

    private static Node shape(Point middle, double degrees, Fields geometry) {
        Fields transform = new Fields().put("position", Nodes.numbers(middle.x(), middle.y(), 0));
        return new Fields()
                .put(
                        "localTransform",
                        degrees == 0 ? transform : transform.put("rotation", Nodes.rotation(Span.of(degrees))))
                .put("geometry", geometry)
                .node();
    }
}
