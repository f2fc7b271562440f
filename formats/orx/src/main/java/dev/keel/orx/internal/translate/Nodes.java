package dev.keel.orx.internal.translate;

import dev.keel.data.Node;
import dev.keel.orx.internal.ini.Span;
import dev.keel.orx.internal.ini.Spans;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The values of Keel's documents, random ones among them. */
final class Nodes {
    static final Node NULL = new Node.Null(null);

    private Nodes() {}

    static Node number(double value) {
        return new Node.Numeral(decimal(value).toPlainString(), null);
    }

    private static BigDecimal decimal(double value) {
        float finite = Double.isNaN(value) ? 0 : (float) Math.max(-Float.MAX_VALUE, Math.min(value, Float.MAX_VALUE));
        return new BigDecimal(Float.toString(finite)).stripTrailingZeros();
    }

    static Node numbers(double... values) {
        return list(Arrays.stream(values).mapToObj(Nodes::number).toList());
    }

    static Node text(String value) {
        return new Node.Text(value, null);
    }

    static Node texts(Collection<String> values) {
        return list(values.stream().map(Nodes::text).toList());
    }

    static Node flag(boolean value) {
        return new Node.Bool(value, null);
    }

    static Node list(List<? extends Node> elements) {
        return new Node.Sequence(List.copyOf(elements), null);
    }

    static Node list(Node... elements) {
        return list(List.of(elements));
    }

    static Node range(Span span) {
        if (span.isFixed()) {
            return number(span.low());
        }
        BigDecimal step = decimal(span.step());
        if (step.signum() == 0) {
            return new Fields().put("$range", numbers(span.low(), span.high())).node();
        }
        // Keel counts steps exactly, so a rounded step must not lose the last of them.
        BigDecimal last = decimal(span.low()).add(step.multiply(BigDecimal.valueOf(span.steps())));
        return new Fields()
                .put(
                        "$range",
                        list(
                                number(span.low()),
                                new Node.Numeral(last.stripTrailingZeros().toPlainString(), null)))
                .put("step", span.step())
                .node();
    }

    /** A range that goes by the same random number as the others of this name. */
    static Node range(Span span, String draw) {
        return named(range(span), draw);
    }

    static Node vector(Spans vector) {
        return list(vector.all().stream().map(Nodes::range).toList());
    }

    /** One of the choices at each creation; empty if there is none. */
    static <T> Optional<Node> pick(List<T> choices, Function<T, Node> translation) {
        List<Node> nodes = choices.stream().map(translation).toList();
        return allAlike(nodes)
                ? nodes.stream().findFirst()
                : Optional.of(new Fields().put("$pick", list(nodes)).node());
    }

    /** As {@link #pick}, in step with the other picks of this name. Empty also if every choice is null. */
    static <T> Optional<Node> pick(List<T> choices, String draw, Function<T, Optional<Node>> translation) {
        List<Node> nodes = choices.stream()
                .map(choice -> translation.apply(choice).orElse(NULL))
                .toList();
        return allAlike(nodes)
                ? nodes.stream().findFirst().filter(node -> !(node instanceof Node.Null))
                : Optional.of(
                        new Fields().put("$pick", list(nodes)).put("draw", draw).node());
    }

    private static boolean allAlike(List<Node> nodes) {
        return nodes.stream().skip(1).allMatch(node -> node.means(nodes.get(0)));
    }

    private static Node named(Node node, String draw) {
        return node instanceof Node.Mapping random ? random.with("draw", text(draw)) : node;
    }

    static boolean isRandom(Node node) {
        if (node instanceof Node.Mapping mapping) {
            return mapping.get("$pick").isPresent()
                    || mapping.get("$range").isPresent()
                    || mapping.entries().stream().anyMatch(entry -> isRandom(entry.value()));
        }
        return node instanceof Node.Sequence list && list.elements().stream().anyMatch(Nodes::isRandom);
    }

    static Node aboutZ(Span amount) {
        return vector(new Spans(Span.ZERO, Span.ZERO, amount));
    }

    /** Red, green, blue and then this. */
    static Node color(Spans rgb, Node opacity) {
        return list(range(rgb.x()), range(rgb.y()), range(rgb.z()), opacity);
    }

    /** A turn about Z. */
    static Node rotation(Span degrees) {
        return new Fields().put("$degrees", aboutZ(degrees)).node();
    }
}
